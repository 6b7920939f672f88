package dev.tweenery.timeline;

import dev.tweenery.check.Require;
import java.time.Duration;

/**
 * Where a part starts within a timeline. A position before the timeline's start counts as its start.
 *
 * @param anchor what it is measured from
 * @param label the label, if that is the anchor
 * @param offset how long after the anchor; negative for before
 */
public record At(Anchor anchor, String label, Duration offset) {
    /** The start of the timeline. */
    public static final At START = new At(Anchor.START, "", Duration.ZERO);

    /** When all earlier parts have ended. */
    public static final At END = new At(Anchor.END, "", Duration.ZERO);

    /** Together with the part before. */
    public static final At PREVIOUS = new At(Anchor.PREVIOUS, "", Duration.ZERO);

    /** At a label among the earlier parts. */
    public static At label(String name) {
        return new At(Anchor.LABEL, name, Duration.ZERO);
    }

    /** This much later. */
    public At plus(Duration later) {
        return new At(anchor, label, offset.plusNanos(Require.nanos("offset", later)));
    }

    /** This much earlier: {@code END.minus(...)} makes an overlap. */
    public At minus(Duration earlier) {
        return new At(anchor, label, offset.minusNanos(Require.nanos("offset", earlier)));
    }

    /** What a position is measured from. */
    public enum Anchor {
        /** The start of the timeline. */
        START,
        /** The end of all earlier parts. */
        END,
        /** The start of the part before. */
        PREVIOUS,
        /** A label. */
        LABEL
    }
}
