package dev.tweenery.motion.move;

import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Trajectory;

/** Makes a trajectory from start conditions: at once for an animator, and when its place is known for a timeline. */
@FunctionalInterface
public interface Goal {
    /** The trajectory that starts from the origin. */
    Trajectory trajectory(Origin origin);
}
