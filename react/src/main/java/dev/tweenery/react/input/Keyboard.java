package dev.tweenery.react.input;

import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.script.Script;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.KeyTarget;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.view.Semantics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides what each key does. The host needs to know at once whether a key is used, so that depends only on what the
 * script has rendered, and never on what a handler answers.
 */
public final class Keyboard {
    /** The share of a scroll view that the page keys move it by. */
    private static final double PAGE = 0.9;

    /** A key that is down: whether the root used it, and the view whose handlers heard of it. */
    private record Held(boolean used, @Nullable ViewNode listener, boolean bubbles) {}

    private final Focus focus;
    private final Supplier<Script> script;
    private final Map<String, Held> held = new HashMap<>();
    private @Nullable ViewNode pressed;
    private String pressingKey = "";
    private boolean backHandled;

    /** Creates the keyboard of a root. */
    public Keyboard(Focus focus, Supplier<Script> script) {
        this.focus = focus;
        this.script = script;
    }

    /** Says whether the root uses a key. One that is down already is repeating, and stays with whoever had it. */
    public boolean down(KeyPress key) {
        Held first = held.get(identity(key));
        if (!focus.isActive() || (first != null && !first.used && first.listener == null)) {
            held.putIfAbsent(identity(key), new Held(false, null, false));
            return first != null && first.used;
        }
        boolean repeat = first != null;
        boolean mayUse = first == null || first.used;
        ViewNode listener = listener();
        KeyTarget content = content();
        boolean typed = mayUse && content != null && (content.keyDown(key) || key.isTyping());
        boolean claimed = typed || isClaimed(listener, key);
        // What is typed into a field is no business of the shortcuts around it.
        send("onKeyDown", listener, key, repeat, !typed, claimed);
        boolean used = mayUse && (claimed || act(key, repeat));
        held.putIfAbsent(identity(key), new Held(used, listener, !typed));
        if (used && !typed) {
            focus.usedKeys();
        }
        return first == null ? used : first.used;
    }

    /** Says whether the root used the press that this ends. */
    public boolean up(KeyPress key) {
        Held first = held.remove(identity(key));
        if (first == null) {
            return false;
        }
        send("onKeyUp", first.listener, key, false, first.bubbles, true);
        if (identity(key).equals(pressingKey)) {
            endPress("End");
        }
        return first.used;
    }

    /** Whether the key of this name is held. */
    public boolean isDown(String name) {
        return held.containsKey(name);
    }

    /** Says whether a text field took the text. */
    public boolean type(String text) {
        KeyTarget content = content();
        return content != null && !text.isEmpty() && content.type(text);
    }

    /** Asks the modal view to close, or else the script's back handlers to act, and says whether there was either. */
    public boolean back() {
        ViewNode modal = focus.modal();
        if (modal != null && modal.styles().flag(Key.ON_REQUEST_CLOSE, false)) {
            script.get().send("event", modal.tag(), "onRequestClose", Map.of());
            return true;
        }
        if (backHandled) {
            script.get().send("back");
        }
        return backHandled;
    }

    /** Has the script open the menu of a view at a point of the root, and says whether the view has one. */
    public boolean contextMenu(@Nullable ViewNode view, double x, double y) {
        if (view == null || Focusable.nearest(view, at -> at.styles().flag(Key.ON_CONTEXT_MENU, false)) == null) {
            return false;
        }
        script.get().send("contextMenu", place(view, x, y));
        return true;
    }

    /** Does one of the actions that a view offers to screen readers, and says whether it could. */
    public boolean perform(ViewNode view, String action) {
        Semantics semantics = view.semantics();
        if (!Focusable.isLive(view) || !Focusable.contains(focus.scope(), view)) {
            return false;
        }
        if (action.equals("focus")) {
            focus.request(view, false);
            return focus.view() == view;
        }
        if (semantics == null
                || !semantics.actions().contains(action)
                || view.styles().flag(Key.DISABLED, false)) {
            return false;
        }
        script.get().send("action", action, middle(view));
        return true;
    }

    /** Does what the script has asked for, about a view that may have gone since. */
    public void request(@Nullable ViewNode view, String action) {
        if (view != null) {
            switch (action) {
                case "focus" -> focus.request(view, false);
                case "autoFocus" -> focus.request(view, true);
                case "blur" -> focus.blur(view);
                case "hold" -> focus.hold(view);
                default -> backHandled = action.equals("handleBack");
            }
        }
    }

    /** Abandons a press whose view has lost the focus. */
    public void update() {
        if (pressed != focus.view()) {
            endPress("Cancel");
        }
    }

    /** Lets go of all keys, whose releases will not come. */
    public void cancel() {
        endPress("Cancel");
        Map<String, Held> keys = Map.copyOf(held);
        held.clear();
        keys.forEach((name, first) -> send(
                "onKeyUp", first.listener, new KeyPress(name, false, false, false, false), false, first.bubbles, true));
    }

    /** Forgets the views of a script that is ending. */
    public void reset() {
        pressed = null;
        pressingKey = "";
        backHandled = false;
        held.replaceAll((name, first) -> new Held(first.used, null, false));
    }

    private boolean act(KeyPress key, boolean repeat) {
        if (key.isShortcut()) {
            return false;
        }
        return switch (key.key()) {
            case "Tab" -> move(key.shift() ? FocusDirection.PREVIOUS : FocusDirection.NEXT);
            case "ArrowUp" -> move(FocusDirection.UP);
            case "ArrowDown" -> move(FocusDirection.DOWN);
            case "ArrowLeft" -> move(FocusDirection.LEFT);
            case "ArrowRight" -> move(FocusDirection.RIGHT);
            case "PageUp" -> focus.scroll(FocusDirection.UP, PAGE);
            case "PageDown" -> focus.scroll(FocusDirection.DOWN, PAGE);
            case "Enter", " " -> !repeat && beginPress(key);
            case "Escape" -> !repeat && (back() || leaveField());
            case "ContextMenu" -> !repeat && openMenu();
            case "F10" -> !repeat && key.shift() && openMenu();
            default -> false;
        };
    }

    /** Behind a modal view, nothing else should move either. */
    private boolean move(FocusDirection direction) {
        return focus.move(direction) || focus.modal() != null;
    }

    private boolean leaveField() {
        ViewNode view = focus.view();
        if (view == null || view.keyTarget() == null) {
            return false;
        }
        focus.blur(view);
        return true;
    }

    private boolean beginPress(KeyPress key) {
        ViewNode view = focus.view();
        if (view == null || !view.styles().flag(Key.ON_PRESS, false)) {
            return false;
        }
        if (pressed == null) {
            pressed = view;
            pressingKey = identity(key);
            script.get().send("press", "Start", middle(view));
        }
        return true;
    }

    private void endPress(String phase) {
        if (pressed != null) {
            script.get().send("press", phase, middle(pressed));
            pressed = null;
            pressingKey = "";
        }
    }

    private boolean openMenu() {
        ViewNode view = focus.view();
        Bounds bounds = view == null ? null : Bounds.inRoot(view);
        return bounds != null && contextMenu(view, bounds.middle(true), bounds.middle(false));
    }

    private static Map<String, Object> middle(ViewNode view) {
        Bounds bounds = Bounds.inRoot(view);
        return place(view, bounds.middle(true), bounds.middle(false));
    }

    private static Map<String, Object> place(ViewNode view, double x, double y) {
        double[] local = Geometry.localPoint(view, x, y);
        return Map.of("target", view.tag(), "pageX", x, "pageY", y, "locationX", local[0], "locationY", local[1]);
    }

    private @Nullable KeyTarget content() {
        ViewNode view = focus.view();
        return view == null ? null : view.keyTarget();
    }

    /** The view that key events start from: the focused one, or else the first that listens. */
    private @Nullable ViewNode listener() {
        if (focus.view() != null) {
            return focus.view();
        }
        List<ViewNode> listeners = Focusable.all(focus.scope(), Keyboard::listens);
        return listeners.isEmpty() ? null : listeners.get(0);
    }

    private void send(
            String handler, @Nullable ViewNode target, KeyPress key, boolean repeat, boolean bubbles, boolean claimed) {
        if (target != null && Focusable.nearest(target, Keyboard::listens) != null) {
            Map<String, Object> event = Map.of(
                    "key", key.key(),
                    "shiftKey", key.shift(),
                    "ctrlKey", key.control(),
                    "altKey", key.alt(),
                    "metaKey", key.meta(),
                    "repeat", repeat);
            script.get().send("key", target.tag(), handler, event, bubbles, claimed);
        }
    }

    private static boolean listens(ViewNode view) {
        return view.styles().flag(Key.ON_KEY, false);
    }

    /** {@code keys.ts} writes each claim as a line, in this same form. */
    private static boolean isClaimed(@Nullable ViewNode target, KeyPress key) {
        String line = "\n" + (key.shift() ? "S" : "") + (key.control() ? "C" : "") + (key.alt() ? "A" : "")
                + (key.meta() ? "M" : "") + ":" + identity(key) + "\n";
        return Focusable.nearest(
                        target, view -> view.styles().text(Key.CLAIMED_KEYS, "").contains(line))
                != null;
    }

    /** A letter is the same key whether or not Shift has been let go first. */
    private static String identity(KeyPress key) {
        return key.key().length() == 1 ? key.key().toLowerCase(Locale.ROOT) : key.key();
    }
}
