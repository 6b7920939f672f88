package dev.tweenery.react.gdx;

import com.badlogic.gdx.Input.Keys;
import java.util.Locale;

/** The web's names for libGDX's keys, which are places on an American keyboard. */
final class KeyNames {
    private KeyNames() {}

    static String of(int code, boolean shift) {
        return switch (code) {
            case Keys.ENTER, Keys.NUMPAD_ENTER, Keys.DPAD_CENTER -> "Enter";
            case Keys.TAB -> "Tab";
            case Keys.SPACE -> " ";
            case Keys.ESCAPE, Keys.BACK -> "Escape";
            case Keys.BACKSPACE -> "Backspace";
            case Keys.FORWARD_DEL -> "Delete";
            case Keys.INSERT -> "Insert";
            case Keys.HOME -> "Home";
            case Keys.END -> "End";
            case Keys.PAGE_UP -> "PageUp";
            case Keys.PAGE_DOWN -> "PageDown";
            case Keys.UP -> "ArrowUp";
            case Keys.DOWN -> "ArrowDown";
            case Keys.LEFT -> "ArrowLeft";
            case Keys.RIGHT -> "ArrowRight";
            case Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT -> "Shift";
            case Keys.CONTROL_LEFT, Keys.CONTROL_RIGHT -> "Control";
            case Keys.ALT_LEFT, Keys.ALT_RIGHT -> "Alt";
            case Keys.SYM -> "Meta";
            case Keys.CAPS_LOCK -> "CapsLock";
            case Keys.MENU -> "ContextMenu";
            default -> code >= Keys.F1 && code <= Keys.F12 ? Keys.toString(code) : character(code, shift);
        };
    }

    private static String character(int code, boolean shift) {
        String label = code > Keys.UNKNOWN && code <= Keys.MAX_KEYCODE ? Keys.toString(code) : null;
        String name = label == null ? "" : label.replaceFirst("^Num(pad)? ", "");
        return name.length() != 1 ? "Unidentified" : shift ? name : name.toLowerCase(Locale.ROOT);
    }
}
