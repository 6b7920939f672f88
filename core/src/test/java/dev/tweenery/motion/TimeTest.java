package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Rig;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TimeTest {
    private final Rig rig = new Rig();
    private final AnimatedDouble x = rig.animator.value(0);

    @Test
    void aRunStartedWhileIdleBeginsAtItsFirstFrameHoweverLateThatIs() {
        rig.step(0);
        x.animateTo(1, linear(300));
        rig.step(250);
        assertThat(x.get()).isZero();
        rig.step(150);
        assertThat(x.get()).isEqualTo(0.5);
    }

    @Test
    void timeThatRunsBackwardsCountsAsNone() {
        x.animateTo(100, linear(100));
        List<Double> seen = new ArrayList<>();
        for (long millis : new long[] {100, 116, 90, 133}) {
            rig.frames.stepTo(millis * 1_000_000);
            seen.add((double) Math.round(x.get()));
        }
        assertThat(seen).containsExactly(0.0, 16.0, 16.0, 33.0);
    }

    @Test
    void aLoopCarriesTheTimePastItsBoundary() {
        x.animateTo(100, linear(100).repeatForever());
        rig.step(0, 92, 16);
        assertThat(x.get()).isCloseTo(8, within(1e-9));
        rig.step(7 * 24 * 3_600_000L);
        assertThat(x.get()).isCloseTo(8, within(1e-9));
    }

    @Test
    void aTimedRunEndsExactlyOnTargetOnTheFirstFrameAtItsDuration() {
        x.set(0.1);
        Playback run = x.animateTo(0.3, Motion.timed(Duration.ofSeconds(1), Curves.EASE));
        rig.step(0, 100, 100, 100, 100, 100, 100, 100, 100, 100);
        assertThat(run.endReason()).isEmpty();
        rig.step(100);
        assertThat(x.get()).isEqualTo(0.3);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void thereAndBackInUnevenStepsEndsExactlyWhereItBegan() {
        x.set(1);
        x.animateTo(3, linear(500).repeat(2).alternate());
        rig.step(0, 70, 70, 70, 70, 70, 70, 70, 70);
        assertThat(x.get()).isCloseTo(3 - 2 * 60 / 500.0, within(1e-12));
        rig.step(70, 70, 70, 70, 70, 70, 70);
        assertThat(x.get()).isEqualTo(1);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void aDelayedRunStandsAtItsStartAndThenPlaysInFull() {
        x.animate().from(10).to(20, linear(100).delayed(ofMillis(50)));
        assertThat(x.get()).isEqualTo(10);
        rig.step(0, 49);
        assertThat(x.get()).isEqualTo(10);
        rig.step(51);
        assertThat(x.get()).isEqualTo(15);
    }

    @net.jqwik.api.Property(seed = "11", tries = 150)
    void allFrameRatesAgree(@ForAll @IntRange(min = 10, max = 1000) int hertz, @ForAll long seed) {
        Motion motion = Motions.random(new Random(seed));
        assertThat(after500Millis(motion, hertz)).isCloseTo(after500Millis(motion, 2), within(1e-8));
    }

    private static double after500Millis(Motion motion, int hertz) {
        Rig rig = new Rig();
        AnimatedDouble value = rig.animator.value(0);
        value.animateTo(100, motion);
        for (long nanos = 0; nanos < 500_000_000; nanos += 1_000_000_000 / hertz) {
            rig.frames.stepTo(nanos);
        }
        rig.frames.stepTo(500_000_000);
        assertThat(rig.errors).isEmpty();
        return value.get();
    }

    @Test
    void aHiddenViewIsWokenOnlyToEndWhatIsFinite() {
        rig.animator.scheduler().setVisible(false);
        rig.animator.value(0).animateTo(1, linear(100).repeatForever());
        Playback run = x.animateTo(1, linear(5000));
        rig.step(250);
        assertThat(rig.frames.requestedDelay()).contains(Duration.ofSeconds(5));
        rig.step(5000);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
        assertThat(rig.frames.isFrameRequested()).isFalse();
        rig.animator.scheduler().setVisible(true);
        rig.step(10);
        assertThat(rig.frames.requestedDelay()).contains(Duration.ZERO);
    }
}
