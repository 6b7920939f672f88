package dev.tweenery.timeline.score;

import dev.tweenery.motion.Property;
import dev.tweenery.motion.course.Timing;
import dev.tweenery.motion.move.Goal;
import java.util.List;

/** One entry of a score. */
sealed interface Item {
    /** An item and its start. */
    record Placed(long start, Item item) {}

    /** A move of one property. Its motion's delay has been taken into its start. */
    record Step(Object target, Property<?, ?> property, Timing timing, long length, boolean jumps, Goal goal)
            implements Item {}

    /** An action. */
    record Cue(Runnable action) implements Item {}

    /** Two items or more that were arranged together. It is opened only when the whole is played. */
    record Group(List<Placed> items) implements Item {}

    /** A finite score, repeated. */
    record Loop(Score body, Timing timing) implements Item {
        long length() {
            return timing.total(body.length());
        }

        /** The pass that a time falls in; the very end belongs to the last one. */
        long passAt(long time) {
            return Math.min(time / body.length(), timing.passes() - 1);
        }

        /** The time within the body that is shown at a time of the loop. */
        long bodyTime(long time) {
            long pass = passAt(time);
            long into = Math.min(time - pass * body.length(), body.length());
            return timing.goesBack(pass) ? body.length() - into : into;
        }
    }
}
