package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Rig;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.physics.Spring;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private final Rig rig = new Rig();
    private final AnimatedDouble x = rig.animator.value(0);
    private final Playback run = x.animateTo(100, linear(100));
    private final List<EndReason> ends = new ArrayList<>();

    @BeforeEach
    void playThirtyMillis() {
        run.onEnd(ends::add);
        rig.step(0, 30);
    }

    private void assertAt(double expected) {
        assertThat(x.get()).isCloseTo(expected, within(1e-9));
    }

    @Test
    void aPausedRunAsksForNoFramesAndResumesWhereItStopped() {
        run.pause();
        rig.step(1000);
        assertAt(30);
        assertThat(x.velocity()).isZero();
        assertThat(rig.frames.isFrameRequested()).isFalse();
        run.resume();
        rig.step(5000, 10);
        assertAt(40);
    }

    @Test
    void aSeekShowsAtOnceAndPlaysOnFromThere() {
        run.seek(ofMillis(70));
        assertAt(70);
        rig.step(10);
        assertAt(80);
        run.pause();
        run.seek(ofMillis(9999));
        rig.step(10);
        assertAt(100);
        assertThat(ends).isEmpty();
    }

    @Test
    void speedScalesTimeAndVelocity() {
        run.setSpeed(2);
        rig.step(10, 10);
        assertAt(70);
        assertThat(x.velocity()).isCloseTo(2000, within(1e-3));
        rig.step(15);
        assertThat(ends).containsExactly(EndReason.FINISHED);
    }

    @Test
    void aNegativeSpeedPlaysBackToTheStart() {
        run.setSpeed(-1);
        rig.step(10, 10);
        assertAt(10);
        rig.step(10);
        assertThat(x.get()).isZero();
        assertThat(ends).containsExactly(EndReason.FINISHED);
    }

    @Test
    void aSpringAtHalfSpeedIsWhereItWouldBeAtHalfTheTime() {
        x.set(0);
        x.animateTo(1, Motion.spring(new Spring(2, 100, 15))).setSpeed(0.5);
        rig.step(0, 200, 300);
        assertThat(x.get()).isCloseTo(0.727460, within(1e-6));
    }

    @Test
    void finishJumpsToTheEnd() {
        run.finish();
        assertAt(100);
        assertThat(run.completion()).isCompletedWithValue(EndReason.FINISHED);
    }

    @Test
    void cancelLeavesTheValue() {
        run.cancel();
        rig.step(10);
        assertAt(30);
        assertThat(ends).containsExactly(EndReason.CANCELLED);
    }

    @Test
    void aNewRunTakesOverFromTheLastFrameAndTheOldPlaybackIsHarmless() {
        x.animateTo(0, linear(30));
        run.finish();
        run.cancel();
        run.pause();
        run.seek(Duration.ZERO);
        run.setSpeed(9);
        rig.step(10);
        assertAt(20);
        assertThat(ends).containsExactly(EndReason.INTERRUPTED);
    }

    @Test
    void closingEndsRunsAndThoseStartedLater() {
        rig.animator.close();
        x.animateTo(5, linear(10)).onEnd(ends::add);
        assertThat(ends).containsExactly(EndReason.DISPOSED, EndReason.DISPOSED);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void badInputIsRefusedByNameAndDisturbsNothing() {
        assertThatThrownBy(() -> x.animateTo(Double.NaN, linear(1))).hasMessage("target must be finite, but was NaN");
        assertThatThrownBy(() -> x.set(Double.POSITIVE_INFINITY)).hasMessage("value must be finite, but was Infinity");
        assertThatThrownBy(() -> linear(-5)).hasMessage("duration must be zero or more, but was PT-0.005S");
        assertThatThrownBy(() -> linear(5).repeat(0)).hasMessage("passes must be positive, but was 0");
        assertThatThrownBy(() -> run.setSpeed(Double.NaN)).hasMessage("speed must be finite, but was NaN");
        assertThatThrownBy(() -> x.animate().from(-1e308).to(1e308, linear(1))).hasMessageContaining("distance");
        rig.step(10);
        assertAt(40);
        assertThat(ends).isEmpty();
    }

    @Test
    void aRunStartedFromAWorkerThreadIsRefusedAndHarmsNoOther() {
        assertThatThrownBy(CompletableFuture.runAsync(() -> x.animateTo(0, linear(10)))::join)
                .cause()
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("post()");
        rig.step(10);
        assertAt(40);
        CompletableFuture.runAsync(() -> rig.animator.post(() -> x.set(7))).join();
        rig.step(10);
        assertAt(7);
    }

    @Test
    void reducedMotionEndsFiniteRunsAndHoldsEndlessOnesUnlessEssential() {
        AnimatedDouble spinner = rig.animator.value(0);
        AnimatedDouble progress = rig.animator.value(0);
        spinner.animateTo(100, linear(100).repeatForever());
        Playback essential = progress.animateTo(100, linear(100).repeatForever().essential());
        rig.animator.setReducedMotion(true);
        rig.step(0, 25);
        assertAt(100);
        assertThat(ends).containsExactly(EndReason.FINISHED);
        assertThat(spinner.get()).isZero();
        assertThat(progress.get()).isEqualTo(25);
        essential.cancel();
        assertThat(rig.settle()).isOne();
        rig.animator.setReducedMotion(false);
        rig.step(15);
        assertThat(spinner.get()).isEqualTo(50);
    }
}
