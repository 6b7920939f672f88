package dev.tweenery.swing;

import java.util.Locale;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleSelection;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Leaves a {@link MotionPanel} out of the accessible tree. Seen from above, the panel has its content's context. Seen from
 * below, the content's holder has the context of the panel's parent.
 */
final class AccessibleBypass {
    private final JComponent panel;
    private final JComponent content;

    /** A parent that the content was given by hand, such as the page of a tabbed pane. */
    private @Nullable Accessible givenParent;

    AccessibleBypass(JComponent panel, JComponent content) {
        this.panel = panel;
        this.content = content;
    }

    /** The panel's context, or null if the content has none. */
    @Nullable
    AccessibleContext fromAbove() {
        AccessibleContext context = content.getAccessibleContext();
        Accessible parent = context == null ? null : context.getAccessibleParent();
        if (context != null
                && parent != null
                && panel.isAncestorOf(content)
                && !(parent instanceof Projection.Holder)) {
            givenParent = parent;
            context.setAccessibleParent(null);
        }
        return context;
    }

    /** The holder's context, or null if the panel's parent has none. */
    @Nullable
    AccessibleContext fromBelow() {
        Accessible parent = givenParent;
        if (parent == null && panel.getParent() instanceof Accessible container) {
            parent = container;
        }
        AccessibleContext context = parent == null ? null : parent.getAccessibleContext();
        // AWT finds a component's index by looking for it among its parent's children, with the tree locked.
        return context != null && Thread.holdsLock(panel.getTreeLock()) ? new WithContent(context) : context;
    }

    /** The content has left the panel. */
    void restore() {
        if (givenParent != null) {
            content.getAccessibleContext().setAccessibleParent(givenParent);
        }
    }

    /** The parent's context, with the content in the panel's place. */
    private final class WithContent extends AccessibleContext {
        private final AccessibleContext real;

        WithContent(AccessibleContext real) {
            this.real = real;
        }

        @Override
        public @Nullable Accessible getAccessibleChild(int index) {
            Accessible child = real.getAccessibleChild(index);
            return panel.equals(child) && content instanceof Accessible inside ? inside : child;
        }

        @Override
        public int getAccessibleChildrenCount() {
            return real.getAccessibleChildrenCount();
        }

        @Override
        public @Nullable String getAccessibleName() {
            return real.getAccessibleName();
        }

        @Override
        public @Nullable Accessible getAccessibleParent() {
            return real.getAccessibleParent();
        }

        @Override
        public AccessibleRole getAccessibleRole() {
            return real.getAccessibleRole();
        }

        @Override
        public AccessibleStateSet getAccessibleStateSet() {
            return real.getAccessibleStateSet();
        }

        @Override
        public @Nullable AccessibleSelection getAccessibleSelection() {
            return real.getAccessibleSelection();
        }

        @Override
        public int getAccessibleIndexInParent() {
            return real.getAccessibleIndexInParent();
        }

        @Override
        public Locale getLocale() {
            return real.getLocale();
        }
    }
}
