package dev.tweenery.gesture;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.course.DecayCourse;
import dev.tweenery.motion.course.Recipe;
import dev.tweenery.motion.move.NumberMove;

/** One value, from when a pointer takes hold of it until it has come to rest. */
final class Grip {
    /** Per second. Faster than this is a fault in the samples, not a hand. */
    private static final double TOP_SPEED = 8000;

    private final AnimatedDouble value;
    private final DragAxis axis;
    private final RubberBand band;
    private final double start;

    /** What to add to the pointer's coordinate to get the pulled position. */
    private final double lead;

    private double pulled;
    private double velocity;
    private double target;

    /** Stops the value, and ties it to the pointer where both are now. */
    Grip(AnimatedDouble value, DragAxis axis, double pointer) {
        this.value = value;
        this.axis = axis;
        value.stop();
        start = position();
        band = RubberBand.holding(axis, start);
        pulled = band.pulled(start);
        lead = pulled - pointer;
    }

    double position() {
        return value.get() - value.offset();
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
        value.set(band.shown(pulled));
    }

    Playback fling(double pointerVelocity) {
        velocity = axis.momentum ? limit(pointerVelocity, TOP_SPEED) * band.slope(pulled) : 0;
        double from = position();
        target = axis.restingPoint(from, velocity);
        if (axis.snaps() || (target - from) * velocity <= 0) {
            return settle(false);
        }
        double coasted = axis.coastingPoint(from, velocity);
        if (coasted == target) {
            return value.animate().withVelocity(velocity).decay(axis.decay);
        }
        // It overshoots the bound that it is heading for, or else it is outside and too slow to get back in.
        return settle((coasted - target) * velocity > 0);
    }

    Playback goBack() {
        velocity = 0;
        target = axis.restingPoint(start, 0);
        return settle(false);
    }

    private Playback settle(boolean coastFirst) {
        double from = position();
        double low = Math.min(from, axis.decay.min() - axis.reach);
        double high = Math.max(from, axis.decay.max() + axis.reach);
        DecayCourse coast = DecayCourse.of(axis.decay, from, coastFirst ? velocity : 0);
        // A spring cannot be carried further than its speed over its frequency, so this keeps it off the limit.
        double room = velocity > 0 ? high - coast.end() : coast.end() - low;
        double frequency = Math.sqrt(axis.spring.stiffness() / axis.spring.mass());
        double handover = limit(coastFirst ? coast.velocity(coast.duration(), false) : velocity, room * frequency);
        Recipe recipe = (Recipe) Motion.spring(axis.spring);
        NumberMove<Playback> move = (NumberMove<Playback>) value.animate();
        return move.starter()
                .start(
                        move.target(),
                        move.property(),
                        recipe,
                        false,
                        origin -> new ReleaseCourse(
                                coast, origin.course(recipe.pace(), coast.end(), target, handover), low, high));
    }

    private static double limit(double velocity, double speed) {
        return Math.max(-speed, Math.min(speed, velocity));
    }
}
