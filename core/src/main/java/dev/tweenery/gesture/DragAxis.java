package dev.tweenery.gesture;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import dev.tweenery.motion.Decay;
import dev.tweenery.physics.Spring;
import java.time.Duration;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How something may be dragged along one axis, and where it goes when it is let go. It is immutable, so one constant can
 * serve any number of {@linkplain Drag drags}.
 */
public final class DragAxis {
    /** No bounds and no snap points: what is thrown coasts to rest. */
    public static final DragAxis FREE =
            new DragAxis(Decay.NORMAL, 150, Spring.withDurationAndBounce(Duration.ofMillis(400), 0), true, null);

    /** It holds the bounds as well as the friction. */
    final Decay decay;

    final double reach;
    final Spring spring;
    final boolean momentum;
    private final @Nullable DoubleUnaryOperator snap;

    private DragAxis(Decay decay, double reach, Spring spring, boolean momentum, @Nullable DoubleUnaryOperator snap) {
        this.decay = decay;
        this.reach = reach;
        this.spring = spring;
        this.momentum = momentum;
        this.snap = snap;
    }

    /** An axis with bounds, which stretch like a rubber band. Use an infinity for a side that has none. */
    @CheckReturnValue
    public static DragAxis between(double min, double max) {
        Decay bounded = FREE.decay.within(min, max);
        Require.finite("the bound nearest to zero", Math.max(min, Math.min(max, 0)));
        return new DragAxis(bounded, FREE.reach, FREE.spring, true, null);
    }

    /** This axis, coming to rest on whichever point is nearest to where it would have coasted. */
    @CheckReturnValue
    public DragAxis snappingTo(double... points) {
        Require.positive("the number of snap points", points.length);
        double[] own = points.clone();
        for (double point : own) {
            Require.between("a snap point", Require.finite("a snap point", point), decay.min(), decay.max());
        }
        return new DragAxis(decay, reach, spring, momentum, position -> nearest(position, own));
    }

    /** This axis, coming to rest on a multiple of a step, or on a bound. */
    @CheckReturnValue
    public DragAxis snappingEvery(double step) {
        Require.positive("step", step);
        return new DragAxis(decay, reach, spring, momentum, position -> {
            double below = Math.floor(position / step);
            return nearest(position, clamp(below * step), clamp((below + 1) * step));
        });
    }

    /** This axis, stretching less than a distance past its bounds. The default is 150, and 0 makes them walls. */
    @CheckReturnValue
    public DragAxis withRubberBand(double reach) {
        return new DragAxis(decay, Require.notNegative("reach", reach), spring, momentum, snap);
    }

    /** This axis, coasting with another friction than {@link Decay#NORMAL}. That also sets how far a flick snaps. */
    @CheckReturnValue
    public DragAxis withDecay(Decay friction) {
        if (!friction.equals(Decay.of(friction.drag()))) {
            throw new IllegalArgumentException(
                    "the decay must have no bounds, but was " + friction + "; give them to DragAxis.between");
        }
        return new DragAxis(friction.within(decay.min(), decay.max()), reach, spring, momentum, snap);
    }

    /** This axis, going to snap points and back to its bounds on another spring than one of 400 ms with no bounce. */
    @CheckReturnValue
    public DragAxis withSpring(Spring settling) {
        Require.positive("the spring's damping", settling.damping());
        return new DragAxis(decay, reach, settling, momentum, snap);
    }

    /** This axis, ignoring the pointer's velocity: what is let go is dropped, not thrown. */
    @CheckReturnValue
    public DragAxis withoutMomentum() {
        return new DragAxis(decay, reach, spring, false, snap);
    }

    boolean snaps() {
        return snap != null;
    }

    double restingPoint(double position, double velocity) {
        double coasted = clamp(coastingPoint(position, velocity));
        return snap == null ? coasted : snap.applyAsDouble(coasted);
    }

    /** Where it would stop with nothing in the way. */
    double coastingPoint(double position, double velocity) {
        return Decay.of(decay.drag()).restingPoint(position, velocity);
    }

    double clamp(double position) {
        return Math.max(decay.min(), Math.min(decay.max(), position));
    }

    private static double nearest(double position, double... points) {
        double best = points[0];
        for (double point : points) {
            if (Math.abs(point - position) < Math.abs(best - position)) {
                best = point;
            }
        }
        return best;
    }
}
