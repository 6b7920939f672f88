package dev.tweenery.react.swing;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.view.Semantics;
import dev.tweenery.react.view.Semantics.State;
import dev.tweenery.react.view.View;
import java.awt.EventQueue;
import java.awt.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleComponent;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * The views of a panel that mean something to a screen reader, without those that only arrange them. It costs nothing
 * until it is first read, and from then on announces what changes.
 */
final class AccessibleOutline {
    final JComponent panel;
    private final Supplier<Optional<ReactRoot>> root;
    private Map<View, AccessibleView> elements = new HashMap<>();
    private List<Accessible> top = List.of();
    private @Nullable AccessibleView focused;
    private boolean read;
    private boolean stale = true;

    AccessibleOutline(JComponent panel, Supplier<Optional<ReactRoot>> root) {
        this.panel = panel;
        this.root = root;
    }

    static @Nullable Accessible child(List<Accessible> children, int index) {
        return index >= 0 && index < children.size() ? children.get(index) : null;
    }

    /** The topmost child at a point of its parent. */
    static @Nullable Accessible childAt(List<Accessible> children, Point point) {
        for (int i = children.size() - 1; i >= 0; i--) {
            AccessibleComponent child = children.get(i).getAccessibleContext().getAccessibleComponent();
            if (child != null && child.getBounds().contains(point)) {
                return children.get(i);
            }
        }
        return null;
    }

    /** The panel's children. */
    List<Accessible> top() {
        refresh();
        return top;
    }

    /** The views or the focus have changed. */
    void changed() {
        if (read && !stale) {
            EventQueue.invokeLater(this::refresh);
        }
        stale = true;
    }

    boolean perform(View view, String action) {
        return root.get().filter(running -> running.perform(view, action)).isPresent();
    }

    boolean isFocused(View view) {
        return view.equals(root.get().map(ReactRoot::focusedView).orElse(null));
    }

    /** Catches up with the views. Listeners are told only once all is in place, since they read it at once. */
    void refresh() {
        read = true;
        if (!stale || !EventQueue.isDispatchThread()) {
            return;
        }
        stale = false;
        Map<View, AccessibleView> known = elements;
        elements = new HashMap<>();
        List<Accessible> before = top;
        List<Accessible> found = new ArrayList<>();
        root.get()
                .map(ReactRoot::view)
                .ifPresent(view -> collect(scope(view, view), (Accessible) panel, false, known, found));
        top = found;
        AccessibleView wasFocused = focused;
        AccessibleView nowFocused =
                root.get().map(ReactRoot::focusedView).map(elements::get).orElse(null);
        focused = nowFocused;

        AccessibleContext context = panel.getAccessibleContext();
        announceChildren(context, before, found);
        List.copyOf(elements.values()).forEach(AccessibleView::announce);
        if (nowFocused != wasFocused) {
            context.firePropertyChange(AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, wasFocused, nowFocused);
        }
    }

    static void announceChildren(AccessibleContext parent, List<Accessible> before, List<Accessible> after) {
        if (!before.equals(after)) {
            parent.firePropertyChange(AccessibleContext.ACCESSIBLE_INVALIDATE_CHILDREN, null, parent);
        }
    }

    static boolean isRead(View view) {
        Semantics semantics = view.semantics();
        return view.isVisible() && (semantics == null || !semantics.states().contains(State.HIDDEN));
    }

    /** The topmost modal view, since nothing outside that is read. */
    private static View scope(View view, View fallback) {
        Semantics semantics = view.semantics();
        View found = semantics != null && semantics.states().contains(State.MODAL) ? view : fallback;
        for (int i = 0; i < view.childCount(); i++) {
            found = isRead(view.child(i)) ? scope(view.child(i), found) : found;
        }
        return found;
    }

    private void collect(
            View view, Accessible parent, boolean inWhole, Map<View, AccessibleView> known, List<Accessible> siblings) {
        if (!isRead(view)) {
            return;
        }
        if (view.component() instanceof Accessible own) {
            own.getAccessibleContext().setAccessibleParent(parent);
            siblings.add(own);
        }
        if (!Roles.isElement(view, inWhole)) {
            for (int i = 0; i < view.childCount(); i++) {
                collect(view.child(i), parent, inWhole, known, siblings);
            }
            return;
        }
        AccessibleView element = known.containsKey(view) ? known.get(view) : new AccessibleView(this, view);
        List<Accessible> children = new ArrayList<>();
        elements.put(view, element);
        // The children of a field only paint its text.
        for (int i = 0; view.editableText() == null && i < view.childCount(); i++) {
            collect(view.child(i), element, inWhole || Roles.isWhole(view), known, children);
        }
        element.place(parent, siblings.size(), children);
        siblings.add(element);
    }
}
