package dev.tweenery.timeline;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.parallel;
import static dev.tweenery.timeline.Timeline.pause;
import static dev.tweenery.timeline.Timeline.sequence;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReducedTimelineTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();
    private final Timeline right = animate(box, Box.X).by(100, linear(100));
    private final List<Double> seen = new ArrayList<>();
    private final Timeline look = call(() -> seen.add(box.x));
    private final Timeline left = animate(box, Box.X).by(-100, linear(100));

    ReducedTimelineTest() {
        animator.setReducedMotion(true);
    }

    /** The value after each of some frames of 10 ms. */
    private List<Double> watch(int frames) {
        List<Double> values = new ArrayList<>();
        for (int i = 0; i < frames; i++) {
            rig.step(10);
            values.add(box.x);
        }
        return values;
    }

    @Test
    void pausesDelaysAndGapsAreKeptEitherWay() {
        for (Timeline toast : List.of(
                sequence(right, pause(ofSeconds(3)), left),
                sequence(parallel(right, pause(ofSeconds(3))), left),
                sequence(right, animate(box, Box.X).to(0, linear(100).delayed(ofSeconds(3)))),
                sequence(right, left.at(At.END.plus(ofSeconds(3)))))) {
            TimelinePlayer player = animator.player(toast);
            player.play();
            assertThat(watch(300)).containsOnly(100.0);
            assertThat(watch(1)).containsOnly(0.0);
            player.reverse();
            assertThat(rig.settle()).isEqualTo(301);
        }
    }

    @Test
    void callsSeeTheirOwnMomentsWithinOneFrame() {
        animator.play(sequence(right, look, left, look).repeat(20));
        assertThat(rig.settle()).isOne();
        assertThat(seen).hasSize(40).startsWith(100.0, 0.0, 100.0, 0.0);
    }

    @Test
    void aCarouselGoesOn() {
        animator.play(sequence(right, pause(ofSeconds(1)), left, look, pause(ofSeconds(1)))
                .repeatForever());
        for (int pass = 1; pass <= 3; pass++) {
            assertThat(watch(100)).containsOnly(100.0);
            assertThat(watch(100)).containsOnly(0.0);
            assertThat(seen).hasSize(pass);
        }
    }

    @Test
    void shakesVanishBesideAPauseAndAFastLoopHoldsStill() {
        animator.play(parallel(sequence(right, pause(ofMillis(30)), left, right, left), pause(ofMillis(500))));
        assertThat(watch(60)).containsOnly(0.0);
        Timeline blink = sequence(right, pause(ofMillis(150)), left, look, pause(ofMillis(150)));
        animator.play(blink.repeatForever());
        assertThat(rig.settle()).isOne();
        assertThat(seen).isEmpty();
        animator.play(blink.repeat(3));
        assertThat(watch(100)).containsOnly(0.0);
        assertThat(seen).hasSize(3);
    }

    private void playForEver() {
        animator.play(sequence(right, look)).onEnd(reason -> playForEver());
    }

    @Test
    void aTimelineThatPlaysItselfAgainJumpsTwiceASecond() {
        playForEver();
        watch(200);
        assertThat(seen).containsExactly(100.0, 200.0, 300.0, 400.0);
    }

    @Test
    void itMayBeSwitchedInMidFlight() {
        animator.setReducedMotion(false);
        animator.play(sequence(right, pause(ofMillis(200)), left));
        rig.step(0, 30);
        animator.setReducedMotion(true);
        assertThat(watch(10)).containsOnly(100.0);
        animator.setReducedMotion(false);
        rig.step(140);
        assertThat(box.x).isCloseTo(60, within(1e-9));
    }
}
