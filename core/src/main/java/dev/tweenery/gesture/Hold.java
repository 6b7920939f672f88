package dev.tweenery.gesture;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.motion.trajectory.DecayTrajectory;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.Sprung;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.VectorTrajectory;
import java.time.Duration;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** One property, from when a pointer takes hold of it until it is let go. The hold is a paused run, and so an owner like any other. */
final class Hold {
    /** Per second. Faster than this is a fault in the samples, not a hand. */
    private static final double TOP_SPEED = 8000;

    private static final MotionSpec PAUSED =
            new MotionSpec(new Timed(Timing.FOREVER, Curves.LINEAR), Timing.ONCE.asEssential());

    private final NumberMove<Playback> move;
    private final DragAxis axis;
    private final DoubleSupplier pointerVelocity;
    private final RubberBand band;
    private final double start;
    private final Playback run;

    /** What to add to the pointer's coordinate to get the pulled position. */
    private final double lead;

    private double pulled;
    private double position;
    private double velocity;
    private double target;

    /** Takes the property over, and ties it to the pointer where both are now. */
    Hold(NumberMove<Playback> move, DragAxis axis, double pointer, DoubleSupplier pointerVelocity, Throwable site) {
        this.move = move;
        this.axis = axis;
        this.pointerVelocity = pointerVelocity;
        start = move.origin().position(0);
        position = start;
        target = start;
        band = RubberBand.holding(axis, start);
        pulled = band.pulled(start);
        lead = pulled - pointer;
        run = move.go(PAUSED, origin -> new Held(site));
        run.pause();
    }

    /** Calls back when the hold ends, which is also when it is let go. */
    void onEnd(Runnable listener) {
        run.onEnd(reason -> listener.run());
    }

    /** False once another owner has taken the property. */
    boolean isOwner() {
        return !run.endReason().isPresent();
    }

    /** The velocity that it was let go with. */
    double velocity() {
        return velocity;
    }

    /** Where it is to rest, once it has been let go. */
    double target() {
        return target;
    }

    void follow(double pointer) {
        pulled = pointer + lead;
        position = band.shown(pulled);
        run.seek(Duration.ZERO);
    }

    /** Takes note of where another owner is taking the property. */
    void giveUp() {
        target = move.origin().rest(0);
    }

    Playback fling() {
        velocity = axis.momentum ? handVelocity() : 0;
        target = axis.restingPoint(position, velocity);
        if (axis.snaps() || (target - position) * velocity <= 0) {
            return settle(false);
        }
        double coasted = axis.coastingPoint(position, velocity);
        if (coasted == target) {
            return move.withVelocity(velocity).decay(axis.decay);
        }
        // It overshoots the bound that it is heading for, or else it is outside and too slow to get back in.
        return settle((coasted - target) * velocity > 0);
    }

    Playback goBack() {
        velocity = 0;
        target = axis.restingPoint(start, 0);
        return settle(false);
    }

    private double handVelocity() {
        return limit(pointerVelocity.getAsDouble(), TOP_SPEED) * band.slope(pulled);
    }

    private Playback settle(boolean coastFirst) {
        double low = Math.min(position, axis.decay.min() - axis.reach);
        double high = Math.max(position, axis.decay.max() + axis.reach);
        DecayTrajectory coast = DecayTrajectory.of(axis.decay, position, coastFirst ? velocity : 0);

        // A spring cannot be carried further than its speed over its frequency, so this keeps it off the limit.
        double room = velocity > 0 ? high - coast.end() : coast.end() - low;
        double frequency = Math.sqrt(axis.spring.stiffness() / axis.spring.mass());
        double handover = limit(coastFirst ? coast.velocity(coast.duration(), false) : velocity, room * frequency);

        MotionSpec spec = MotionSpec.once(new Sprung(axis.spring));
        return move.go(
                spec,
                origin -> new ReleaseTrajectory(
                        coast, origin.trajectory(spec.pace(), coast.end(), target, handover), low, high));
    }

    private static double limit(double velocity, double speed) {
        return Math.max(-speed, Math.min(speed, velocity));
    }

    /** Wherever the pointer holds the property, at any time. */
    private final class Held extends VectorTrajectory {
        private final Throwable site;

        Held(Throwable site) {
            super(1);
            this.site = site;
        }

        @Override
        public Throwable site() {
            return site;
        }

        @Override
        public long duration() {
            return Timing.FOREVER;
        }

        @Override
        public boolean followsClock() {
            return false;
        }

        @Override
        public @Nullable NumberTrajectory scalar() {
            return null;
        }

        @Override
        public void position(long nanos, boolean back, double[] out) {
            out[0] = position;
        }

        @Override
        public void velocity(long nanos, boolean back, double[] out) {
            out[0] = handVelocity();
        }

        @Override
        public void extreme(boolean last, double[] out) {
            out[0] = position;
        }

        /** Where it would go if it were dropped. */
        @Override
        public void rest(boolean last, double[] out) {
            out[0] = axis.restingPoint(position, 0);
        }
    }
}
