package dev.tweenery.react.input;

import dev.tweenery.react.tree.ViewNode;
import org.jspecify.annotations.Nullable;

/** An upright rectangle round a view, as it is shown. */
record Bounds(double left, double top, double right, double bottom) {
    /** In the view's own coordinates. */
    static Bounds of(ViewNode view) {
        return new Bounds(0, 0, view.width(), view.height());
    }

    /** In the root's coordinates. */
    static Bounds inRoot(ViewNode view) {
        return within(view, null);
    }

    /** In the coordinates of an ancestor. */
    static Bounds within(ViewNode view, @Nullable ViewNode ancestor) {
        Bounds bounds = of(view);
        for (ViewNode at = view; at != null && at != ancestor; at = at.parent()) {
            bounds = bounds.toParentOf(at);
        }
        return bounds;
    }

    Bounds toParentOf(ViewNode view) {
        double[] a = {left, top};
        double[] b = {right, top};
        double[] c = {right, bottom};
        double[] d = {left, bottom};
        view.placement().toParent(a);
        view.placement().toParent(b);
        view.placement().toParent(c);
        view.placement().toParent(d);
        return new Bounds(
                Math.min(Math.min(a[0], b[0]), Math.min(c[0], d[0])),
                Math.min(Math.min(a[1], b[1]), Math.min(c[1], d[1])),
                Math.max(Math.max(a[0], b[0]), Math.max(c[0], d[0])),
                Math.max(Math.max(a[1], b[1]), Math.max(c[1], d[1])));
    }

    double start(boolean horizontal) {
        return horizontal ? left : top;
    }

    double end(boolean horizontal) {
        return horizontal ? right : bottom;
    }

    double middle(boolean horizontal) {
        return (start(horizontal) + end(horizontal)) / 2;
    }

    /** How far apart they are along an axis. It is negative where they overlap. */
    double gap(Bounds other, boolean horizontal) {
        return Math.max(other.start(horizontal) - end(horizontal), start(horizontal) - other.end(horizontal));
    }

    boolean overlaps(Bounds other) {
        return gap(other, true) < 0 && gap(other, false) < 0;
    }

    Bounds shifted(double x, double y) {
        return new Bounds(left + x, top + y, right + x, bottom + y);
    }

    /** The part that is inside another, or else the nearest stretch of that one's edge. */
    Bounds clampedTo(Bounds other) {
        return new Bounds(
                Math.max(other.left, Math.min(other.right, left)),
                Math.max(other.top, Math.min(other.bottom, top)),
                Math.max(other.left, Math.min(other.right, right)),
                Math.max(other.top, Math.min(other.bottom, bottom)));
    }
}
