package dev.tweenery.motion.course;

import dev.tweenery.physics.Spring;

/**
 * A spring's transition matrix, remembered for the last interval that was asked for. Runs on the same spring share one,
 * so a frame solves each spring once, however many runs use it.
 */
public final class SpringStep {
    /** A spring rests once it can no longer stray by this share of its travel: half a pixel in a thousand. */
    static final double REST_SHARE = 5e-4;

    private static final long LONGEST_SEARCH = 1L << 58;

    private final Spring spring;
    private final double[] scratch;
    private final double massPerStiffness;
    private long interval;
    private double xx = 1;
    private double xv;
    private double vx;
    private double vv = 1;
    private long settleFromRest = -1;

    SpringStep(Spring spring, double[] scratch) {
        this.spring = spring;
        this.scratch = scratch;
        this.massPerStiffness = spring.mass() / spring.stiffness();
    }

    Spring spring() {
        return spring;
    }

    /** Makes {@link #displacement} and {@link #velocity} step by this interval, and returns this. */
    public SpringStep over(long nanos) {
        if (nanos != interval) {
            solve(nanos);
        }
        return this;
    }

    /** The displacement one interval after the given state. */
    public double displacement(double x, double v) {
        return xx * x + xv * v;
    }

    /** The velocity one interval after the given state. */
    public double velocity(double x, double v) {
        return vx * x + vv * v;
    }

    /**
     * The square of the furthest that the spring could still swing. It never rises, so unlike a test of position and
     * speed it gives the same moment of rest at any frame rate.
     */
    public double energy(double x, double v) {
        return x * x + v * v * massPerStiffness;
    }

    double energyAfter(long nanos, double x, double v) {
        over(nanos);
        return energy(displacement(x, v), velocity(x, v));
    }

    /** How long the spring takes from rest, which is the same for any distance. */
    long settleFromRest() {
        if (settleFromRest < 0) {
            settleFromRest = settle(1, 0, REST_SHARE * REST_SHARE);
        }
        return settleFromRest;
    }

    /** The first nanosecond at which the energy is down to the given level. */
    long settle(double x, double v, double restEnergy) {
        long before = -1;
        long after = 1L << 30;
        while (energyAfter(after, x, v) > restEnergy) {
            if (after >= LONGEST_SEARCH) {
                return Timing.FOREVER;
            }
            before = after;
            after *= 2;
        }
        while (after - before > 1) {
            long middle = (before + after) >> 1;
            if (energyAfter(middle, x, v) > restEnergy) {
                before = middle;
            } else {
                after = middle;
            }
        }
        return after;
    }

    private void solve(long nanos) {
        spring.transition((double) nanos / 1e9, scratch);
        interval = nanos;
        xx = scratch[0];
        xv = scratch[1];
        vx = scratch[2];
        vv = scratch[3];
    }
}
