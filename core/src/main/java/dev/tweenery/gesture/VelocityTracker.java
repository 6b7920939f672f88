package dev.tweenery.gesture;

import dev.tweenery.check.Require;

/**
 * Estimates a pointer's velocity from its last 100 ms of movement, by least squares. It allocates nothing.
 *
 * <p>Samples may come at uneven times. Of those that come together the last counts, and one that is stamped earlier than
 * its predecessor is left out. A pointer that has rested for more than 60 ms has no velocity.
 */
public final class VelocityTracker {
    private static final long WINDOW = 100_000_000;
    private static final long REST = 60_000_000;

    /** Events that were queued arrive in a burst, and the gaps within it say nothing about speed. */
    private static final long BURST = 2_000_000;

    private static final int CAPACITY = (int) (WINDOW / BURST) + 2;

    /** Evenly spread times score 1/180 or more. Far below that they form two clumps, which cannot show a bend. */
    private static final double LEAST_SPREAD = 0.002;

    private final long[] times = new long[CAPACITY];
    private final double[] xs = new double[CAPACITY];
    private final double[] ys = new double[CAPACITY];
    private int newest;
    private int count;
    private long burstStart;
    private long now;

    /** Creates a tracker with no samples. */
    public VelocityTracker() {}

    /** Takes a sample. Give it the release too, so that it can tell whether the pointer had stopped. */
    public void add(double x, double y, long nanos) {
        Require.finite("x", x);
        Require.finite("y", y);
        if (count > 0 && nanos - now < 0) {
            if (now - nanos <= WINDOW) {
                return;
            }
            reset(); // The clock was set back.
        }
        now = nanos;
        if (count > 0 && x == xs[newest] && y == ys[newest]) {
            // A release repeats the last position a moment later. Fitting that would read as hard braking.
            return;
        }
        if (hasRested()) {
            reset();
        }
        if (count == 0 || nanos - burstStart >= BURST) {
            burstStart = nanos;
            newest = (newest + 1) % CAPACITY;
            count = Math.min(count + 1, CAPACITY);
        }
        times[newest] = nanos;
        xs[newest] = x;
        ys[newest] = y;
    }

    /** The horizontal velocity per second, at the last sample. */
    public double velocityX() {
        return velocity(xs);
    }

    /** The vertical velocity per second, at the last sample. */
    public double velocityY() {
        return velocity(ys);
    }

    /** Forgets all samples. */
    public void reset() {
        count = 0;
    }

    private boolean hasRested() {
        return now - times[newest] > REST;
    }

    /** Fits a parabola in an orthogonal basis (1, u, bend), so that each coefficient is one quotient of sums. */
    private double velocity(double[] positions) {
        int n = 0;
        double ages = 0;
        for (; n < count && age(n) <= WINDOW; n++) {
            ages += age(n);
        }
        if (n < 2 || hasRested()) {
            return 0;
        }
        double span = age(n - 1);
        double latest = ages / n / span;
        double squares = 0;
        double cubes = 0;
        double fourths = 0;
        double alongLine = 0;
        double alongSquare = 0;
        double sum = 0;
        for (int i = 0; i < n; i++) {
            double u = latest - age(i) / span;
            double position = positions[index(i)] - positions[newest];
            squares += u * u;
            cubes += u * u * u;
            fourths += u * u * u * u;
            sum += position;
            alongLine += position * u;
            alongSquare += position * u * u;
        }
        double skew = cubes / squares;
        double spread = fourths - skew * cubes - squares * squares / n;
        double slope = alongLine / squares;
        if (n > 3 && spread > LEAST_SPREAD * n) {
            double bend = (alongSquare - skew * alongLine - sum * squares / n) / spread;
            double atEnd = slope + bend * (2 * latest - skew);
            // After a sudden stop the parabola turns back, though the pointer never did.
            boolean invented = atEnd * slope < 0 && atEnd * (positions[newest] - positions[index(1)]) <= 0;
            slope = invented ? 0 : atEnd;
        }
        return slope / span * 1e9;
    }

    private double age(int back) {
        return (double) (times[newest] - times[index(back)]);
    }

    private int index(int back) {
        return (newest - back + CAPACITY) % CAPACITY;
    }
}
