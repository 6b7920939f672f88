package dev.tweenery.react.tree;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * When one of a view's gestures is recognised. A pan, a tap, a long press and a fling differ only in these numbers.
 * Distances are in points, speeds in points a second and times in milliseconds; a limit that is not set is infinite.
 *
 * @param id names it in events and in the rules of others
 * @param area where a touch has to begin
 * @param activeBounds it activates when the translation leaves these
 * @param failBounds it fails when the translation leaves these first
 * @param hasCriteria whether the script has said when it activates; if not, it does so as a scroll view would
 * @param minDistance it activates this far from where it began
 * @param maxDistance it fails this far from where it began
 * @param speedBounds it activates when the velocity leaves these
 * @param minSpeed it activates at this speed in any direction
 * @param hold it activates after being held this long
 * @param maxDuration it fails after being held this long
 * @param taps it activates at the last of this many releases, unless this is 0
 * @param maxDelay it fails after this long between two taps
 * @param discrete whether it ends as soon as it activates
 * @param cancelsOutside whether leaving its area ends it
 * @param cancelsTouch whether it takes the touch from the script's responder when it activates
 * @param allowsScrolling whether it goes on while a scroll view is dragged
 * @param reportsMoves whether the script hears of each move, or only the native driver does
 * @param simultaneous the gestures that may be active beside it
 * @param waitsFor the gestures that have to fail before it activates
 * @param blocks the gestures that wait for it to fail
 */
public record GestureRules(
        int id,
        Area area,
        Bounds activeBounds,
        Bounds failBounds,
        boolean hasCriteria,
        double minDistance,
        double maxDistance,
        Bounds speedBounds,
        double minSpeed,
        double hold,
        double maxDuration,
        int taps,
        double maxDelay,
        boolean discrete,
        boolean cancelsOutside,
        boolean cancelsTouch,
        boolean allowsScrolling,
        boolean reportsMoves,
        Set<Integer> simultaneous,
        Set<Integer> waitsFor,
        Set<Integer> blocks) {

    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final GestureRules[] NONE = {};

    /** A range on each axis. */
    public record Bounds(double left, double top, double right, double bottom) {
        /** Whether a point is in both ranges, or on an edge. */
        public boolean contain(double x, double y) {
            return x >= left && x <= right && y >= top && y <= bottom;
        }
    }

    /** How far it reaches past each edge of a view. A width or a height counts from the edge that is not NaN. */
    public record Area(double left, double top, double right, double bottom, double width, double height) {
        /** Whether the script has given any of its numbers. */
        public boolean isSet() {
            return !(Double.isNaN(left) && Double.isNaN(top) && Double.isNaN(right) && Double.isNaN(bottom));
        }

        /** Whether it holds a point in the view's own coordinates. */
        public boolean contains(ViewNode view, double x, double y) {
            return spans(x, view.width(), left, right, width) && spans(y, view.height(), top, bottom, height);
        }

        private static boolean spans(double at, double size, double before, double after, double length) {
            double from = Double.isNaN(before) ? 0 : -before;
            double to = Double.isNaN(after) ? size : size + after;
            if (Double.isNaN(length)) {
                return at >= from && at <= to;
            }
            return Double.isNaN(before) ? at >= to - length && at <= to : at >= from && at <= from + length;
        }
    }

    /** Those of a view, in the order in which they are offered a touch. */
    public static List<GestureRules> of(ViewNode view) {
        return List.of(view.styles().object(Key.GESTURES) instanceof GestureRules[] rules ? rules : NONE);
    }

    static GestureRules[] decodeAll(Object value) {
        return Decoder.list(value).stream()
                .map(rules -> decode(Decoder.map(rules)))
                .toArray(GestureRules[]::new);
    }

    private static GestureRules decode(Map<?, ?> rules) {
        Map<?, ?> area = Decoder.map(rules.get("area"));
        return new GestureRules(
                (int) Decoder.number(rules.get("id")),
                new Area(
                        number(area, "left", Double.NaN),
                        number(area, "top", Double.NaN),
                        number(area, "right", Double.NaN),
                        number(area, "bottom", Double.NaN),
                        number(area, "width", Double.NaN),
                        number(area, "height", Double.NaN)),
                bounds(rules, "activeBounds"),
                bounds(rules, "failBounds"),
                flag(rules, "hasCriteria"),
                number(rules, "minDistance", NEVER),
                number(rules, "maxDistance", NEVER),
                bounds(rules, "speedBounds"),
                number(rules, "minSpeed", NEVER),
                number(rules, "hold", NEVER),
                number(rules, "maxDuration", NEVER),
                (int) number(rules, "taps", 0),
                number(rules, "maxDelay", NEVER),
                flag(rules, "discrete"),
                flag(rules, "cancelsOutside"),
                flag(rules, "cancelsTouch"),
                flag(rules, "allowsScrolling"),
                flag(rules, "reportsMoves"),
                ids(rules, "simultaneous"),
                ids(rules, "waitsFor"),
                ids(rules, "blocks"));
    }

    private static Bounds bounds(Map<?, ?> rules, String name) {
        Map<?, ?> sides = rules.get(name) == null ? Map.of() : Decoder.map(rules.get(name));
        return new Bounds(
                number(sides, "left", -NEVER),
                number(sides, "top", -NEVER),
                number(sides, "right", NEVER),
                number(sides, "bottom", NEVER));
    }

    private static double number(Map<?, ?> map, String name, double otherwise) {
        return map.get(name) == null ? otherwise : Decoder.number(map.get(name));
    }

    private static boolean flag(Map<?, ?> map, String name) {
        return Boolean.TRUE.equals(map.get(name));
    }

    private static Set<Integer> ids(Map<?, ?> map, String name) {
        return Decoder.list(map.get(name)).stream()
                .map(id -> (int) Decoder.number(id))
                .collect(Collectors.toUnmodifiableSet());
    }
}
