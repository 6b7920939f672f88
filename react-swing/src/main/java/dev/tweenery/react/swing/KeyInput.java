package dev.tweenery.react.swing;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.FocusHost;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Component;
import java.awt.Container;
import java.awt.FocusTraversalPolicy;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Hands a component's keys to a root, consumes those that it uses, and keeps the two focuses in step. The root gets the
 * focus by Tab or because it was asked for, and not merely because Swing had to put the focus somewhere.
 */
final class KeyInput implements KeyListener, FocusListener, FocusHost {
    private final JComponent component;
    private final Runnable onFocusChange;
    /** The name that each key went down with, which Shift may have changed by the time that it comes up. */
    private final Map<Integer, String> names = new HashMap<>();

    private @Nullable ReactRoot root;
    /** Where the focus goes back to when the root has done with it. */
    private WeakReference<@Nullable Component> former = new WeakReference<>(null);

    private boolean asked;
    private boolean hadFocus;
    private boolean lastPressUsed;

    KeyInput(JComponent component, Runnable onFocusChange) {
        this.component = component;
        this.onFocusChange = onFocusChange;
        component.setFocusable(true);
        component.setFocusTraversalKeysEnabled(false);
        component.addKeyListener(this);
        component.addFocusListener(this);
    }

    void attach(ReactRoot started) {
        root = started;
        started.setFocusHost(this);
        if (asked && component.isFocusOwner()) {
            started.focus();
        }
    }

    void detach() {
        root = null;
        hadFocus = false;
        names.clear();
    }

    /** The application wants the component to have the focus. */
    void asked() {
        asked = true;
        if (root != null && component.isFocusOwner()) {
            root.focus();
        }
    }

    @Override
    public void keyPressed(KeyEvent event) {
        String name = KeyNames.of(event);
        String before = names.put(event.getExtendedKeyCode(), name);
        if (root != null && before != null && !before.equals(name)) {
            root.keyUp(press(before, event));
        }
        lastPressUsed = root != null && !event.isConsumed() && root.keyDown(press(name, event));
        if (!lastPressUsed && event.getKeyCode() == KeyEvent.VK_TAB && !event.isAltDown() && !event.isMetaDown()) {
            lastPressUsed = tab(!event.isShiftDown(), event.isControlDown());
        }
        consumeIf(lastPressUsed, event);
    }

    @Override
    public void keyReleased(KeyEvent event) {
        String name = names.remove(event.getExtendedKeyCode());
        consumeIf(root != null && name != null && root.keyUp(press(name, event)), event);
    }

    @Override
    public void keyTyped(KeyEvent event) {
        String text = String.valueOf(event.getKeyChar());
        boolean typing = !Character.isISOControl(event.getKeyChar())
                && event.getKeyChar() != KeyEvent.CHAR_UNDEFINED
                && press(text, event).isTyping();
        consumeIf((root != null && typing && root.type(text)) || lastPressUsed, event);
    }

    @Override
    public void focusGained(FocusEvent event) {
        // A caret shows or hides in it.
        SwingAnimator.of(component).scheduler().requestFrame();
        boolean forward = event.getCause() == FocusEvent.Cause.TRAVERSAL_FORWARD;
        Component opposite = event.getOppositeComponent();
        if (opposite != null && event.getCause() != FocusEvent.Cause.ACTIVATION) {
            former = new WeakReference<>(opposite);
        }
        if (forward || event.getCause() == FocusEvent.Cause.TRAVERSAL_BACKWARD) {
            // Panels with nothing to focus could hand it round for ever.
            if (!enter(forward) && !(neighbour(component, forward) instanceof ReactPanel)) {
                passOn(forward);
            }
        } else if (asked && root != null) {
            root.focus();
        } else if (!asked && (root == null || !root.hasFocus())) {
            decline();
        }
    }

    @Override
    public void focusLost(FocusEvent event) {
        SwingAnimator.of(component).scheduler().requestFrame();
        names.clear();
        asked &= event.isTemporary();
        if (root != null) {
            root.keyCancel();
            if (!event.isTemporary()) {
                root.blur();
            }
        }
    }

    @Override
    public void focusChanged() {
        boolean hasFocus = root != null && root.hasFocus();
        Component back = former.get();
        if (hasFocus && !component.isFocusOwner()) {
            component.requestFocusInWindow(FocusEvent.Cause.UNKNOWN);
        } else if (!hasFocus && hadFocus) {
            asked = false;
            if (back != null && component.isFocusOwner()) {
                back.requestFocusInWindow();
            }
        }
        hadFocus = hasFocus;
        onFocusChange.run();
    }

    @Override
    public boolean isActive() {
        return component.isFocusOwner();
    }

    @Override
    public boolean passOn(boolean forward) {
        Component next = neighbour(component, forward);
        return next != null
                && next.requestFocusInWindow(
                        forward ? FocusEvent.Cause.TRAVERSAL_FORWARD : FocusEvent.Cause.TRAVERSAL_BACKWARD);
    }

    /** Gives the focus to what would have had it without the panels. */
    private void decline() {
        Set<Component> passed = new HashSet<>();
        Component next = neighbour(component, true);
        while (next instanceof ReactPanel && passed.add(next)) {
            next = neighbour(next, true);
        }
        if (next != null && !(next instanceof ReactPanel)) {
            next.requestFocusInWindow();
        }
    }

    /** What Tab goes to from somewhere, or null if that is the component itself. */
    private @Nullable Component neighbour(Component from, boolean forward) {
        Container cycle = from.getFocusCycleRootAncestor();
        FocusTraversalPolicy policy = cycle == null ? null : cycle.getFocusTraversalPolicy();
        if (policy == null) {
            return null;
        }
        Component next = forward ? policy.getComponentAfter(cycle, from) : policy.getComponentBefore(cycle, from);
        return component.equals(next) ? null : next;
    }

    /** A Tab that the root has not used either enters it or goes on. With Control it always goes on, as in a table. */
    private boolean tab(boolean forward, boolean leaves) {
        return (!leaves && root != null && !root.hasFocus() && enter(forward)) || passOn(forward);
    }

    /** Says whether the root has a view to take the focus. If it has none, Tab does not stop at it. */
    private boolean enter(boolean forward) {
        if (root == null) {
            return false;
        }
        root.focus(forward ? FocusDirection.NEXT : FocusDirection.PREVIOUS);
        return root.focusedView() != null;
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
