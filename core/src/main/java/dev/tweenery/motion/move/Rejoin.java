package dev.tweenery.motion.move;

import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.Trajectory;
import dev.tweenery.motion.trajectory.VectorTrajectory;
import org.jspecify.annotations.Nullable;

/**
 * All the passes of a motion that comes back, started while the value is away from rest. The first pass sets off from
 * where the value is, and the others are those that it would have made from rest, so repeating it leaves no drift.
 */
public final class Rejoin extends VectorTrajectory {
    private final Trajectory opening;
    private final Trajectory usual;
    private final Timing passes;
    private final long openingNanos;
    private final long usualNanos;

    private Rejoin(int dimensions, Trajectory opening, Trajectory usual, Timing passes) {
        super(dimensions);
        this.opening = opening;
        this.usual = usual;
        this.passes = passes;
        openingNanos = opening.duration();
        usualNanos = usual.duration();
        between(opening.restingValue(false), usual.restingValue(!passes.endsAtStart()));
    }

    /** The trajectory towards a goal, to be played once after the timing's delay. It leaves the origin at rest. */
    public static Rejoin of(Origin origin, Timing timing, Goal goal) {
        Trajectory opening = goal.trajectory(origin);
        origin.moveToRest();
        return of(origin.rest().length, opening, goal.trajectory(origin), timing);
    }

    /** The trajectory of an opening pass, and then of the others. */
    public static Rejoin of(int dimensions, Trajectory opening, Trajectory usual, Timing timing) {
        return new Rejoin(dimensions, opening, usual, timing.withDelay(0));
    }

    @Override
    public long duration() {
        long total = passes.total(usualNanos);
        return total == Timing.FOREVER || openingNanos == Timing.FOREVER
                ? Timing.FOREVER
                : total - usualNanos + openingNanos;
    }

    @Override
    public @Nullable NumberTrajectory scalar() {
        return null;
    }

    @Override
    public void position(long nanos, boolean back, double[] out) {
        if (nanos < openingNanos) {
            opening.position(nanos, false, out);
        } else {
            passes.position(usual, nanos - openingNanos + usualNanos, out);
        }
    }

    @Override
    public void velocity(long nanos, boolean back, double[] out) {
        if (nanos < openingNanos) {
            opening.velocity(nanos, false, out);
        } else {
            passes.velocity(usual, nanos - openingNanos + usualNanos, 1, out);
        }
    }

    @Override
    public void extreme(boolean last, double[] out) {
        if (last) {
            usual.extreme(!passes.endsAtStart(), out);
        } else {
            opening.extreme(false, out);
        }
    }

    @Override
    public void rest(boolean last, double[] out) {
        usual.rest(last && !passes.comesBack(), out);
    }

    @Override
    public @Nullable Object restingValue(boolean last) {
        return usual.restingValue(last && !passes.comesBack());
    }
}
