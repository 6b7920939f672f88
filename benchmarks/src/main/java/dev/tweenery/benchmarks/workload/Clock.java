package dev.tweenery.benchmarks.workload;

import java.util.Random;

/**
 * The frames, the same for every contender. Frame 0 is at time 0. The next few fall on a grid that even the peers with
 * coarse clocks can follow exactly, so that the checks can be tight. The rest come at 60 Hz, each a little early or
 * late, so that nothing can be cached by interval.
 */
public final class Clock {
    /** The last frame that is on the grid. */
    static final int OPENING_FRAMES = 5;

    private static final long PERIOD = 16_666_667;
    private static final int JITTERS = 4096;
    private static final int[] JITTER =
            new Random(2).ints(JITTERS, -600_000, 600_000).toArray();

    private final long openingNanos;
    private int frame = -1;
    private long nanos;
    private long elapsed;

    Clock(Workload workload) {
        openingNanos = workload.kind().openingNanos();
    }

    void advance() {
        long next = nanosAt(++frame);
        elapsed = next - nanos;
        nanos = next;
    }

    long nanosAt(int index) {
        return index <= OPENING_FRAMES
                ? index * openingNanos
                : OPENING_FRAMES * openingNanos + (index - OPENING_FRAMES) * PERIOD + JITTER[index % JITTERS];
    }

    /** The number of this frame. */
    public int frame() {
        return frame;
    }

    /** The time of this frame. */
    public long nanos() {
        return nanos;
    }

    /** The time since the frame before. */
    public long elapsedNanos() {
        return elapsed;
    }

    /** The same, as game engines take it. */
    public float elapsedSeconds() {
        return elapsed * 1e-9f;
    }
}
