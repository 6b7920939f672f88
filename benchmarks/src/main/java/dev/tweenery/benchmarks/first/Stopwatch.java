package dev.tweenery.benchmarks.first;

/**
 * Adds up how long the UI thread is held, from the call that starts an animation to the end of its first few frames, and
 * then prints that and ends the process.
 *
 * <p>Until then it and the probes use no lambda, stream or string concatenation, which would warm up the JVM for the
 * contender.
 */
final class Stopwatch {
    /** Enough that work which is only put off for a frame or two still counts. */
    static final int FRAMES = 5;

    private long total;
    private long longest;
    private int frames;
    private double value;

    Stopwatch(double startValue) {
        value = startValue;
    }

    /** Counts a stretch of work that began at a reading of {@link System#nanoTime} and ends now. */
    void heldSince(long start) {
        long nanos = System.nanoTime() - start;
        total += nanos;
        longest = Math.max(longest, nanos);
    }

    /** Counts a frame if the animated value has changed, so a contender that moves nothing never finishes. */
    void showing(double newValue) {
        if (newValue == value) {
            return;
        }
        value = newValue;
        if (++frames == FRAMES) {
            System.out.println(total + " " + longest);
            Runtime.getRuntime().halt(0);
        }
    }
}
