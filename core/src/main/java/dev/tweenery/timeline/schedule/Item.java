package dev.tweenery.timeline.schedule;

import dev.tweenery.motion.Property;
import dev.tweenery.motion.move.Goal;
import dev.tweenery.motion.trajectory.Timing;
import java.util.List;

/** One entry of a schedule. */
sealed interface Item {
    /** An item and its start. */
    record Placed(long start, Item item) {}

    /** A move of one property. Its motion's delay has been taken into its start. */
    record Step(Object target, Property<?, ?> property, Timing timing, long length, boolean jumps, Goal goal)
            implements Item {}

    /** An action. */
    record Call(Runnable action) implements Item {}

    /** A pause or a delay, which reduced motion keeps. */
    record Wait(long length) implements Item {}

    /** Two items or more that were arranged together. It is opened only when the whole is played. */
    record Group(List<Placed> items) implements Item {}

    /** A finite schedule, repeated. */
    record Loop(Schedule body, Timing timing) implements Item {
        long length() {
            return timing.total(body.length());
        }

        /** Whether its moves would flicker under reduced motion, and so are left out. */
        boolean isFast() {
            return body.waits().isFast();
        }

        /** Whether reduced motion stops it altogether. */
        boolean holdsStill() {
            return length() == Timing.FOREVER && isFast();
        }

        /** The pass that a time falls in; the very end belongs to the last one. */
        long passAt(long time) {
            return body.length() == 0 ? 0 : Math.min(time / body.length(), timing.passes() - 1);
        }

        /** The time within the body that a pass shows at a time of the loop. */
        long bodyTime(long pass, long time) {
            long into = Math.min(time - pass * body.length(), body.length());
            return timing.goesBack(pass) ? body.length() - into : into;
        }
    }
}
