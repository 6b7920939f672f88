package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.TabSwitch;
import dev.tweenery.motion.Motion;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import java.awt.event.ContainerListener;
import java.beans.PropertyChangeListener;
import java.util.Objects;
import javax.swing.JTabbedPane;
import javax.swing.event.ChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * Animates a tabbed pane's content whenever another tab is selected. The pane and its components are left as they are, so
 * the new tab has the focus, the mouse and the keys at once. Installing one replaces any that the pane has.
 */
public final class SwingTabTransition implements Subscription {
    private final JTabbedPane pane;
    private final TabCover cover;
    private final TabSwitch<Component> pages;
    private final ChangeListener onSelection = event -> selectionChanged();
    private final PropertyChangeListener onTheme;
    private final ContainerListener onContent = new ContentListener();
    private @Nullable Component shown;
    private int shownIndex;

    private SwingTabTransition(JTabbedPane pane, Motion motion, double distance) {
        SwingAnimator.checkThread();
        this.pane = Objects.requireNonNull(pane, "pane");
        cover = new TabCover(pane);
        pages = new TabSwitch<>(initial -> SwingAnimator.of(pane).value(initial), motion, distance, cover);
        onTheme = event -> pages.finish();
        if (pane.getClientProperty(SwingTabTransition.class) instanceof SwingTabTransition old) {
            old.close();
        }
        pane.putClientProperty(SwingTabTransition.class, this);
        pane.addChangeListener(onSelection);
        pane.addPropertyChangeListener("UI", onTheme);
        pane.addContainerListener(onContent);
        remember();
    }

    /** Makes the content slide in the direction of the change, on a smooth spring. */
    public static SwingTabTransition install(JTabbedPane pane) {
        return install(pane, TabSwitch.DEFAULT_MOTION);
    }

    /** Makes the content fade and slide a short way in the direction of the change, along the row or column of tabs. */
    public static SwingTabTransition install(JTabbedPane pane, Motion motion) {
        return new SwingTabTransition(pane, motion, TabSwitch.SLIDE);
    }

    /** Makes the content fade where it is. */
    public static SwingTabTransition installFading(JTabbedPane pane, Motion motion) {
        return new SwingTabTransition(pane, motion, 0);
    }

    /** Ends any change, and leaves the pane as it was. */
    @Override
    public void close() {
        pane.removeChangeListener(onSelection);
        pane.removePropertyChangeListener("UI", onTheme);
        pane.removeContainerListener(onContent);
        if (equals(pane.getClientProperty(SwingTabTransition.class))) {
            pane.putClientProperty(SwingTabTransition.class, null);
        }
        pages.finish();
    }

    private void selectionChanged() {
        Component old = shown;
        int oldIndex = shownIndex;
        remember();
        Component next = shown;
        if (Objects.equals(old, next)) {
            return; // Only its index has changed.
        }
        if (!EventQueue.isDispatchThread()) {
            EventQueue.invokeLater(pages::finish);
        } else if (old == null || next == null || old.getBounds().isEmpty() || !pane.isShowing()) {
            pages.finish();
        } else {
            int sign = TabSwitch.isForward(pane.indexOfComponent(old), oldIndex, shownIndex) ? 1 : -1;
            int across = pane.getComponentOrientation().isLeftToRight() ? sign : -sign;
            boolean column = pane.getTabPlacement() == JTabbedPane.LEFT || pane.getTabPlacement() == JTabbedPane.RIGHT;
            cover.freeze(old);
            pages.change(old, next, column ? 0 : across, column ? sign : 0);
        }
    }

    private void remember() {
        shownIndex = pane.getSelectedIndex();
        shown = shownIndex < pane.getTabCount() ? pane.getSelectedComponent() : null;
    }

    /** Giving the selected tab another component is no change of selection. */
    private final class ContentListener extends ContainerAdapter {
        @Override
        public void componentAdded(ContainerEvent event) {
            if (shown == null || !pane.equals(shown.getParent())) {
                remember();
            }
        }
    }
}
