package dev.tweenery.react.tree;

import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Side;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Marks the focused view. The ring is an ordinary view after that one's children, so it is painted, moved and faded with
 * it. It lies inside the edge, where no scroll view cuts it off and no neighbour covers it.
 */
public final class FocusRing {
    /** Blue with white inside it, so that one of the two shows on any background. */
    private static final List<Map<String, Object>> BANDS = List.of(band(0xFF0B57D0, 2), band(0xFFFFFFFF, 3));

    private @Nullable ViewNode owner;
    private @Nullable ViewNode ring;

    /** Creates one that is not shown. */
    public FocusRing() {}

    /** Puts it on a view, or on none, and fits it to that view as it is now. */
    public void show(@Nullable ViewNode view) {
        if (view != owner) {
            remove();
            owner = view;
            if (view != null) {
                ring = new ViewNode(view.tree, 0, "View", view, view.place);
                // It is never laid out.
                view.tree.flexbox.free(ring.layout);
                ring.styles().set(Key.POINTER_EVENTS, "none");
                ring.styles().set(Key.BOX_SHADOW, BANDS);
                view.setRing(ring);
            }
        }
        if (view != null && ring != null) {
            fit(view, ring);
        }
    }

    private void remove() {
        if (owner != null && ring != null) {
            owner.setRing(null);
            owner.tree.released(ring);
            ring = null;
        }
    }

    private static void fit(ViewNode view, ViewNode ring) {
        double left = cut(view, Side.LEFT);
        double top = cut(view, Side.TOP);
        double x = left + view.scrollX();
        double y = top + view.scrollY();
        double width = Math.max(0, view.width() - left - cut(view, Side.RIGHT));
        double height = Math.max(0, view.height() - top - cut(view, Side.BOTTOM));
        if (x != ring.x() || y != ring.y() || width != ring.width() || height != ring.height()) {
            ring.layout.x = x;
            ring.layout.y = y;
            ring.layout.width = width;
            ring.layout.height = height;
            ring.placement().invalidate();
        }
        double inset = Math.min(left, top);
        round(ring, Key.BORDER_TOP_LEFT_RADIUS, view.box().radius(Corner.TOP_LEFT) - inset);
        round(ring, Key.BORDER_TOP_RIGHT_RADIUS, view.box().radius(Corner.TOP_RIGHT) - inset);
        round(ring, Key.BORDER_BOTTOM_RIGHT_RADIUS, view.box().radius(Corner.BOTTOM_RIGHT) - inset);
        round(ring, Key.BORDER_BOTTOM_LEFT_RADIUS, view.box().radius(Corner.BOTTOM_LEFT) - inset);
    }

    /** A view that clips does so inside its borders. */
    private static double cut(ViewNode view, Side side) {
        return view.box().clips() ? view.box().borderWidth(side) : 0;
    }

    private static void round(ViewNode ring, Key corner, double radius) {
        ring.styles().setNumber(corner, Math.max(0, radius));
    }

    private static Map<String, Object> band(int color, double width) {
        return Map.of("color", color, "spreadDistance", width, "inset", true);
    }
}
