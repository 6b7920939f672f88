package dev.tweenery.curve;

import dev.tweenery.check.Require;
import java.util.Objects;

/**
 * A staircase, as in CSS {@code steps()}.
 *
 * @param count how many equal parts the time is cut into
 * @param jump which ends of the time have a jump
 */
public record Steps(int count, Jump jump) implements Curve {
    /** Where a staircase jumps, besides between its parts. */
    public enum Jump {
        /** At time 0, so the start value is never shown. */
        START,
        /** At time 1, so the end value is shown only once the time is up. */
        END,
        /** At both ends. */
        BOTH,
        /** At neither end, so the start and end values each hold for one part. */
        NONE
    }

    /** Refuses a count below 1, or below 2 for {@link Jump#NONE}. */
    public Steps {
        int least = Objects.requireNonNull(jump, "jump") == Jump.NONE ? 2 : 1;
        if (count < least) {
            throw Require.refusal("count", "at least " + least, count);
        }
    }

    @Override
    public double transform(double t) {
        double part = Math.floor(Progress.checked(t) * count);
        return Math.min(
                1,
                switch (jump) {
                    case START -> (part + 1) / count;
                    case END -> part / count;
                    case BOTH -> (part + 1) / (count + 1.0);
                    case NONE -> part / (count - 1);
                });
    }
}
