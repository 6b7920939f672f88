package dev.tweenery.transition;

import dev.tweenery.motion.Motion;
import dev.tweenery.motion.course.Recipe;
import dev.tweenery.motion.course.Timing;
import java.util.Objects;

/** The check that transitions make of their motions. */
final class Motions {
    private Motions() {}

    /** Refuses a motion that repeats, since it might never arrive, or end where it began. */
    static Motion once(Motion motion) {
        long passes =
                ((Recipe) Objects.requireNonNull(motion, "motion")).timing().passes();
        if (passes != 1) {
            throw new IllegalArgumentException("a transition's motion must play once, but this one repeats "
                    + (passes == Timing.FOREVER ? "forever" : passes + " times"));
        }
        return motion;
    }
}
