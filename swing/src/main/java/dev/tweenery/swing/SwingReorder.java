package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Recognizer;
import dev.tweenery.host.Reorder;
import dev.tweenery.motion.Motion;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.ActionEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user reorder a panel's children by dragging them, or with Alt and an arrow key. Escape cancels a drag. The
 * children may lie in a column, a row or a grid, and the scroll pane around them scrolls at its edges.
 *
 * <p>The panel's order changes at the drop, just before the listener is called. Struts and glue stay where they are, and
 * do not count in its indices. While rows are moving, something stands in for the panel's layout manager, so keep your
 * own reference to that.
 */
public final class SwingReorder {
    private SwingReorder() {}

    /** Makes a panel's children reorderable, until the subscription is closed. They glide on a quick spring. */
    public static Subscription install(JComponent panel, ReorderListener listener) {
        return install(panel, Reorder.MOTION, listener);
    }

    /** The same with a motion of your own. It takes the place of any reordering that the panel has. */
    public static Subscription install(JComponent panel, Motion motion, ReorderListener listener) {
        SwingAnimator.checkThread();
        Input input = new Input(panel, new ComponentRows(panel, motion, listener).reorder());
        if (panel.getClientProperty(SwingReorder.class) instanceof Input old) {
            old.close();
        }
        input.connect();
        return input;
    }

    private static final class Input extends MouseGesture.Source implements Subscription {
        private final JComponent panel;
        private final Reorder<Component> reorder;
        private final HierarchyListener onHierarchy = event -> SwingAnimator.onEventThread(this::followShowing);

        /** A row with listeners of its own, if only for a tool tip, keeps its events from the panel. */
        private final AWTEventListener onAnyEvent = this::overhear;

        private final List<Step> steps = List.of(
                new Step(KeyEvent.VK_UP, 0, -1),
                new Step(KeyEvent.VK_DOWN, 0, 1),
                new Step(KeyEvent.VK_LEFT, -1, 0),
                new Step(KeyEvent.VK_RIGHT, 1, 0));

        private boolean connected;
        private boolean overhearing;

        Input(JComponent panel, Reorder<Component> reorder) {
            this.panel = panel;
            this.reorder = reorder;
        }

        void connect() {
            connected = true;
            panel.putClientProperty(SwingReorder.class, this);
            panel.addMouseListener(this);
            panel.addHierarchyListener(onHierarchy);
            for (Step step : steps) {
                panel.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(step.key, step);
                panel.getActionMap().put(step, step);
            }
            followShowing();
        }

        @Override
        public void close() {
            if (connected) {
                connected = false;
                panel.putClientProperty(SwingReorder.class, null);
                panel.removeMouseListener(this);
                panel.removeHierarchyListener(onHierarchy);
                for (Step step : steps) {
                    panel.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
                            .remove(step.key);
                    panel.getActionMap().remove(step);
                }
                followShowing();
            }
        }

        @Override
        @Nullable
        Recognizer recognizer(MouseEvent press) {
            Component row = rowOf(
                    press.getComponent() == panel ? panel.getComponentAt(press.getPoint()) : press.getComponent());
            if (row == null || !panel.isEnabled() || keepsPress(press.getComponent(), row)) {
                return null;
            }
            return reorder.recognizer(row, false);
        }

        private void overhear(AWTEvent event) {
            if (event.getID() == MouseEvent.MOUSE_PRESSED
                    && event instanceof MouseEvent press
                    && recognizer(press) != null) {
                MouseGesture.begin(press);
            }
        }

        /** The toolkit holds its listeners strongly, so it has this one only while the panel is showing. */
        private void followShowing() {
            boolean wanted = connected && panel.isShowing();
            if (wanted && !overhearing) {
                Toolkit.getDefaultToolkit().addAWTEventListener(onAnyEvent, AWTEvent.MOUSE_EVENT_MASK);
            } else if (!wanted && overhearing) {
                Toolkit.getDefaultToolkit().removeAWTEventListener(onAnyEvent);
                withdraw();
                reorder.stop();
            }
            overhearing = wanted;
        }

        private @Nullable Component rowOf(@Nullable Component part) {
            return part == null || panel.equals(part.getParent()) ? part : rowOf(part.getParent());
        }

        /** Controls keep their presses, though a row that is itself a button can be dragged. */
        private boolean keepsPress(Component target, Component row) {
            if (target instanceof AbstractButton) {
                return !target.equals(row) && !row.equals(MotionPanel.around(target));
            }
            return !target.equals(panel)
                    && (target instanceof Scrollable
                            || target instanceof JSlider
                            || target instanceof JScrollBar
                            || target instanceof JComboBox);
        }

        private final class Step extends AbstractAction {
            final KeyStroke key;
            private final int dx;
            private final int dy;

            Step(int code, int dx, int dy) {
                key = KeyStroke.getKeyStroke(code, InputEvent.ALT_DOWN_MASK);
                this.dx = dx;
                this.dy = dy;
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                Component row = rowOf(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
                if (row != null) {
                    reorder.step(row, dx, dy);
                }
            }
        }
    }
}
