package dev.tweenery.engine;

import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.move.Goal;
import dev.tweenery.motion.move.Rejoin;
import dev.tweenery.motion.move.Starter;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.SpringTrajectory;
import dev.tweenery.motion.trajectory.Sprung;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.Trajectory;
import org.jspecify.annotations.Nullable;

/** Starts the runs that are asked of one scope. */
public final class Runs implements Starter<Playback> {
    private final Scope scope;

    Runs(Scope scope) {
        this.scope = scope;
    }

    @Override
    public Run start(Object target, Property<?, ?> property, MotionSpec spec, boolean jumps, Goal goal) {
        return start(target, property, spec, jumps, goal, Double.NaN, Double.NaN);
    }

    @Override
    public Playback startTo(Object target, DoubleProperty<?> property, MotionSpec spec, double velocity, double end) {
        return start(target, property, spec, false, null, velocity, end).playback();
    }

    /**
     * Starts towards the goal, or without one towards the number.
     *
     * <p>This is one method on purpose. HotSpot never inlines one of over 325 bytes, so its callers stay small enough to
     * be inlined themselves, and the move that a user's {@code animate(..).to(..)} passes through is never allocated.
     */
    private Run start(
            Object target,
            Property<?, ?> property,
            MotionSpec spec,
            boolean jumps,
            @Nullable Goal goal,
            double velocity,
            double end) {
        scope.locate();
        Owners owners = scope.engine.owners();
        Scope view = scope.viewOf(target);
        Scope home = scope.homeAmong(view);
        Timing timing = spec.timing();
        Owner previous = owners.ownerOf(target, property);
        boolean chases = goal == null && timing.isPlain() && spec.pace() instanceof Sprung;
        if (chases
                && previous instanceof SpringRun spring
                && Double.isNaN(velocity)
                && spring.retarget(home, property, ((Sprung) spec.pace()).spring(), end)) {
            return spring;
        }
        Origin origin = owners.read(previous, target, property);
        Owner writer = previous != null ? previous : owners.rival(target, property);
        if (writer != previous) {
            owners.inheritFromRivals(target, property);
        }
        if (jumps || timing.delay() > 0 || timing.passes() != 1) {
            origin.stop();
        }
        // This may refuse, so nothing has been disturbed yet.
        Trajectory trajectory;
        if (!jumps && timing.comesBack() && origin.isAwayFromRest()) {
            trajectory = Rejoin.of(
                    origin, timing, goal != null ? goal : at -> at.trajectoryTo(property, spec.pace(), velocity, end));
            timing = timing.withPasses(1);
        } else if (goal == null) {
            double from = origin.known(property).position(0);
            trajectory =
                    origin.trajectory(spec.pace(), from, end, Double.isNaN(velocity) ? origin.velocity(0) : velocity);
        } else {
            trajectory = goal.trajectory(origin);
        }
        Clock clock = home.clock();
        boolean continues = writer != null && clock != null && !jumps && writer.isLiveOn(clock) && home.hasBeenShown();
        long anchor = continues ? home.frameNanos() : Run.freshAnchor(home);
        // An observer is told of the very playback that the starter is given.
        Run run = chases && (clock == null || clock.observer == null)
                ? new SpringRun(home, target, property, (SpringTrajectory) trajectory, anchor)
                : new Run(home, target, property, trajectory, timing, anchor);
        owners.takeFrom(previous, run);
        if (view != null && view != home) {
            view.know(run);
        }
        run.begin(spec.pace() instanceof Timed timed && spec.timing().total(timed.nanos()) == 0, jumps);
        scope.engine.deliverIfIdle();
        return run;
    }

    /**
     * Starts a trajectory that is already made, interrupting whatever owns the property.
     *
     * @param anchor the frame time that its clock counts from, or {@link Run#NEXT_FRAME}
     */
    public Run launch(Object target, Property<?, ?> property, Trajectory trajectory, Timing timing, long anchor) {
        scope.locate();
        Run run = new Run(scope, target, property, trajectory, timing, scope.clock() == null ? Run.NEXT_FRAME : anchor);
        scope.engine.owners().take(run);
        run.begin(false, false);
        scope.engine.deliverIfIdle();
        return run;
    }

    @Override
    public Origin originOf(Object target, Property<?, ?> property) {
        scope.checkThread();
        return scope.engine.owners().originOf(target, property);
    }

    /** Ends whatever owns a property. */
    public void stop(Object target, Property<?, ?> property, EndReason reason) {
        scope.checkThread();
        scope.engine.owners().clear(target, property, reason);
        scope.engine.deliverIfIdle();
    }
}
