package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.engine.Run;
import dev.tweenery.graph.node.Follower;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.VectorTrajectory;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A motion of one property, a follower, or the playhead of a timeline. */
sealed class WatchedOwner implements Watched permits WatchedTrack {
    final Owner owner;
    private final Origin scratch;
    private double @Nullable [] rest;

    WatchedOwner(Owner owner, Origin scratch) {
        this.owner = owner;
        this.scratch = scratch;
    }

    @Override
    public Object target() {
        return owner.target();
    }

    @Override
    public Map<String, Object> describe() {
        Map<String, Object> fields = Json.object("kind", Motions.kindOf(owner), "name", Views.nameOf(owner));
        fields.putAll(Json.object("color", Values.isColor(owner) ? true : null, "from", sample().value()));
        if (owner instanceof Run run && run.trajectory().followsClock()) {
            fields.putAll(Json.object("to", extreme(run, run.goesForwards()), "motion", Motions.of(run)));
            boolean keepsVelocity =
                    Motions.isSpring(run.trajectory()) && run.timing().delay() == 0;
            fields.putAll(Json.object("follows", keepsVelocity ? true : null));
        }
        return fields;
    }

    @Override
    public Sample sample() {
        owner.handOver(scratch);
        rest = owner instanceof Run ? null : Values.shown(owner, scratch.rest(), scratch.restingValue());
        return new Sample(Values.written(owner, scratch.position()), Values.velocity(owner, scratch.velocity()));
    }

    @Override
    public double @Nullable [] restingValue() {
        return owner instanceof Run run
                ? extreme(run, run.goesForwards() && !run.timing().endsAtStart())
                : rest;
    }

    @Override
    public boolean isEndless() {
        return owner instanceof Run run && run.isEndless() && !isPassive();
    }

    @Override
    public @Nullable String idleness() {
        return owner instanceof Run run && !isPassive() ? idlenessOf(run) : null;
    }

    static @Nullable String idlenessOf(Run run) {
        return run.rate() == 0 ? "paused" : run.hasYetToMove() ? "waiting" : null;
    }

    @Override
    public boolean isPassive() {
        return owner instanceof Run run && !run.trajectory().followsClock();
    }

    @Override
    public boolean isOnHiddenView() {
        return owner.scope().hasBeenShown() && !owner.scope().isSeen();
    }

    @Override
    public EndReason endReason() {
        // One that has not ended has left the window with its view.
        return owner instanceof Run run
                ? run.endReason().orElse(EndReason.DISPOSED)
                : owner instanceof Follower follower ? follower.stopReason() : EndReason.CANCELLED;
    }

    /** A run's first value or its last, which the playhead of an endless timeline does not have. */
    private static double @Nullable [] extreme(Run run, boolean last) {
        if (last && run.target() instanceof Playhead timeline && timeline.length() == Timing.FOREVER) {
            return null;
        }
        double[] numbers = new double[run.property().converter().dimensions()];
        run.trajectory().extreme(last, numbers);
        Object exact = run.trajectory() instanceof VectorTrajectory vector ? vector.extremeValue(last) : null;
        return Values.shown(run, numbers, exact);
    }
}
