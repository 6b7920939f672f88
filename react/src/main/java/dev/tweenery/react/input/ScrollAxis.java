package dev.tweenery.react.input;

import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.view.Side;
import java.util.List;
import java.util.Map;

/**
 * Measures a scroll view along the way that its content runs. An offset counts from the content's start, which in a
 * right-to-left row is its right edge. Only scripts count from the left, as they do on a device.
 */
record ScrollAxis(ViewNode view) {
    boolean isHorizontal() {
        return view.styles().flag(Key.HORIZONTAL, false);
    }

    /** 1 if the content runs along x or y, and -1 if it runs against x. */
    double sign() {
        return isHorizontal() && view.isRightToLeft() ? -1 : 1;
    }

    /** The length of the viewport. */
    double extent() {
        return length(view);
    }

    /** The largest offset. */
    double range() {
        if (view.written().isEmpty()) {
            return 0;
        }
        Side end = !isHorizontal() ? Side.BOTTOM : sign() > 0 ? Side.RIGHT : Side.LEFT;
        return Math.max(0, start(content(), view) + length(content()) + view.inset(end) - extent());
    }

    /** Whether a layout animation may be changing that. */
    boolean isResizing() {
        return view.isGliding() || content().isGliding();
    }

    double clamp(double offset) {
        return Math.max(0, Math.min(range(), offset));
    }

    /** The children of the content, as they were written. */
    List<ViewNode> items() {
        return view.written().isEmpty() ? List.of() : content().written();
    }

    /** The offset at which an item is at the start of the viewport. */
    double start(ViewNode item) {
        return start(content(), view) + start(item, content());
    }

    double length(ViewNode of) {
        return isHorizontal() ? of.width() : of.height();
    }

    /** How far a point of the root is from the viewport's start. A turned or inverted list takes the point with it. */
    double along(double x, double y) {
        double[] local = Geometry.localPoint(view, x, y);
        return !isHorizontal() ? local[1] : sign() > 0 ? local[0] : extent() - local[0];
    }

    /** How far a point of the root is from the viewport's top if it is a row, and otherwise from its left. */
    double across(double x, double y) {
        return Geometry.localPoint(view, x, y)[isHorizontal() ? 1 : 0];
    }

    /** Turns an offset into a script's, or a script's into an offset. */
    double mirrored(double offset) {
        return sign() > 0 ? offset : range() - offset;
    }

    /** Moves the content to an offset. */
    void show(double offset) {
        double x = isHorizontal() ? sign() * offset + 0.0 : 0;
        double y = isHorizontal() ? 0 : offset;
        if (x != view.scrollX() || y != view.scrollY()) {
            view.setScroll(x, y);
        }
    }

    /** The payload of a scroll event. */
    Map<String, ?> event(double offset, double velocityPerSecond) {
        return Map.of(
                "contentOffset", point(mirrored(offset)),
                "contentSize",
                        Map.of("width", content().width(), "height", content().height()),
                "layoutMeasurement", Map.of("width", view.width(), "height", view.height()),
                "contentInset", Map.of("left", 0.0, "top", 0.0, "right", 0.0, "bottom", 0.0),
                "velocity", point(sign() * velocityPerSecond / 1000 + 0.0),
                "zoomScale", 1.0);
    }

    private Map<String, Double> point(double along) {
        return Map.of("x", isHorizontal() ? along : 0, "y", isHorizontal() ? 0 : along);
    }

    private ViewNode content() {
        return view.written().isEmpty() ? view : view.written().get(0);
    }

    private double start(ViewNode child, ViewNode parent) {
        return !isHorizontal() ? child.y() : sign() > 0 ? child.x() : parent.width() - child.x() - child.width();
    }
}
