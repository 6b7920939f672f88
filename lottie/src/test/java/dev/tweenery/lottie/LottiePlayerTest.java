package dev.tweenery.lottie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.color.Rgba;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.shape.DrawingCache;
import dev.tweenery.shape.raster.Surface;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LottiePlayerTest {
    /** Two seconds of a red square. */
    private static final String FILE = """
            {"v": "5.7.0", "fr": 50, "ip": 0, "op": 100, "w": 10, "h": 10,
             "markers": [{"cm": "middle", "tm": 25, "dr": 50}, {"cm": "moment", "tm": 80, "dr": 0}],
             "layers": [{"ty": 4, "nm": "Square", "ip": 0, "op": 100, "st": 0, "ks": {}, "shapes": [
               {"ty": "rc", "p": {"a": 0, "k": [5, 5]}, "s": {"a": 0, "k": [10, 10]}, "r": {"a": 0, "k": 0}},
               {"ty": "fl", "c": {"a": 0, "k": [1, 0, 0, 1]}, "o": {"a": 0, "k": 100}}%s]}]}
            """;

    private static final Rgba GREEN = Rgba.ofArgb(0xff00ff00);
    private static final Rgba BLUE = Rgba.ofArgb(0xff0000ff);

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final List<String> warnings = new ArrayList<>();
    private final LottiePlayer player = player("");

    @Test
    void itPlaysAtTheFilesPaceAndThenRests() {
        Playback run = player.play();
        pass(0, 500);
        assertProgress(0.25);
        pass(1500);
        assertThat(player.progress()).isEqualTo(1);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
        assertThat(player.isPlaying()).isFalse();
        assertThat(frames.isFrameRequested()).isFalse();
        assertThat(color()).isEqualTo(0xffff0000);
    }

    @Test
    void aLoopKeepsToItsMarkerThroughPausesAndChangesOfSpeed() {
        player.loop("middle");
        pass(0, 1200);
        assertProgress(0.35);
        player.setSpeed(2);
        pass(100);
        assertProgress(0.45);
        player.pause();
        pass(300);
        assertProgress(0.45);
        player.resume();
        pass(0, 400);
        assertProgress(0.35);
        assertThat(player.isPlaying()).isTrue();
    }

    @Test
    void theSpeedHoldsForLaterRunsAndASegmentMayGoBackwards() {
        player.setSpeed(0.5);
        player.play(1, 0.5);
        pass(0, 1000);
        assertProgress(0.75);
    }

    @Test
    void aMarkerWithNoLengthIsJumpedTo() {
        player.loop("moment");
        pass(0, 10);
        assertProgress(0.8);
        assertThat(frames.isFrameRequested()).isFalse();
    }

    @Test
    void aSpringTakesOverWithTheVelocityOfTheLoop() {
        Playback loop = player.loop();
        pass(0, 500, 500);
        player.animate().to(0, Motion.spring(Duration.ofSeconds(2), 0));
        pass(10, 10);
        assertThat(loop.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(player.progress()).isGreaterThan(0.5);
        pass(20_000);
        assertThat(player.progress()).isZero();
    }

    @Test
    void underReducedMotionALoopHoldsStillAndAPassJumpsToItsEnd() {
        animator.setReducedMotion(true);
        player.loop("middle");
        pass(0, 300);
        assertProgress(0.25);
        assertThat(frames.isFrameRequested()).isFalse();
        player.play();
        pass(0);
        assertProgress(1);
    }

    @Test
    void aLayersColourIsReplacedAnimatedAndRestored() {
        player.setColor("Square", GREEN);
        assertThat(color()).isEqualTo(0xff00ff00);
        animator.animate(player, LottiePlayer.color("Square"))
                .to(BLUE, Motion.timed(Duration.ofMillis(100), Curves.LINEAR));
        pass(0, 50);
        assertThat(color()).isNotIn(0xff00ff00, 0xff0000ff, 0xffff0000);
        player.clearColor("Square");
        pass(100);
        assertThat(color()).isEqualTo(0xffff0000);
    }

    @Test
    void aLayersColourIsBoundWithoutBeingSetFirst() {
        AnimatedDouble dark = animator.value(0);
        dark.interpolateColor(InputRange.of(0, 1), GREEN, BLUE).bind(player, LottiePlayer.color("Square"));
        assertThat(color()).isEqualTo(0xff00ff00);
        dark.set(1);
        pass(0);
        assertThat(color()).isEqualTo(0xff0000ff);
    }

    @Test
    void whatIsWrongIsRefusedByName() {
        assertThatThrownBy(() -> player.play("intro")).hasMessageContainingAll("intro", "middle");
        assertThatThrownBy(() -> player.setColor("Circle", BLUE)).hasMessageContaining("Circle");
        assertThatThrownBy(() -> player.setProgress(Double.NaN)).hasMessageContaining("progress");
        assertThatThrownBy(() -> player.setSpeed(-1)).hasMessageContaining("speed");
    }

    @Test
    void onlyAFileThatUsesSomethingUnknownIsWarnedOf() {
        assertThat(warnings).isEmpty();
        LottiePlayer odd = player(", {\"ty\": \"unheard\"}");
        assertThat(odd.ignored()).hasSize(1);
        assertThat(warnings).singleElement().asString().contains(odd.ignored().get(0));
    }

    @Test
    void aCacheDrawsOnlyAfterAChange() {
        DrawingCache cache = new DrawingCache(player, () -> {});
        assertThat(cache.update(10, 10)).isTrue();
        player.setProgress(0);
        assertThat(cache.update(10, 10)).isFalse();
        player.setColor("Square", BLUE);
        assertThat(cache.update(10, 10)).isTrue();
        assertThat(cache.update(10, 10)).isFalse();
        assertThat(cache.update(100_000, 100)).isTrue();
        assertThat(cache.surface().width()).isEqualTo(DrawingCache.MAX_SIDE);
    }

    private LottiePlayer player(String moreShapes) {
        Lottie lottie = Lottie.read(FILE.replace("%s", moreShapes).getBytes(UTF_8));
        return new LottiePlayer(lottie, LottieHost.NONE, () -> animator, warnings::add);
    }

    private void pass(int... millis) {
        for (int step : millis) {
            frames.step(Duration.ofMillis(step));
        }
    }

    private void assertProgress(double expected) {
        assertThat(player.progress()).isCloseTo(expected, within(1e-6));
    }

    private int color() {
        Surface surface = new Surface(10, 10);
        player.draw(surface);
        return surface.argb(5, 5);
    }
}
