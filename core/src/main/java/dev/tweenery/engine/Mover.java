package dev.tweenery.engine;

import dev.tweenery.check.Require;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.Batches;
import dev.tweenery.motion.batch.Cycle;
import dev.tweenery.motion.batch.LineSetter;
import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Route;
import dev.tweenery.motion.trajectory.RouteTrajectory;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.Trajectory;
import dev.tweenery.motion.trajectory.VectorTrajectory;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** An owner that plays a trajectory: a run, or a track of a timeline. */
public abstract class Mover extends Owner {
    private static final ObjDoubleConsumer<Mover> SHOW_PROGRESS = Mover::showProgress;

    private Trajectory trajectory;
    private Timing timing;

    /** Creates an owner of a property, which must be one of the target's. */
    protected Mover(Scope scope, Object target, Property<?, ?> property, Trajectory trajectory, Timing timing) {
        super(scope, target, property);
        this.trajectory = trajectory;
        this.timing = timing;
    }

    @Override
    protected void dispose() {
        evict(EndReason.DISPOSED);
    }

    /** The trajectory that it is playing. */
    public final Trajectory trajectory() {
        return trajectory;
    }

    /** How the trajectory is repeated. */
    public final Timing timing() {
        return timing;
    }

    /** Changes what it plays. */
    protected final void play(Trajectory newTrajectory, Timing newTiming) {
        trajectory = newTrajectory;
        timing = newTiming;
    }

    /** Takes a row in a timed batch for the rest of a pass, of which some nanoseconds have gone by at {@code now}. */
    protected final void enterTimed(
            Batches batches,
            TimedTrajectory scalar,
            long deadline,
            long now,
            long nanos,
            boolean back,
            double speed,
            Cycle cycle) {
        double origin = (double) now - (double) nanos / speed;
        double span = (double) scalar.duration() / speed;
        batches.putTimed(
                this,
                deadline,
                batchTarget(),
                batchSetter(),
                scalar,
                back ? origin + span : origin,
                back ? -span : span,
                cycle);
    }

    /** A number or a line goes from the batch straight to its setter; any other progress comes back here first. */
    final Object batchTarget() {
        return trajectory instanceof RouteTrajectory routed && lineOf(routed) == null ? this : target;
    }

    final ObjDoubleConsumer<?> batchSetter() {
        if (trajectory instanceof RouteTrajectory routed) {
            Route.Line line = lineOf(routed);
            return line != null ? new LineSetter(property, line) : SHOW_PROGRESS;
        }
        return numberSetter();
    }

    private static Route.@Nullable Line lineOf(RouteTrajectory routed) {
        return routed.route() instanceof Route.Line line && line.from.length <= LineSetter.MOST_COMPONENTS
                ? line
                : null;
    }

    /** Writes the exact value for a time of its own. */
    protected final void showAt(long time) {
        long pass = timing.passAt(trajectory, time);
        if (pass == Timing.BEFORE) {
            showExtreme(false);
        } else if (pass == Timing.AFTER) {
            showExtreme(!timing.endsAtStart());
        } else {
            show(time - timing.startOf(trajectory, pass), timing.goesBack(pass));
            scope.engine.probes().written(target);
        }
    }

    final void show(long nanos, boolean back) {
        if (trajectory instanceof VectorTrajectory vector) {
            vector.position(nanos, back, vector.buffer());
            showBuffer(vector);
        } else {
            numberSetter()
                    .accept(
                            target,
                            Require.finite(property.name(), ((NumberTrajectory) trajectory).position(nanos, back)));
        }
    }

    /** Writes exactly the trajectory's first value, or its last. */
    protected final void showExtreme(boolean last) {
        if (trajectory instanceof VectorTrajectory vector) {
            Object value = vector.extremeValue(last);
            if (value != null) {
                property.set(target, value);
            } else {
                vector.extreme(last, vector.buffer());
                showBuffer(vector);
            }
        } else {
            NumberTrajectory number = (NumberTrajectory) trajectory;
            numberSetter().accept(target, last ? number.end() : number.start());
        }
        scope.engine.probes().written(target);
    }

    /** Writes the resting value of an origin that it has been {@linkplain #handOver handed over} to. */
    protected final void showRest(Origin origin) {
        Object value = origin.restingValue();
        if (value != null) {
            property.set(target, value);
        } else {
            property.setVector(target, origin.rest());
        }
        scope.engine.probes().written(target);
    }

    private void showProgress(double progress) {
        RouteTrajectory routed = (RouteTrajectory) trajectory;
        routed.route().at(progress, routed.buffer());
        showBuffer(routed);
    }

    private void showBuffer(VectorTrajectory vector) {
        for (double component : vector.buffer()) {
            Require.finite(property.name(), component);
        }
        property.setVector(target, vector.buffer());
    }

    @SuppressWarnings("unchecked") // Only a DoubleProperty is ever given a NumberTrajectory.
    private ObjDoubleConsumer<Object> numberSetter() {
        return ((DoubleProperty<Object>) (Property<?, ?>) property).setter();
    }
}
