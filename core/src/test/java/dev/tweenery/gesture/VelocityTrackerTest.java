package dev.tweenery.gesture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class VelocityTrackerTest {
    private final VelocityTracker tracker = new VelocityTracker();

    private void add(double x, double millis) {
        tracker.add(x, -2 * x, Math.round(millis * 1e6));
    }

    private void steady(double... millis) {
        for (double time : millis) {
            add(time / 2, time);
        }
    }

    @Test
    void aSteadyPointerHasItsSpeedAtUnevenTimes() {
        steady(0, 3, 20, 23, 51, 58, 90, 131, 140);
        assertThat(tracker.velocityX()).isCloseTo(500, within(1e-6));
        assertThat(tracker.velocityY()).isCloseTo(-1000, within(1e-6));
    }

    @Test
    void anAcceleratingPointerHasItsLatestSpeedAtAnySamplingRate() {
        for (double interval : new double[] {0.125, 1, 8, 25}) {
            tracker.reset();
            for (double time = 0; time <= 200; time += interval) {
                add(time * time / 100, time);
            }
            assertThat(tracker.velocityX()).isCloseTo(4000, within(1e-6));
        }
    }

    @Test
    void oneInstantGivesNoVelocityAndTwoGiveALine() {
        assertThat(tracker.velocityX()).isZero();
        add(-9, 0);
        add(0, 0);
        assertThat(tracker.velocityX()).isZero();
        add(5, 10);
        assertThat(tracker.velocityX()).isCloseTo(500, within(1e-9));
    }

    @Test
    void aBurstOfQueuedEventsCountsAsItsLast() {
        for (int burst = 0; burst < 4; burst++) {
            for (int event = -3; event <= 0; event++) {
                add(burst * 16 + event * 4, burst * 32 + event * 0.01);
            }
        }
        assertThat(tracker.velocityX()).isCloseTo(500, within(1e-6));
    }

    @Test
    void aSampleFromThePastIsLeftOut() {
        steady(100, 116);
        add(62, 90);
        steady(133, 150);
        assertThat(tracker.velocityX()).isCloseTo(500, within(1e-6));
    }

    @Test
    void aClockThatIsSetBackStartsAfresh() {
        add(0, 3_600_000);
        add(-90, 3_600_010);
        steady(0, 10, 20);
        assertThat(tracker.velocityX()).isCloseTo(500, within(1e-6));
    }

    @Test
    void aReleaseInPlaceKeepsTheSpeedUnlessThePointerRested() {
        steady(0, 10, 20, 30, 40);
        add(20, 55);
        assertThat(tracker.velocityX()).isCloseTo(500, within(1e-6));
        add(20, 101);
        assertThat(tracker.velocityX()).isZero();
        add(21, 102);
        assertThat(tracker.velocityX()).isZero();
    }

    @Test
    void hardBrakingNeverReadsAsGoingBackButATurnDoes() {
        double[] braking = {0, 40, 80, 110, 118, 120, 121};
        for (int i = 0; i < braking.length; i++) {
            add(braking[i], i * 16);
        }
        assertThat(tracker.velocityX()).isBetween(0.0, 100.0);
        add(110, 112);
        assertThat(tracker.velocityX()).isNegative();
    }

    @Test
    void wholePixelsAtAThousandHertzStillGiveTheSpeed() {
        for (int time = 0; time <= 300; time++) {
            add(Math.rint(time * 0.3), time);
        }
        assertThat(tracker.velocityX()).isCloseTo(300, within(15.0));
    }

    @Test
    void aBadSampleIsRefusedAndForgotten() {
        steady(0, 10);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> add(Double.NaN, 500))
                .withMessage("x must be finite, but was NaN");
        assertThat(tracker.velocityX()).isCloseTo(500, within(1e-9));
    }
}
