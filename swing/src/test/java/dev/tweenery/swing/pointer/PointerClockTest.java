package dev.tweenery.swing.pointer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.gesture.VelocityTracker;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class PointerClockTest {
    private static double onWindows(double millis) {
        return Math.floor(millis / 15.625) * 15.625;
    }

    /** What a pointer that moves at 1,000 a second reads as. All times are in milliseconds. */
    private static double velocity(
            double start, double interval, double length, DoubleUnaryOperator stamp, DoubleUnaryOperator arrival) {
        PointerClock clock = new PointerClock();
        VelocityTracker tracker = new VelocityTracker();
        for (double time = start; time <= start + length; time += interval) {
            long when = 1_700_000_000_000L + (long) stamp.applyAsDouble(time);
            tracker.add(time, 0, clock.nanos(when, Math.round(arrival.applyAsDouble(time) * 1e6)));
        }
        return tracker.velocityX();
    }

    @Test
    void coarseStampsGiveTheTrueSpeedAtAnyRateAndPhase() {
        for (double interval : new double[] {1, 4, 8, 16.7}) {
            for (double length : new double[] {40, 75, 300}) {
                for (double start = 0; start < 32; start += 0.7) {
                    assertThat(velocity(start, interval, length, PointerClockTest::onWindows, time -> time + 3))
                            .isCloseTo(1000, within(25.0));
                }
            }
        }
    }

    @Test
    void aPressThatArrivesLateDoesNotSpoilTheRest() {
        assertThat(velocity(0, 8, 400, PointerClockTest::onWindows, time -> Math.max(time, 120)))
                .isCloseTo(1000, within(25.0));
    }

    @Test
    void eventsThatArriveTogetherStayWithinATickOfTheirStamps() {
        PointerClock clock = new PointerClock();
        clock.nanos(0, 0);
        for (long when : new long[] {15, 31, 46, 62}) {
            assertThat(clock.nanos(when, 500_000_000) / 1e6).isCloseTo((double) when, within(15.625));
        }
    }

    @Test
    void fineStampsAreBelievedHoweverTheEventsArrive() {
        assertThat(velocity(0, 8, 80, time -> time, time -> Math.ceil(time / 30) * 30))
                .isCloseTo(1000, within(1e-6));
    }
}
