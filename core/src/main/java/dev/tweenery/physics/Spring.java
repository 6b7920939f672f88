package dev.tweenery.physics;

import dev.tweenery.check.Require;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A damped spring, which obeys {@code mass * x'' + damping * x' + stiffness * x = 0}.
 *
 * @param mass the inertia, above zero
 * @param stiffness the pull per unit of displacement, above zero
 * @param damping the resistance per unit of velocity; with none the spring never rests
 */
public record Spring(double mass, double stiffness, double damping) {
    /** Half a second, with no overshoot. */
    public static final Spring SMOOTH = withDurationAndBounce(Duration.ofMillis(500), 0);

    /** Quick, with an overshoot that is felt more than seen. */
    public static final Spring SNAPPY = withDurationAndBounce(Duration.ofMillis(300), 0.15);

    /** Half a second, with a plain overshoot. */
    public static final Spring BOUNCY = withDurationAndBounce(Duration.ofMillis(500), 0.4);

    /** How a spring comes to rest. */
    public enum Type {
        /** It swings about the target. */
        UNDER_DAMPED,
        /** It arrives as fast as it can without swinging. */
        CRITICALLY_DAMPED,
        /** It creeps up to the target. */
        OVER_DAMPED
    }

    /** Refuses constants that are out of range, or whose ratios a double cannot hold. */
    public Spring {
        Require.positive("mass", mass);
        Require.positive("stiffness", stiffness);
        Require.notNegative("damping", damping);
        Require.positive("stiffness / mass", stiffness / mass);
        Require.finite("damping / mass", damping / mass);
    }

    /** A spring with a given {@linkplain #dampingRatio damping ratio}. */
    public static Spring withDampingRatio(double mass, double stiffness, double ratio) {
        return new Spring(mass, stiffness, Require.notNegative("ratio", ratio) * criticalDamping(mass, stiffness));
    }

    /**
     * A spring by how it feels.
     *
     * @param duration its pace: the period it would have with no damping. It settles somewhat later
     * @param bounce 0 for no overshoot, up to 1 for swinging for ever, and down towards -1 for ever more sluggish
     */
    public static Spring withDurationAndBounce(Duration duration, double bounce) {
        double seconds = Require.positive("duration", Require.nanos("duration", duration) / 1e9);
        if (!(bounce > -1 && bounce <= 1)) {
            throw Require.refusal("bounce", "above -1 and at most 1", bounce);
        }
        double stiffness = 4 * Math.PI * Math.PI / (seconds * seconds);
        return withDampingRatio(1, stiffness, bounce > 0 ? 1 - bounce : 1 / (1 + bounce));
    }

    /** The damping as a share of the least that prevents swinging. */
    public double dampingRatio() {
        return damping / criticalDamping(mass, stiffness);
    }

    /** The duration that {@link #withDurationAndBounce} would take to make this spring. */
    public Duration duration() {
        return Duration.ofNanos(Math.round(2e9 * Math.PI / Math.sqrt(stiffness / mass)));
    }

    /** The bounce that {@link #withDurationAndBounce} would take to make this spring. */
    public double bounce() {
        double ratio = dampingRatio();
        return ratio < 1 ? 1 - ratio : 1 / ratio - 1;
    }

    /**
     * The sign of the discriminant, as Flutter reports it. Rounding can put a spring of ratio 1 on either side, so
     * compare {@link #dampingRatio} to ask whether it visibly swings.
     */
    public Type type() {
        double critical = 4 * mass * stiffness;
        double excess = isNormal(critical) ? damping * damping - critical : dampingRatio() - 1;
        if (excess == 0) {
            return Type.CRITICALLY_DAMPED;
        }
        return excess < 0 ? Type.UNDER_DAMPED : Type.OVER_DAMPED;
    }

    /**
     * Fills {@code matrix} with the exact step {@code {xx, xv, vx, vv}} over a time of zero or more. Displacement is
     * measured from the target:
     *
     * <pre>{@code
     * displacement' = xx * displacement + xv * velocity
     * velocity'     = vx * displacement + vv * velocity
     * }</pre>
     *
     * One matrix serves every value on this spring, whatever its state. Nothing is allocated.
     */
    public void transition(double seconds, double[] matrix) {
        solve(seconds, matrix, (out, xx, xv, vx, vv) -> {
            out[0] = xx;
            out[1] = xv;
            out[2] = vx;
            out[3] = vv;
            return 0;
        });
    }

    // Written out, because runs are grouped by spring and the JVM takes ten milliseconds to link a record's own.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spring that
                && Double.compare(mass, that.mass) == 0
                && Double.compare(stiffness, that.stiffness) == 0
                && Double.compare(damping, that.damping) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * Double.hashCode(mass) + Double.hashCode(stiffness)) + Double.hashCode(damping);
    }

    /** Hands the step to a reader, which spares a caller with no array of its own from making one. */
    <T> double solve(double seconds, T state, StepReader<T> reader) {
        double frequency = Math.sqrt(stiffness / mass);
        double decay = damping / mass / 2;
        // The root of |decay² - frequency²|, factored so that it neither cancels nor overflows.
        double spread = Math.sqrt(Math.abs(decay - frequency)) * Math.sqrt(decay + frequency);
        double xx;
        double xv;
        double vv;
        if (decay < frequency) {
            double envelope = Math.exp(-decay * seconds);
            double cosine = envelope * Math.cos(spread * seconds);
            xv = envelope * Math.sin(spread * seconds) / spread;
            xx = cosine + decay * xv;
            vv = cosine - decay * xv;
        } else {
            double fastRate = decay + spread;
            // The rates multiply to frequency²; decay - spread would cancel under heavy damping.
            double slowRate = frequency * (frequency / fastRate);
            double slow = Math.exp(-slowRate * seconds);
            xv = slow * (spread == 0 ? seconds : -Math.expm1(-2 * spread * seconds) / (2 * spread));
            xx = slow + slowRate * xv;
            vv = Math.exp(-fastRate * seconds) - slowRate * xv;
        }
        return reader.read(state, xx, xv, -frequency * (frequency * xv), vv);
    }

    /** Makes a number of a step. It is given its state, so that it need capture nothing. */
    interface StepReader<T> {
        double read(T state, double xx, double xv, double vx, double vv);
    }

    private static double criticalDamping(double mass, double stiffness) {
        double product = mass * stiffness;
        return 2 * (isNormal(product) ? Math.sqrt(product) : Math.sqrt(mass) * Math.sqrt(stiffness));
    }

    private static boolean isNormal(double value) {
        return value >= Double.MIN_NORMAL && value <= Double.MAX_VALUE;
    }
}
