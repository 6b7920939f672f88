package dev.tweenery.react.input;

import dev.tweenery.react.tree.ViewNode;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The groups of views, such as a menu and the dialog over it, that the focus has been in, latest first. When the focused
 * view goes, the focus stays in its group if it can, and otherwise returns to where it was in an earlier one.
 */
final class FocusTrail {
    private static final int LONGEST = 64;

    /** The last view to have the focus in a group, and where it was then. */
    private record Visit(ViewNode group, ViewNode view, Bounds bounds) {}

    private final Deque<Visit> visits = new ArrayDeque<>();

    /** The smallest part of the tree that came with a view, or is in a list with it, and has another view to go to. */
    static ViewNode groupOf(ViewNode view) {
        ViewNode list = Focusable.nearest(view, Focusable::scrolls);
        if (list != null) {
            return list;
        }
        ViewNode group = view;
        // React makes children before their parents, so an ancestor with a lower tag was there already.
        for (ViewNode at = view.parent(); at != null && at.tag() > view.tag(); at = at.parent()) {
            group = at;
            if (Focusable.stops(at).size() > 1) {
                break;
            }
        }
        return group;
    }

    /** The focus has jumped to a view. That begins a group, unless it is in the latest. */
    void enter(ViewNode group, ViewNode view) {
        Visit latest = visits.peek();
        boolean joins = latest != null && latest.group == group;
        visits.removeIf(visit -> visit.group == group || !visit.group.isMounted());
        if (!joins && visits.size() == LONGEST) {
            visits.removeLast();
        }
        visits.push(new Visit(group, view, Bounds.inRoot(view)));
    }

    /** The user has moved the focus to a view, so the latest group grows to hold it. */
    void move(ViewNode view) {
        Visit latest = visits.peek();
        if (latest == null || !Focusable.isLive(latest.group)) {
            enter(groupOf(view), view);
        } else {
            visits.pop();
            enter(Objects.requireNonNull(Focusable.nearest(latest.group, at -> Focusable.contains(at, view))), view);
        }
    }

    /** Notes where the focused view is now, since it cannot be asked once it has gone. */
    void remember(ViewNode view) {
        if (!visits.isEmpty()) {
            visits.push(new Visit(visits.pop().group, view, Bounds.inRoot(view)));
        }
    }

    @Nullable
    ViewNode latestGroup() {
        return visits.isEmpty() ? null : visits.element().group;
    }

    @Nullable
    ViewNode latestView() {
        return visits.isEmpty() ? null : visits.element().view;
    }

    /** Forgets the latest group. */
    void leave() {
        visits.poll();
    }

    void clear() {
        visits.clear();
    }

    /** The view of a scope that takes over, whose group becomes the latest, or null if no group has any left. */
    @Nullable
    ViewNode resume(ViewNode scope, @Nullable ViewNode lost) {
        for (Visit visit : visits) {
            ViewNode heir = heir(visit, scope, lost);
            if (heir != null) {
                enter(visit.group, heir);
                return heir;
            }
        }
        return null;
    }

    private static @Nullable ViewNode heir(Visit visit, ViewNode scope, @Nullable ViewNode lost) {
        if (visit.view != lost
                && Focusable.accepts(visit.view)
                && Focusable.contains(scope, visit.view)
                && Focusable.isVisible(visit.view)) {
            return visit.view;
        }
        List<ViewNode> stops = Focusable.stops(visit.group);
        return stops.stream()
                .filter(view -> Focusable.contains(scope, view) && Focusable.isReachable(view))
                .min(Comparator.comparingDouble(view -> distance(Bounds.inRoot(view), visit.bounds)))
                .orElse(null);
    }

    private static double distance(Bounds a, Bounds b) {
        return Math.hypot(a.middle(true) - b.middle(true), a.middle(false) - b.middle(false));
    }
}
