package dev.tweenery.react.input;

import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.view.ViewLayer;
import org.jspecify.annotations.Nullable;

/** Where views are on the screen, after transforms and scrolling. */
public final class Geometry {
    private Geometry() {}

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
        ViewNode part = reachesChildren && inside ? view.partAt(x, y) : null;
        if (part != null) {
            return part;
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
