package dev.tweenery.react.tree;

import java.util.Map;

/**
 * A scroll view's {@code maintainVisibleContentPosition}.
 *
 * @param minIndex the first item that may be held in place
 * @param autoscrollThreshold up to this offset the view returns to its start instead; minus infinity for never
 */
public record KeptPosition(int minIndex, double autoscrollThreshold) {
    static KeptPosition decode(Object value) {
        Map<?, ?> fields = Decoder.map(value);
        Object threshold = fields.get("autoscrollToTopThreshold");
        // A list adds to the index, which makes NaN of one that was left out.
        return new KeptPosition(
                fields.get("minIndexForVisible") instanceof Double index ? Math.max(0, index.intValue()) : 0,
                threshold == null ? Double.NEGATIVE_INFINITY : Decoder.number(threshold));
    }
}
