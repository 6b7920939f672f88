package dev.tweenery.benchmarks.workload;

import java.util.Random;

/**
 * The frames, the same for every contender. Frame 0 is at time 0. The next few fall on a grid that even the peers with
 * coarse clocks can follow exactly, so that the checks can be tight. The rest come at 60 Hz, each a little early or
 * late, so that nothing can be cached by interval.
 */
public final class Clock {
    private static final long PERIOD = 16_666_667;
    private static final long COASTING_NANOS = 10_000;
    private static final int JITTERS = 4096;
    private static final int[] JITTER =
            new Random(2).ints(JITTERS, -600_000, 600_000).toArray();

    private final long openingNanos;
    private final int openingFrames;
    private boolean coasting;
    private int frame = -1;
    private long nanos;
    private long elapsed;

    Clock(Workload workload) {
        openingNanos = workload.kind().openingNanos;
        openingFrames = workload.kind().openingFrames;
    }

    void advance() {
        frame++;
        long next = coasting ? nanos + COASTING_NANOS : nanosAt(frame);
        elapsed = next - nanos;
        nanos = next;
    }

    /** From now on no run is started, and frames are so close together that hardly any ends. */
    void coast() {
        coasting = true;
    }

    boolean isCoasting() {
        return coasting;
    }

    long nanosAt(int index) {
        return index <= openingFrames
                ? index * openingNanos
                : openingFrames * openingNanos + (index - openingFrames) * PERIOD + JITTER[index % JITTERS];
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
