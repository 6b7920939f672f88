package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.Recognizer;
import dev.tweenery.host.Reorder;
import java.awt.AWTEvent;
import java.awt.KeyEventDispatcher;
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
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** The mouse and the keys of a component whose rows can be reordered. */
final class ReorderInput<K> extends MouseGesture.Source implements Subscription {
    private final JComponent owner;
    private final ReorderRows<K> rows;
    private final KeyEventDispatcher escape = this::cancelOnEscape;
    private final Reorder<K> reorder;
    private final HierarchyListener onHierarchy = event -> SwingAnimator.onEventThread(this::followShowing);

    /** A row with listeners of its own, if only for a tool tip, keeps its events from the owner. */
    private final AWTEventListener onAnyEvent = this::overhear;

    private final List<Step> steps = List.of(
            new Step(KeyEvent.VK_UP, 0, -1),
            new Step(KeyEvent.VK_DOWN, 0, 1),
            new Step(KeyEvent.VK_LEFT, -1, 0),
            new Step(KeyEvent.VK_RIGHT, 1, 0));

    private boolean connected;
    private boolean overhearing;

    ReorderInput(ReorderRows<K> rows, Reorder<K> reorder) {
        this.rows = rows;
        this.reorder = reorder;
        owner = rows.owner;
    }

    Subscription connect() {
        if (owner.getClientProperty(SwingReorder.class) instanceof Subscription old) {
            old.close();
        }
        connected = true;
        owner.putClientProperty(SwingReorder.class, this);
        owner.addMouseListener(this);
        owner.addHierarchyListener(onHierarchy);
        for (Step step : steps) {
            owner.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(step.key, step);
            owner.getActionMap().put(step, step);
        }
        followShowing();
        return this;
    }

    @Override
    public void close() {
        if (connected) {
            connected = false;
            owner.putClientProperty(SwingReorder.class, null);
            owner.removeMouseListener(this);
            owner.removeHierarchyListener(onHierarchy);
            for (Step step : steps) {
                owner.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).remove(step.key);
                owner.getActionMap().remove(step);
            }
            followShowing();
        }
    }

    @Override
    @Nullable
    Recognizer recognizer(MouseEvent press) {
        K row = owner.isEnabled() ? rows.pressedRow(press) : null;
        return row == null ? null : reorder.recognizer(row, false);
    }

    private void overhear(AWTEvent event) {
        if (!(event instanceof MouseEvent mouse)) {
            return;
        }
        if (mouse.getID() == MouseEvent.MOUSE_PRESSED
                && owner.isAncestorOf(mouse.getComponent())
                && recognizer(mouse) != null) {
            MouseGesture.begin(mouse);
        } else if (mouse.getID() == MouseEvent.MOUSE_DRAGGED && owner instanceof JList) {
            intercept(mouse); // Or a list would select whatever the pointer crosses.
        }
    }

    private boolean cancelOnEscape(KeyEvent event) {
        return event.getID() == KeyEvent.KEY_PRESSED && event.getKeyCode() == KeyEvent.VK_ESCAPE && reorder.cancel();
    }

    /** The toolkit holds its listeners strongly, so it has these only while the owner is showing. */
    private void followShowing() {
        boolean wanted = connected && owner.isShowing();
        if (wanted && !overhearing) {
            Toolkit.getDefaultToolkit()
                    .addAWTEventListener(onAnyEvent, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(escape);
        } else if (!wanted && overhearing) {
            Toolkit.getDefaultToolkit().removeAWTEventListener(onAnyEvent);
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(escape);
            withdraw();
            reorder.stop();
        }
        overhearing = wanted;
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
            K row = reorder.isDragging() ? null : rows.focusedRow();
            if (row != null) {
                reorder.step(row, dx, dy);
            }
        }
    }
}
