package dev.tweenery.react.paint;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.View;

/** Works out how far views paint, in their own coordinates. Each result lasts until the next call. */
final class Extents {
    private final Plane origin = new Plane();
    private final Planes planes = new Planes();
    private final Bounds own = new Bounds();
    private final Bounds all = new Bounds();

    /** A view's box, shadows and glyphs, without its children. */
    Bounds own(View view) {
        Paragraph paragraph = view.paragraph();
        return own(view, paragraph == null ? 0 : paragraph.overhang());
    }

    /** A view and all that it holds, which is what a layer for them has to cover. */
    Bounds all(View view) {
        all.set(0, 0, 0, 0);
        add(view, origin, 0);
        return all;
    }

    /**
     * Whether all that a view holds keeps clear of its rounded corners and its edges. Glyphs count by their view's box,
     * so the rest of them still needs a rectangular clip.
     */
    boolean staysInside(View view) {
        all.setInside(view);
        return view.paragraph() == null && view.component() == null && childrenAreInside(view, view, origin, 0);
    }

    private void add(View view, Plane plane, int depth) {
        own.set(plane, own(view));
        all.add(own.left(), own.top(), own.right(), own.bottom());
        for (int i = 0, count = view.box().clips() ? 0 : view.childCount(); i < count; i++) {
            View child = view.child(i);
            if (child.isVisible()) {
                add(child, planes.of(child, plane, depth), depth + 1);
            }
        }
    }

    private boolean childrenAreInside(View holder, View view, Plane plane, int depth) {
        for (int i = 0; i < view.childCount(); i++) {
            View child = view.child(i);
            if (child.isVisible()) {
                Plane childPlane = planes.of(child, plane, depth);
                if ((Parts.hasAny(child) && !isInside(holder, own.set(childPlane, own(child, glyphShadows(child)))))
                        || !childrenAreInside(holder, child, childPlane, depth + 1)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isInside(View holder, Bounds bounds) {
        double left = bounds.left() - all.left();
        double top = bounds.top() - all.top();
        double right = all.right() - bounds.right();
        double bottom = all.bottom() - bounds.bottom();
        Box box = holder.box();
        return clearsCorner(left, top, box, Corner.TOP_LEFT)
                && clearsCorner(right, top, box, Corner.TOP_RIGHT)
                && clearsCorner(right, bottom, box, Corner.BOTTOM_RIGHT)
                && clearsCorner(left, bottom, box, Corner.BOTTOM_LEFT);
    }

    /** Whether a point that is so far in from two edges is inside the arc that joins them. */
    private static boolean clearsCorner(double inX, double inY, Box box, Corner corner) {
        double radius = Math.max(box.radiusX(corner), box.radiusY(corner));
        double x = Math.max(0, radius - inX);
        double y = Math.max(0, radius - inY);
        return x * x + y * y <= radius * radius;
    }

    private Bounds own(View view, double margin) {
        double width = view.width();
        double height = view.height();
        own.set(-margin, -margin, width + margin, height + margin);
        Box box = view.box();
        for (int i = 0, count = box.shadowCount(); i < count; i++) {
            Shadow shadow = box.shadow(i);
            if (!shadow.isInset()) {
                double x = shadow.offsetX();
                double y = shadow.offsetY();
                double reach = shadow.reach() + 1;
                own.add(x - reach, y - reach, x + width + reach, y + height + reach);
            }
        }
        return own;
    }

    private static double glyphShadows(View view) {
        Paragraph paragraph = view.paragraph();
        double most = 0;
        for (int i = 0; paragraph != null && i < paragraph.runs().size(); i++) {
            Shadow shadow = paragraph.runs().get(i).shadow();
            if (shadow != null) {
                most = Math.max(
                        most, shadow.reach() + Math.max(Math.abs(shadow.offsetX()), Math.abs(shadow.offsetY())));
            }
        }
        return most;
    }
}
