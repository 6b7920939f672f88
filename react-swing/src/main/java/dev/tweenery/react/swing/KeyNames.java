package dev.tweenery.react.swing;

import java.awt.event.KeyEvent;

/** The web's names for AWT's keys. */
final class KeyNames {
    private KeyNames() {}

    static String of(KeyEvent event) {
        int code = event.getKeyCode();
        return switch (code) {
            case KeyEvent.VK_ENTER -> "Enter";
            case KeyEvent.VK_TAB -> "Tab";
            case KeyEvent.VK_SPACE -> " ";
            case KeyEvent.VK_ESCAPE -> "Escape";
            case KeyEvent.VK_BACK_SPACE -> "Backspace";
            case KeyEvent.VK_DELETE -> "Delete";
            case KeyEvent.VK_INSERT -> "Insert";
            case KeyEvent.VK_HOME -> "Home";
            case KeyEvent.VK_END -> "End";
            case KeyEvent.VK_PAGE_UP -> "PageUp";
            case KeyEvent.VK_PAGE_DOWN -> "PageDown";
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> "ArrowUp";
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> "ArrowDown";
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> "ArrowLeft";
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> "ArrowRight";
            case KeyEvent.VK_SHIFT -> "Shift";
            case KeyEvent.VK_CONTROL -> "Control";
            case KeyEvent.VK_ALT -> "Alt";
            case KeyEvent.VK_ALT_GRAPH -> "AltGraph";
            case KeyEvent.VK_META, KeyEvent.VK_WINDOWS -> "Meta";
            case KeyEvent.VK_CAPS_LOCK -> "CapsLock";
            case KeyEvent.VK_CONTEXT_MENU -> "ContextMenu";
            default ->
                code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12
                        ? "F" + (code - KeyEvent.VK_F1 + 1)
                        : character(event);
        };
    }

    /** With Control held, AWT gives a control character or none, so a letter is known only by its code. */
    private static String character(KeyEvent event) {
        char typed = event.getKeyChar();
        if (typed != KeyEvent.CHAR_UNDEFINED && !Character.isISOControl(typed)) {
            return String.valueOf(typed);
        }
        int code = event.getKeyCode();
        if (code >= KeyEvent.VK_COMMA && code <= KeyEvent.VK_CLOSE_BRACKET) {
            return Character.toString(event.isShiftDown() ? code : Character.toLowerCase(code));
        }
        return code >= KeyEvent.VK_DEAD_GRAVE && code <= KeyEvent.VK_DEAD_SEMIVOICED_SOUND ? "Dead" : "Unidentified";
    }
}
