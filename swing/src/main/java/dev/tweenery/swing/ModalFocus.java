package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Keeps the focus, the keys and the default button inside an open {@link ModalLayer}, and gives them back. */
final class ModalFocus implements KeyEventDispatcher, PropertyChangeListener {
    private static final String FOCUS_OWNER = "focusOwner";

    private final ModalLayer layer;
    private final @Nullable JButton defaultButton;
    private @Nullable JRootPane root;
    private @Nullable Component earlierFocus;
    private @Nullable JButton earlierButton;
    private boolean listening;

    ModalFocus(ModalLayer layer, @Nullable JButton defaultButton) {
        this.layer = layer;
        this.defaultButton = defaultButton;
    }

    /** Notes what to give back. That comes before the content is added, since an option pane sets the button then. */
    void remember(JRootPane pane) {
        root = pane;
        Window window = SwingUtilities.getWindowAncestor(pane);
        Component focused = window == null ? null : window.getMostRecentFocusOwner();
        earlierFocus = isInside(focused) ? null : focused;
        earlierButton = pane.getDefaultButton();
    }

    void hold(JRootPane pane) {
        if (root == null) {
            remember(pane);
        }
        if (defaultButton != null || !isInside(pane.getDefaultButton())) {
            pane.setDefaultButton(defaultButton);
        }
        focusInside();
    }

    void release() {
        JRootPane pane = root;
        if (pane == null) {
            return;
        }
        ModalLayer above = openLayerAbove();
        if (above != null) {
            above.focus.earlierFocus = earlierFocus;
            above.focus.earlierButton = earlierButton;
        } else {
            pane.setDefaultButton(earlierButton);
            if (earlierFocus == null || !earlierFocus.requestFocusInWindow()) {
                pane.getContentPane().transferFocus();
            }
        }
        root = null;
        earlierFocus = null;
        earlierButton = null;
    }

    /** The focus manager outlives every window, so it is listened to only while the layer is showing. */
    void refresh() {
        if (listening == layer.isShowing()) {
            return;
        }
        listening = !listening;
        KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        if (listening) {
            manager.addKeyEventDispatcher(this);
            manager.addPropertyChangeListener(FOCUS_OWNER, this);
        } else {
            manager.removeKeyEventDispatcher(this);
            manager.removePropertyChangeListener(FOCUS_OWNER, this);
        }
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        Component target = event.getComponent();
        return layer.model.isOpen() ? isBehind(target) : isInside(target);
    }

    @Override
    public void propertyChange(PropertyChangeEvent event) {
        if (event.getNewValue() instanceof Component focused && isBehind(focused)) {
            focusInside();
        }
    }

    /** Acts on a key that the focused component has left, and says whether the window must be kept from it. */
    boolean takeKey(KeyStroke stroke, KeyEvent event) {
        if (runShortcut(layer, stroke, event)) {
            return true;
        }
        boolean plain = event.getID() == KeyEvent.KEY_PRESSED && event.getModifiersEx() == 0;
        JButton button = root == null ? null : root.getDefaultButton();
        if (plain && event.getKeyCode() == KeyEvent.VK_ESCAPE) {
            layer.model.dismiss();
        } else if (plain && event.getKeyCode() == KeyEvent.VK_ENTER && button != null && isInside(button)) {
            button.doClick(0);
        }
        // Windows closes a window, and opens its menu, only if these keys are left unconsumed.
        return !(event.isAltDown()
                && (event.getKeyCode() == KeyEvent.VK_F4 || event.getKeyCode() == KeyEvent.VK_SPACE));
    }

    /** Swing looks for mnemonics and other window-wide keys in the whole window, so the layer looks for its own. */
    private static boolean runShortcut(Container parent, KeyStroke stroke, KeyEvent event) {
        for (Component child : parent.getComponents()) {
            if (child instanceof JComponent part && part.isVisible()) {
                if (part.isEnabled() && part.getConditionForKeyStroke(stroke) != JComponent.UNDEFINED_CONDITION) {
                    Object name =
                            part.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).get(stroke);
                    Action action = name == null ? null : part.getActionMap().get(name);
                    if (action != null
                            && SwingUtilities.notifyAction(action, stroke, event, part, event.getModifiersEx())) {
                        return true;
                    }
                }
                if (runShortcut(part, stroke, event)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void focusInside() {
        // Swing's policy cannot put components in order outside a window, and a driven root pane shows without one.
        boolean inWindow = layer.isShowing() && SwingUtilities.getWindowAncestor(layer) != null;
        Component first = inWindow ? layer.getFocusTraversalPolicy().getDefaultComponent(layer) : null;
        (first == null ? layer : first).requestFocusInWindow();
    }

    private boolean isInside(@Nullable Component component) {
        return component != null && SwingUtilities.isDescendingFrom(component, layer);
    }

    private boolean isBehind(Component component) {
        JRootPane pane = root;
        if (pane == null || isInside(component) || openLayerAbove() != null) {
            return false;
        }
        // An open menu lends the focus to the root pane, and may hold components of its own.
        boolean inMenu = MenuSelectionManager.defaultManager().getSelectedPath().length > 0
                && (component instanceof JRootPane
                        || SwingUtilities.getAncestorOfClass(JPopupMenu.class, component) != null);
        return !inMenu && (SwingUtilities.isDescendingFrom(component, pane) || component.equals(pane.getParent()));
    }

    /** The nearest, which took the focus from this one. */
    @Nullable
    ModalLayer openLayerAbove() {
        Container pane = layer.getParent();
        for (int i = pane == null ? -1 : pane.getComponentZOrder(layer) - 1; pane != null && i >= 0; i--) {
            if (pane.getComponent(i) instanceof ModalLayer other && other.model.isOpen()) {
                return other;
            }
        }
        return null;
    }
}
