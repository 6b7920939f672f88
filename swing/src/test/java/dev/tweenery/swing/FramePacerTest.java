package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramePacerTest {
    private static final long MS = 1_000_000;
    private static final long PERIOD = 16_666_667;

    private final FramePacer pacer = new FramePacer();
    private long now;

    @ParameterizedTest
    @CsvSource({"144, 6.944", "60, 16.667", "0, 16.667", "1, 16.667"})
    void thePeriodFollowsTheDisplayAndIsSixtyHertzWhenUnknown(int hertz, double millis) {
        pacer.setRefreshRate(hertz);
        List<Long> frames = run(2, due -> due, 0);
        assertThat((frames.get(1) - frames.get(0)) / 1e6).isCloseTo(millis, within(0.0005));
    }

    @Test
    void aSystemTimerWithCoarseStepsGivesSixtyFramesASecondWithNoDrift() {
        long step = 15_600_000;
        List<Long> frames = run(36_001, due -> (due + step - 1) / step * step, 3 * MS);
        assertThat(now / 1e9).isCloseTo(600, within(0.02));
        assertThat(gaps(frames)).containsOnly(PERIOD);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -5_000_000_000L, Long.MAX_VALUE - 1_000_000_000})
    void lateWakeUpsDoNotShowInTimestampsWhateverTheClocksOrigin(long origin) {
        now = origin;
        Random random = new Random(1);
        assertThat(gaps(run(600, due -> due + random.nextLong(10 * MS), MS))).containsOnly(PERIOD);
    }

    @Test
    void missedRefreshesAreSkippedAndNotMadeUp() {
        run(1, due -> due, 0);
        now = 10 * PERIOD + 5 * MS;
        assertThat(run(3, due -> due, 0)).containsExactly(10 * PERIOD, 11 * PERIOD, 12 * PERIOD);
    }

    @Test
    void framesSlightlyLongerThanThePeriodDoNotHalveTheRate() {
        run(100, due -> due, 18 * MS);
        assertThat(now).isEqualTo(1800 * MS);
    }

    @Test
    void aNewRateAppliesFromTheNextRequest() {
        run(1, due -> due, 0);
        pacer.setRefreshRate(100);
        assertThat(run(3, due -> due, 0)).containsExactly(10 * MS, 20 * MS, 30 * MS);
    }

    @Test
    void aDelayedRequestWaitsForTheFirstRefreshAfterItsDelay() {
        pacer.request(0, 0);
        pacer.beginFrame(0);
        pacer.request(MS, 110 * MS);
        assertThat(pacer.untilDue(0)).isEqualTo(7 * PERIOD);
    }

    @Test
    void theEarliestRequestCounts() {
        pacer.request(0, 500 * MS);
        pacer.request(0, 100 * MS);
        pacer.request(0, 300 * MS);
        assertThat(pacer.untilDue(0)).isEqualTo(100 * MS);
    }

    @Test
    void aCancelledRequestDoesNotHastenTheNext() {
        pacer.request(0, 0);
        pacer.cancel();
        assertThat(pacer.isRequested()).isFalse();
        pacer.request(0, 100 * MS);
        assertThat(pacer.untilDue(0)).isEqualTo(100 * MS);
    }

    @Test
    void aRequestBetweenFramesWaitsForTheNextRefresh() {
        pacer.request(0, 0);
        pacer.beginFrame(0);
        pacer.endFrame();
        pacer.request(2 * PERIOD + MS, 0);
        assertThat(pacer.untilDue(0)).isEqualTo(3 * PERIOD);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 50, 60, 75, 100, 120, 144, 240})
    void onTheTimerOfWindowsNoFrameIsMissedOrLateByTwoMilliseconds(int hertz) {
        pacer.setRefreshRate(hertz);
        Random random = new Random(hertz);
        pacer.request(now, 0);
        for (int frame = 0; frame < 2000; frame++) {
            waitAsOnWindows();
            assertThat(pacer.untilDue(now)).isBetween(-2 * MS, 0L);
            assertThat((double) pacer.beginFrame(now)).isCloseTo(frame * 1e9 / hertz, within(2000.0));
            now += random.nextLong(2 * MS);
            pacer.request(now, 0);
            pacer.endFrame();
        }
    }

    @Test
    void aLongDelayOnWindowsEndsOnTimeAndShortensTheTickOnlyAtItsEnd() {
        for (long delay = 1; delay < 5000 * MS; delay += 7_300_001) {
            pacer.cancel();
            pacer.request(now, delay);
            assertThat(waitAsOnWindows()).isLessThan(32 * MS);
            assertThat(pacer.untilDue(now)).isBetween(-2 * MS, 0L);
        }
    }

    /** Waits for the frame by HotSpot's rule for Windows, and gives the time for which the tick was short. */
    private long waitAsOnWindows() {
        long onShortTick = 0;
        while (pacer.untilDue(now) > 0) {
            long millis = FramePacer.millisToWait(pacer.untilDue(now));
            assertThat(millis).as("a timeout, where 0 is for ever").isPositive();
            long tick = millis % 10 == 0 ? 15_625_000 : MS;
            long woken = (now + millis * MS + tick - 1) / tick * tick;
            onShortTick += tick == MS ? woken - now : 0;
            now = woken;
        }
        return onShortTick;
    }

    /** Runs frames that each work for a time and then ask for another, on a timer that wakes when it likes. */
    private List<Long> run(int count, LongUnaryOperator wakeUp, long work) {
        List<Long> frames = new ArrayList<>();
        pacer.request(now, 0);
        while (frames.size() < count) {
            if (pacer.untilDue(now) > 0) {
                now = wakeUp.applyAsLong(now + pacer.untilDue(now));
            }
            frames.add(pacer.beginFrame(now));
            now += work;
            pacer.request(now, 0);
            pacer.endFrame();
        }
        return frames;
    }

    private static List<Long> gaps(List<Long> frames) {
        return IntStream.range(1, frames.size())
                .mapToObj(i -> frames.get(i) - frames.get(i - 1))
                .toList();
    }
}
