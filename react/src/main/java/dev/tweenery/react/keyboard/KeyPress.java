package dev.tweenery.react.keyboard;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A key, and the modifiers that are held with it.
 *
 * @param key its name as in the web's {@code KeyboardEvent.key}: the character that it types, such as {@code "a"},
 *     {@code "A"} or {@code " "}, or else a word such as {@code "Enter"} or {@code "ArrowLeft"}
 * @param shift whether Shift is held
 * @param control whether Control is held
 * @param alt whether Alt, or Option, is held
 * @param meta whether Command, or the Windows key, is held
 */
public record KeyPress(String key, boolean shift, boolean control, boolean alt, boolean meta) {
    private static final String WORDS = "Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown ArrowUp"
            + " ArrowDown ArrowLeft ArrowRight Shift Control Alt Meta CapsLock ContextMenu";

    private static final Map<String, String> NAMES = names();

    /** Refuses an empty name. */
    public KeyPress {
        if (Objects.requireNonNull(key, "key").isEmpty()) {
            throw new IllegalArgumentException("key must not be empty");
        }
    }

    /**
     * Reads a key such as {@code "Enter"}, {@code "Space"}, {@code "Shift+Tab"} or {@code "Control+a"}. Words may be in
     * any case, and {@code Up}, {@code Down}, {@code Left}, {@code Right}, {@code Esc}, {@code Return}, {@code Ctrl} and
     * {@code Cmd} are understood too.
     *
     * @throws IllegalArgumentException if there is no such key or modifier
     */
    public static KeyPress of(String text) {
        // The last character is never a separator, since it may be the plus key.
        int split = text.lastIndexOf('+', text.length() - 2);
        String name = text.substring(split + 1);
        String key = isOneCharacter(name) ? name : NAMES.get(name.toLowerCase(Locale.ROOT));
        if (key == null) {
            throw new IllegalArgumentException("there is no key named '" + name
                    + "'; give one character, Space, F1 to F12, or one of " + WORDS.replace(" ", ", "));
        }
        boolean shift = false;
        boolean control = false;
        boolean alt = false;
        boolean meta = false;
        for (String word : split < 0 ? new String[0] : text.substring(0, split).split("\\+", -1)) {
            switch (NAMES.getOrDefault(word.toLowerCase(Locale.ROOT), "")) {
                case "Shift" -> shift = true;
                case "Control" -> control = true;
                case "Alt" -> alt = true;
                case "Meta" -> meta = true;
                default ->
                    throw new IllegalArgumentException(
                            "there is no modifier named '" + word + "'; there are Shift, Control, Alt and Meta");
            }
        }
        return new KeyPress(key, shift, control, alt, meta);
    }

    /** Whether it types a character. Control with Alt does, since that is how Windows reports AltGr. */
    public boolean isTyping() {
        return isOneCharacter(key) && !meta && (!control || alt);
    }

    /** Whether Control, Alt or Meta is held. */
    public boolean isShortcut() {
        return control || alt || meta;
    }

    private static boolean isOneCharacter(String name) {
        return name.codePointCount(0, name.length()) == 1;
    }

    private static Map<String, String> names() {
        Map<String, String> names = new HashMap<>(
                Map.of("space", " ", "esc", "Escape", "return", "Enter", "ctrl", "Control", "cmd", "Meta"));
        Stream.concat(Stream.of(WORDS.split(" ")), IntStream.rangeClosed(1, 12).mapToObj(number -> "F" + number))
                .forEach(word -> {
                    names.put(word.toLowerCase(Locale.ROOT), word);
                    names.put(word.replace("Arrow", "").toLowerCase(Locale.ROOT), word);
                });
        return Map.copyOf(names);
    }
}
