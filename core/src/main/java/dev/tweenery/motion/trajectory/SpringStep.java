package dev.tweenery.motion.trajectory;

import dev.tweenery.physics.Spring;

/**
 * A spring's transition matrix, remembered for the last interval that was asked for. Runs on the same spring share one,
 * so a frame solves each spring once, however many runs use it.
 */
public final class SpringStep {
    /** A spring rests once it can no longer stray by this share of its travel: half a pixel in a thousand. */
    static final double REST_SHARE = 5e-4;

    /** How much of a swing, or of the damping, the series may cover. It then errs by less than 1e-13. */
    private static final double NEAR = 1.0 / 32;

    private static final long LONGEST_SEARCH = 1L << 58;

    private final Spring spring;
    private final double[] scratch;
    private final double massPerStiffness;
    private final double stiffnessPerMass;
    private final double dampingPerMass;
    /** Inverted for the series' matrix, so that no result depends, even in its last bit, on who asked before. */
    private long interval;

    private double xx = 1;
    private double xv;
    private double vx;
    private double vv = 1;
    // The interval that was solved before that one. Followers ask for two in turn.
    private long earlier;
    private double earlierXx = 1;
    private double earlierXv;
    private double earlierVx;
    private double earlierVv = 1;

    // The last frame that was solved in full. Two entries of the matrix determine the other two.
    private long frame;
    private double frameXv;
    private double frameVv = 1;

    private long settleFromRest = -1;

    SpringStep(Spring spring, double[] scratch) {
        this.spring = spring;
        this.scratch = scratch;
        this.massPerStiffness = spring.mass() / spring.stiffness();
        this.stiffnessPerMass = spring.stiffness() / spring.mass();
        this.dampingPerMass = spring.damping() / spring.mass();
    }

    /** The spring that it solves. */
    public Spring spring() {
        return spring;
    }

    /** Whether it is the solver of a spring. */
    public boolean solves(Spring other) {
        return spring.equals(other);
    }

    /** Makes {@link #displacement} and {@link #velocity} step by this interval, and returns this. */
    public SpringStep over(long nanos) {
        if (nanos != interval) {
            solve(nanos);
        }
        return this;
    }

    /**
     * Like {@link #over}, for the interval between two frames. Those differ only by jitter, so the matrix of an earlier
     * frame is carried over the difference by a short series, which saves a spring that is alone an exponential and a sine.
     */
    public SpringStep overFrame(long nanos) {
        double gap = (double) (nanos - frame) * 1e-9;
        double a = dampingPerMass * gap;
        double b = stiffnessPerMass * gap * gap;
        if (Math.abs(a) > NEAR || b > NEAR * NEAR) {
            over(nanos);
            frame = nanos;
            frameXv = xv;
            frameVv = vv;
        } else if (~nanos != interval) {
            // Derivatives of the response to a unit velocity, times powers of the gap, by the equation of motion.
            double d3 = a * a - b;
            double d4 = a * (b - d3);
            double d5 = -a * d4 - b * d3;
            double d6 = -a * d5 - b * d4;
            double d7 = -a * d6 - b * d5;
            double gapXv =
                    gap * (1 - a * (1.0 / 2) + d3 * (1.0 / 6) + d4 * (1.0 / 24) + d5 * (1.0 / 120) + d6 * (1.0 / 720));
            double gapVv =
                    1 - a + d3 * (1.0 / 2) + d4 * (1.0 / 6) + d5 * (1.0 / 24) + d6 * (1.0 / 120) + d7 * (1.0 / 720);
            interval = ~nanos;
            xv = (frameVv + dampingPerMass * frameXv) * gapXv + frameXv * gapVv;
            vv = frameVv * gapVv - stiffnessPerMass * frameXv * gapXv;
            xx = vv + dampingPerMass * xv;
            vx = -stiffnessPerMass * xv;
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
        if (nanos == earlier) {
            scratch[0] = earlierXx;
            scratch[1] = earlierXv;
            scratch[2] = earlierVx;
            scratch[3] = earlierVv;
        } else {
            spring.transition((double) nanos / 1e9, scratch);
        }
        earlier = interval;
        earlierXx = xx;
        earlierXv = xv;
        earlierVx = vx;
        earlierVv = vv;
        interval = nanos;
        xx = scratch[0];
        xv = scratch[1];
        vx = scratch[2];
        vv = scratch[3];
    }
}
