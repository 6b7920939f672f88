package dev.tweenery.react.input;

import dev.tweenery.react.tree.ViewNode;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The groups of views, such as a menu and the dialog over it, that the focus has been in, latest first. When the focused
 * view goes, the focus stays in its group if it can, and otherwise returns to where it was in an earlier one.
 */
final class FocusTrail {
    private static final int LONGEST = 64;

    /** The last view to have the focus in a group. Its middle is kept, since a view that has gone cannot be asked. */
    private static final class Visit {
        final ViewNode group;
        final ViewNode view;
        final double[] middle = new double[2];

        Visit(ViewNode group, ViewNode view) {
            this.group = group;
            this.view = view;
            locate();
        }

        void locate() {
            middle[0] = view.width() / 2;
            middle[1] = view.height() / 2;
            for (ViewNode at = view; at != null; at = at.parent()) {
                at.placement().toParent(middle);
            }
        }

        double distanceTo(ViewNode other) {
            Bounds bounds = Bounds.inRoot(other);
            return Math.hypot(bounds.middle(true) - middle[0], bounds.middle(false) - middle[1]);
        }
    }

    private final Deque<Visit> visits = new ArrayDeque<>();

    /** The list that a view is in, or else the least that came with it and has another view to go to. */
    static ViewNode groupOf(ViewNode view) {
        ViewNode list = Focusable.nearest(view, Focusable::scrolls);
        if (list != null) {
            return list;
        }
        ViewNode group = view;
        for (ViewNode at = view.parent(); at != null && cameWith(at, view); at = at.parent()) {
            group = at;
            if (Focusable.stops(at).size() > 1) {
                break;
            }
        }
        return group;
    }

    /** React makes children before their parents, so an ancestor with a lower tag was there already. */
    static boolean cameWith(ViewNode ancestor, ViewNode view) {
        return ancestor.tag() > view.tag();
    }

    /** The focus has jumped to a view, whose group becomes the latest. */
    void enter(ViewNode group, ViewNode view) {
        visits.removeIf(visit -> visit.group == group || !visit.group.isMounted());
        if (visits.size() == LONGEST) {
            visits.removeLast();
        }
        visits.push(new Visit(group, view));
    }

    /** The user has moved the focus to a view of a scope, so the latest group grows to hold it. */
    void move(ViewNode view, ViewNode scope) {
        Visit latest = visits.peek();
        if (latest == null || !Focusable.isLive(latest.group) || !Focusable.contains(scope, latest.group)) {
            enter(scope.parent() == null ? groupOf(view) : scope, view);
        } else {
            visits.pop();
            enter(Objects.requireNonNull(Focusable.nearest(latest.group, at -> Focusable.contains(at, view))), view);
        }
    }

    /** Notes where the focused view is now. */
    void remember() {
        if (!visits.isEmpty()) {
            visits.element().locate();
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
            ViewNode heir = Focusable.contains(scope, visit.group) ? heir(visit, lost) : null;
            if (heir != null) {
                enter(visit.group, heir);
                return heir;
            }
        }
        return null;
    }

    private static @Nullable ViewNode heir(Visit visit, @Nullable ViewNode lost) {
        if (visit.view != lost && Focusable.accepts(visit.view) && Focusable.isVisible(visit.view)) {
            return visit.view;
        }
        return Focusable.stops(visit.group).stream()
                .filter(view -> view != lost && Focusable.isReachable(view))
                .min(Comparator.comparingDouble(visit::distanceTo))
                .orElse(null);
    }
}
