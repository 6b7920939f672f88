package dev.tweenery.react.input;

import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.view.ViewLayer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where views are on the screen, after transforms and scrolling. */
public final class Geometry {
    private Geometry() {}

    /**
     * A view's box as laid out, within its parent or within the given ancestor, and then its bounds in the root: x, y,
     * width and height of each. It is null if that is no ancestor.
     */
    public static @Nullable List<Double> measure(ViewNode view, @Nullable ViewNode ancestor) {
        double x = 0;
        double y = 0;
        ViewNode within = ancestor == null ? view.parent() : ancestor;
        for (ViewNode at = view; at != within; at = at.parent()) {
            if (at == null) {
                return null;
            }
            x += at.x();
            y += at.y();
        }
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            double[] point = {corner % 2 == 0 ? 0 : view.width(), corner < 2 ? 0 : view.height()};
            for (ViewNode at = view; at != null; at = at.parent()) {
                at.placement().toParent(point);
            }
            left = Math.min(left, point[0]);
            top = Math.min(top, point[1]);
            right = Math.max(right, point[0]);
            bottom = Math.max(bottom, point[1]);
        }
        return List.of(x, y, view.width(), view.height(), left, top, right - left, bottom - top);
    }

    /** A point of the root in a view's own coordinates. */
    static double[] localPoint(ViewNode view, double x, double y) {
        ViewNode parent = view.parent();
        double[] point = parent == null ? new double[] {x, y} : localPoint(parent, x, y);
        view.placement().fromParent(point);
        return point;
    }

    /** The topmost view that takes touches at a point of its parent, or null. It works in the given point. */
    static @Nullable ViewNode hit(ViewNode view, double parentX, double parentY, ViewLayer layer, double[] point) {
        String mode = view.styles().text(Key.POINTER_EVENTS, "auto");
        point[0] = parentX;
        point[1] = parentY;
        if (mode.equals("none")
                || !view.isDisplayed()
                || !view.placement().isShown()
                || !view.placement().fromParent(point)) {
            return null;
        }
        double x = point[0];
        double y = point[1];
        boolean inside = x >= 0 && y >= 0 && x < view.width() && y < view.height();
        boolean reachesChildren =
                !mode.equals("box-only") && (inside || !view.box().clips());
        for (int i = reachesChildren ? view.childCount() - 1 : -1; i >= 0; i--) {
            ViewNode found = hit(view.child(i), x, y, layer, point);
            if (found != null) {
                return found;
            }
        }
        if (mode.equals("box-none") || !(inside || isInSlop(view, x, y))) {
            return null;
        }
        return view.type() == ViewNode.Type.TEXT ? view.ownerOfRun(layer.runAt(view, x, y)) : view;
    }

    private static boolean isInSlop(ViewNode view, double x, double y) {
        return view.styles().object(Key.HIT_SLOP) instanceof double[] slop
                && x >= -slop[0]
                && y >= -slop[1]
                && x < view.width() + slop[2]
                && y < view.height() + slop[3];
    }
}
