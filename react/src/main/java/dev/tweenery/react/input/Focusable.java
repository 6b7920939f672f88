package dev.tweenery.react.input;

import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which views can have the focus. */
final class Focusable {
    /** As on the web, positive indices come first. */
    private static final Comparator<ViewNode> BY_TAB_INDEX =
            Comparator.comparingDouble(view -> tabIndex(view) > 0 ? tabIndex(view) : Double.POSITIVE_INFINITY);

    private Focusable() {}

    /** Whether a view may be given the focus. It need not be in sight yet, as when it is fading or sliding in. */
    static boolean accepts(ViewNode view) {
        return wantsFocus(view) && isLive(view);
    }

    /** Whether a view is in the tree and displayed, and has not been put out of use by a view around it. */
    static boolean isLive(ViewNode view) {
        // A field for a code is often kept from the pointer, and focused by the boxes that show it.
        boolean needsPointer = view.keyTarget() == null;
        for (ViewNode at = view; at != null; at = at.parent()) {
            if (isShutOff(at, needsPointer)) {
                return false;
            }
        }
        return view.isMounted();
    }

    /** Whether neither it nor any view around it is transparent or scaled to nothing. */
    static boolean isVisible(ViewNode view) {
        for (ViewNode at = view; at != null; at = at.parent()) {
            if (!at.isVisible()) {
                return false;
            }
        }
        return true;
    }

    /** Whether it is visible and on the screen, or scrolling could bring it there. */
    static boolean isReachable(ViewNode view) {
        return isVisible(view) && survivesClips(view, null, true);
    }

    /** The same, and with no allocation unless its middle has been cut off. It works in the given point. */
    static boolean isReachable(ViewNode view, double[] point) {
        ViewNode child = view;
        for (ViewNode at = view.parent(); at != null; at = at.parent()) {
            if (child == view || scrolls(child)) {
                point[0] = child.width() / 2;
                point[1] = child.height() / 2;
            }
            child.placement().toParent(point);
            boolean inside = point[0] > 0 && point[1] > 0 && point[0] < at.width() && point[1] < at.height();
            if (!inside && !scrolls(at) && (at.box().clips() || at.parent() == null)) {
                return isReachable(view);
            }
            child = at;
        }
        return isVisible(view);
    }

    /** Whether some of it shows through the views that lie between it and an ancestor, as they are scrolled now. */
    static boolean showsIn(ViewNode view, ViewNode ancestor) {
        return survivesClips(view, ancestor, false);
    }

    /** The views within one that accept the focus and that keys may move it to, in the order of Tab. */
    static List<ViewNode> stops(ViewNode scope) {
        List<ViewNode> found = all(scope, view -> wantsFocus(view) && tabIndex(view) >= 0);
        found.sort(BY_TAB_INDEX);
        return found;
    }

    /** The live views within one that pass a test, as they are written. */
    static List<ViewNode> all(ViewNode scope, Predicate<ViewNode> test) {
        List<ViewNode> found = new ArrayList<>();
        if (isLive(scope)) {
            collect(scope, test, found);
        }
        return found;
    }

    /** A view, or the nearest one around it, that passes a test. */
    static @Nullable ViewNode nearest(@Nullable ViewNode view, Predicate<ViewNode> test) {
        ViewNode at = view;
        while (at != null && !test.test(at)) {
            at = at.parent();
        }
        return at;
    }

    static boolean contains(ViewNode outer, @Nullable ViewNode inner) {
        ViewNode at = inner;
        while (at != null && at != outer) {
            at = at.parent();
        }
        return at != null;
    }

    static boolean scrolls(ViewNode view) {
        return view.type() == ViewNode.Type.SCROLL_VIEW && view.styles().flag(Key.SCROLL_ENABLED, true);
    }

    private static void collect(ViewNode view, Predicate<ViewNode> test, List<ViewNode> found) {
        if (isShutOff(view, true)) {
            return;
        }
        if (test.test(view)) {
            found.add(view);
        }
        if (view.type() != ViewNode.Type.TEXT) {
            view.written().forEach(child -> collect(child, test, found));
        }
    }

    private static boolean survivesClips(ViewNode view, @Nullable ViewNode ancestor, boolean mayScroll) {
        Bounds bounds = Bounds.of(view);
        ViewNode child = view;
        for (ViewNode at = view.parent(); at != null && at != ancestor; at = at.parent()) {
            bounds = bounds.toParentOf(child);
            if (mayScroll && scrolls(at)) {
                bounds = Bounds.of(at);
            } else if (at.box().clips() || at.parent() == null) {
                if (!bounds.overlaps(Bounds.of(at))) {
                    return false;
                }
                bounds = bounds.clampedTo(Bounds.of(at));
            }
            child = at;
        }
        return true;
    }

    private static boolean wantsFocus(ViewNode view) {
        boolean byNature = view.keyTarget() != null || view.styles().flag(Key.ON_PRESS, false);
        return view.styles().flag(Key.FOCUSABLE, byNature) && !view.styles().flag(Key.DISABLED, false);
    }

    /** What the pointer or a screen reader may not reach, such as a screen under the top one, keys may not either. */
    private static boolean isShutOff(ViewNode view, boolean needsPointer) {
        return !view.isDisplayed()
                || view.styles().flag(Key.INERT, false)
                || (needsPointer && view.styles().text(Key.POINTER_EVENTS, "").equals("none"));
    }

    private static double tabIndex(ViewNode view) {
        return view.styles().number(Key.TAB_INDEX, 0);
    }
}
