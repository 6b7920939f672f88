package dev.tweenery.motion.move;

import dev.tweenery.motion.course.Course;
import dev.tweenery.motion.course.Origin;

/** Makes a course from start conditions: at once for an animator, and when its place is known for a timeline. */
@FunctionalInterface
public interface Goal {
    /** The course that starts from the origin. */
    Course course(Origin origin);
}
