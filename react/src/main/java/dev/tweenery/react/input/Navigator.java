package dev.tweenery.react.input;

import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.tree.ViewTree;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds where the focus goes next, and scrolls to keep it in sight. */
final class Navigator {
    /** The share of a scroll view by which an arrow scrolls it, where there is no view to go to. */
    static final double STEP = 0.4;

    /** The room that is left between the focused view and the edge of a scroll view. */
    private static final double MARGIN = 8;

    /** Edges that are this close count as level. */
    private static final double LEVEL = 0.5;

    /** How much more a distance across the direction counts than one along it. */
    private static final double ACROSS = 2;

    private final ViewTree tree;
    private final Supplier<Scrolling> scrolling;

    Navigator(ViewTree tree, Supplier<Scrolling> scrolling) {
        this.tree = tree;
        this.scrolling = scrolling;
    }

    /** The view that follows one within a scope: the same one if it scrolled instead, and null if there is no way on. */
    @Nullable
    ViewNode next(ViewNode from, FocusDirection direction, ViewNode scope) {
        ViewNode named = named(from, direction);
        if (named != null && Focusable.accepts(named) && Focusable.contains(scope, named)) {
            return named;
        }
        return isOrdered(direction)
                ? inOrder(from, direction == FocusDirection.NEXT, scope)
                : onScreen(from, direction, scope);
    }

    /** Where the focus enters a scope. An arrow prefers what is in sight, so that nothing jumps. */
    @Nullable
    ViewNode first(ViewNode scope, FocusDirection direction) {
        List<ViewNode> stops = Focusable.stops(scope);
        stops.removeIf(view -> !Focusable.isReachable(view));
        if (direction == FocusDirection.PREVIOUS) {
            Collections.reverse(stops);
        }
        return stops.stream()
                .filter(view -> isOrdered(direction) || Focusable.showsIn(view, scope))
                .findFirst()
                .orElse(null);
    }

    /** Scrolls each scroll view around a view by as little as shows it. */
    void reveal(ViewNode view) {
        reveal(view, Bounds.of(view));
    }

    /** Does the same for a part of a view. */
    void reveal(ViewNode view, Bounds part) {
        Bounds bounds = part;
        ViewNode child = view;
        for (ViewNode at = view.parent(); at != null; at = at.parent()) {
            bounds = bounds.toParentOf(child);
            if (Focusable.scrolls(at)) {
                boolean horizontal = isHorizontal(at);
                double moved = scrollBy(at, distanceToShow(bounds, at, headerOver(view, at)));
                bounds = bounds.shifted(horizontal ? -moved : 0, horizontal ? 0 : -moved)
                        .clampedTo(Bounds.of(at));
            }
            child = at;
        }
    }

    /** Scrolls the innermost scroll view at or around a view that can go that way, by a share of its size. */
    boolean scroll(ViewNode view, FocusDirection direction, double share) {
        for (ViewNode at = view; at != null; at = at.parent()) {
            if (Focusable.scrolls(at) && step(at, direction, share)) {
                return true;
            }
        }
        return false;
    }

    static boolean isOrdered(FocusDirection direction) {
        return direction == FocusDirection.NEXT || direction == FocusDirection.PREVIOUS;
    }

    private @Nullable ViewNode named(ViewNode from, FocusDirection direction) {
        Key key = switch (direction) {
            case UP -> Key.NEXT_FOCUS_UP;
            case DOWN -> Key.NEXT_FOCUS_DOWN;
            case LEFT -> Key.NEXT_FOCUS_LEFT;
            case RIGHT -> Key.NEXT_FOCUS_RIGHT;
            case NEXT -> Key.NEXT_FOCUS_FORWARD;
            case PREVIOUS -> null;
        };
        return key == null ? null : tree.find((int) from.styles().number(key, 0));
    }

    private @Nullable ViewNode inOrder(ViewNode from, boolean forward, ViewNode scope) {
        List<ViewNode> stops = Focusable.stops(scope);
        List<ViewNode> order =
                stops.contains(from) ? stops : Focusable.all(scope, view -> view == from || stops.contains(view));
        int step = forward ? 1 : -1;
        ViewNode found = null;
        for (int i = order.indexOf(from) + step; found == null && i >= 0 && i < order.size(); i += step) {
            found = Focusable.isReachable(order.get(i)) ? order.get(i) : null;
        }
        // The rows that come next in a long list may not have been rendered yet. Scrolling has them rendered.
        ViewNode list = Focusable.nearest(from, view -> view.styles().flag(Key.VIRTUALIZED, false));
        if (list != null && Focusable.scrolls(list) && (found == null || !isNear(found, list))) {
            boolean horizontal = isHorizontal(list);
            double page = Bounds.of(list).end(horizontal);
            Bounds content = Bounds.within(list.child(0), list);
            int way = horizontal && list.isRightToLeft() ? -step : step;
            double left = way > 0 ? content.end(horizontal) - page : -content.start(horizontal);
            if (left > page && scrollBy(list, way * STEP * page) != 0) {
                return from;
            }
        }
        return found;
    }

    /** Looks in the innermost scroll view first, and leaves it only once it has been scrolled to its end. */
    private @Nullable ViewNode onScreen(ViewNode from, FocusDirection direction, ViewNode scope) {
        Bounds origin = Bounds.inRoot(from);
        for (ViewNode at = from; at != null && at != scope; at = at.parent()) {
            if (Focusable.scrolls(at)) {
                ViewNode found = nearest(from, origin, direction, at);
                if ((found == null || !isNear(found, at)) && step(at, direction, STEP)) {
                    return from;
                }
                if (found != null) {
                    return found;
                }
                origin = origin.clampedTo(Bounds.inRoot(at));
            }
        }
        return nearest(from, origin, direction, scope);
    }

    private static @Nullable ViewNode nearest(ViewNode from, Bounds origin, FocusDirection direction, ViewNode scope) {
        record Candidate(ViewNode view, Bounds bounds) {}
        boolean horizontal = isHorizontal(direction);
        double sign = sign(direction);
        return Focusable.stops(scope).stream()
                .filter(view -> view != from)
                .map(view -> new Candidate(view, Bounds.inRoot(view)))
                .filter(to -> sign * (to.bounds.start(horizontal) - origin.start(horizontal)) > LEVEL
                        && sign * (to.bounds.end(horizontal) - origin.end(horizontal)) > LEVEL)
                // Sideways, a view in the same row always wins. Rows of unequal length must not be jumped over.
                .sorted(Comparator.comparing((Candidate to) -> horizontal && origin.gap(to.bounds, false) > -LEVEL)
                        .thenComparingDouble(to -> distance(origin, to.bounds, horizontal)))
                .map(Candidate::view)
                .filter(view -> Focusable.isReachable(view) && Focusable.showsIn(view, scope))
                .findFirst()
                .orElse(null);
    }

    private static double distance(Bounds from, Bounds to, boolean horizontal) {
        double along = Math.max(0, from.gap(to, horizontal));
        double gap = from.gap(to, !horizontal);
        double across = gap > -LEVEL ? gap + 1 : 0;
        // The middles only settle ties.
        double offCentre = Math.hypot(from.middle(true) - to.middle(true), from.middle(false) - to.middle(false));
        return along + ACROSS * across + offCentre / 1000;
    }

    /** Whether a view is in a scroll view, and at most one screenful out of sight. */
    private static boolean isNear(ViewNode view, ViewNode scroller) {
        boolean horizontal = isHorizontal(scroller);
        Bounds port = Bounds.of(scroller);
        return Focusable.contains(scroller, view)
                && port.gap(Bounds.within(view, scroller), horizontal) <= port.end(horizontal);
    }

    /** The direction is on the screen, where an inverted list runs the other way. */
    private boolean step(ViewNode scroller, FocusDirection direction, double share) {
        boolean sideways = isHorizontal(direction);
        double[] from = Geometry.localPoint(scroller, 0, 0);
        double[] to = Geometry.localPoint(scroller, sideways ? sign(direction) : 0, sideways ? 0 : sign(direction));
        boolean horizontal = isHorizontal(scroller);
        int axis = horizontal ? 0 : 1;
        double along = to[axis] - from[axis];
        double distance = (isPaged(scroller) ? 1 : share) * Bounds.of(scroller).end(horizontal);
        return Math.abs(along) > Math.abs(to[1 - axis] - from[1 - axis])
                && scrollBy(scroller, Math.copySign(distance, along)) != 0;
    }

    private static double distanceToShow(Bounds bounds, ViewNode scroller, double covered) {
        boolean horizontal = isHorizontal(scroller);
        double size = Bounds.of(scroller).end(horizontal);
        if (isPaged(scroller) && size > 0) {
            double offset = offset(scroller);
            return Math.floor((offset + bounds.middle(horizontal)) / size) * size - offset;
        }
        double before = bounds.start(horizontal) - covered;
        double after = bounds.end(horizontal) - size;
        double margin = Math.max(0, Math.min(MARGIN, (before - after) / 2));
        // One that is too large to fit is shown from its start.
        return before < 0 ? before - margin : after > 0 ? Math.min(before, after + margin) : 0;
    }

    /** The height of a sticky header: the nearest child that has moved down from above a view's row, and is painted over it. */
    private static double headerOver(ViewNode view, ViewNode scroller) {
        ViewNode content = scroller.child(0);
        ViewNode row = Focusable.nearest(view, at -> at.parent() == content);
        ViewNode header = null;
        for (int i = content.childCount() - 1; row != null && content.child(i) != row; i--) {
            ViewNode over = content.child(i);
            boolean stuck = over.y() < row.y() && Bounds.within(over, content).start(false) > over.y() + LEVEL;
            header = stuck && (header == null || over.y() > header.y()) ? over : header;
        }
        return header == null || isHorizontal(scroller) ? 0 : header.height();
    }

    /** It jumps, so that the next key starts from what is shown. Gives the distance that it went. */
    private double scrollBy(ViewNode scroller, double distance) {
        double before = offset(scroller);
        if (distance != 0) {
            scrolling.get().scrollBy(scroller, distance);
        }
        return offset(scroller) - before;
    }

    private static double offset(ViewNode scroller) {
        return isHorizontal(scroller) ? scroller.scrollX() : scroller.scrollY();
    }

    private static boolean isPaged(ViewNode scroller) {
        return new SnapPoints(new ScrollAxis(scroller)).arePages();
    }

    private static boolean isHorizontal(ViewNode scroller) {
        return scroller.styles().flag(Key.HORIZONTAL, false);
    }

    private static boolean isHorizontal(FocusDirection direction) {
        return direction == FocusDirection.LEFT || direction == FocusDirection.RIGHT;
    }

    private static double sign(FocusDirection direction) {
        return direction == FocusDirection.LEFT || direction == FocusDirection.UP ? -1 : 1;
    }
}
