package dev.tweenery.react.swing;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.FocusHost;
import dev.tweenery.react.keyboard.KeyPress;
import java.awt.Component;
import java.awt.Container;
import java.awt.FocusTraversalPolicy;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.util.HashMap;
import java.util.Map;
import javax.swing.JComponent;

/** Hands a component's keys to a root, consumes those that it uses, and keeps the two focuses in step. */
final class KeyInput implements KeyListener, FocusListener, FocusHost {
    private final JComponent component;
    private final ReactRoot root;
    /** The name that each key went down with, which Shift may have changed by the time that it comes up. */
    private final Map<Integer, String> names = new HashMap<>();

    private boolean lastPressUsed;
    private boolean hadFocus;

    KeyInput(JComponent component, ReactRoot root) {
        this.component = component;
        this.root = root;
        component.setFocusTraversalKeysEnabled(false);
        component.addKeyListener(this);
        component.addFocusListener(this);
        root.setFocusHost(this);
        if (component.isFocusOwner()) {
            root.focus();
        }
    }

    void detach() {
        component.removeKeyListener(this);
        component.removeFocusListener(this);
        component.setFocusTraversalKeysEnabled(true);
    }

    @Override
    public void keyPressed(KeyEvent event) {
        String name = KeyNames.of(event);
        String before = names.put(event.getExtendedKeyCode(), name);
        if (before != null && !before.equals(name)) {
            root.keyUp(press(before, event));
        }
        lastPressUsed = root.keyDown(press(name, event));
        if (!lastPressUsed && event.getKeyCode() == KeyEvent.VK_TAB && !event.isAltDown() && !event.isMetaDown()) {
            lastPressUsed = passOn(!event.isShiftDown());
        }
        consumeIf(lastPressUsed, event);
    }

    @Override
    public void keyReleased(KeyEvent event) {
        String name = names.remove(event.getExtendedKeyCode());
        consumeIf(name != null && root.keyUp(press(name, event)), event);
    }

    @Override
    public void keyTyped(KeyEvent event) {
        String text = String.valueOf(event.getKeyChar());
        boolean typing = !Character.isISOControl(event.getKeyChar())
                && event.getKeyChar() != KeyEvent.CHAR_UNDEFINED
                && press(text, event).isTyping();
        consumeIf((typing && root.type(text)) || lastPressUsed, event);
    }

    @Override
    public void focusGained(FocusEvent event) {
        switch (event.getCause()) {
            case TRAVERSAL_FORWARD -> root.focus(FocusDirection.NEXT);
            case TRAVERSAL_BACKWARD -> root.focus(FocusDirection.PREVIOUS);
            default -> {
                // If the script took the focus, it stays the script's to give back.
                if (!root.hasFocus()) {
                    root.focus();
                }
            }
        }
    }

    @Override
    public void focusLost(FocusEvent event) {
        names.clear();
        root.keyCancel();
        if (!event.isTemporary()) {
            root.blur();
        }
    }

    @Override
    public void focusChanged() {
        if (root.hasFocus() && !hadFocus) {
            component.requestFocusInWindow();
        }
        hadFocus = root.hasFocus();
    }

    @Override
    public boolean passOn(boolean forward) {
        Container cycle = component.getFocusCycleRootAncestor();
        FocusTraversalPolicy policy = cycle == null ? null : cycle.getFocusTraversalPolicy();
        if (policy == null) {
            return false;
        }
        Component next =
                forward ? policy.getComponentAfter(cycle, component) : policy.getComponentBefore(cycle, component);
        return next != null
                && !next.equals(component)
                && next.requestFocusInWindow(
                        forward ? FocusEvent.Cause.TRAVERSAL_FORWARD : FocusEvent.Cause.TRAVERSAL_BACKWARD);
    }

    private static KeyPress press(String name, KeyEvent event) {
        return new KeyPress(name, event.isShiftDown(), event.isControlDown(), event.isAltDown(), event.isMetaDown());
    }

    private static void consumeIf(boolean used, KeyEvent event) {
        if (used) {
            event.consume();
        }
    }
}
