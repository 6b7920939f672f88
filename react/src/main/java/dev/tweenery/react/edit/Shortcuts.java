package dev.tweenery.react.edit;

import dev.tweenery.react.keyboard.KeyPress;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What keys do in a text on one platform. */
public final class Shortcuts {
    enum Verb {
        MOVE,
        EXTEND,
        DELETE,
        SELECT_ALL,
        COPY,
        CUT,
        PASTE,
        UNDO,
        REDO
    }

    /** The step is that of a verb which needs one. */
    record Command(Verb verb, Step step) {}

    /** Windows steps to the start of the next word, and the others to the end of this one. */
    final boolean toWordStart;

    private final Map<KeyPress, Command> commands = new HashMap<>();

    /** The shortcuts of the platform that has this {@code os.name}. */
    public Shortcuts(String osName) {
        toWordStart = osName.startsWith("Windows");
        boolean mac = osName.startsWith("Mac");
        String command = mac ? "Meta+" : "Control+";
        String word = mac ? "Alt+" : "Control+";
        move("ArrowLeft", Step.LEFT);
        move("ArrowRight", Step.RIGHT);
        move("ArrowUp", Step.UP);
        move("ArrowDown", Step.DOWN);
        move("PageUp", Step.PAGE_UP);
        move("PageDown", Step.PAGE_DOWN);
        move("Home", Step.LINE_START);
        move("End", Step.LINE_END);
        move(word + "ArrowLeft", Step.WORD_LEFT);
        move(word + "ArrowRight", Step.WORD_RIGHT);
        move(command + "Home", Step.TEXT_START);
        move(command + "End", Step.TEXT_END);
        delete("Backspace", Step.BACK);
        delete("Shift+Backspace", Step.BACK);
        delete("Delete", Step.FORWARD);
        delete(word + "Backspace", Step.WORD_BACK);
        delete(word + "Delete", Step.WORD_FORWARD);
        bind(command + "a", Verb.SELECT_ALL);
        bind(command + "c", Verb.COPY);
        bind(command + "x", Verb.CUT);
        bind(command + "v", Verb.PASTE);
        bind(command + "Shift+v", Verb.PASTE);
        bind(command + "z", Verb.UNDO);
        bind(command + "Shift+z", Verb.REDO);
        if (mac) {
            move("Meta+ArrowLeft", Step.LINE_LEFT);
            move("Meta+ArrowRight", Step.LINE_RIGHT);
            move("Meta+ArrowUp", Step.TEXT_START);
            move("Meta+ArrowDown", Step.TEXT_END);
            move("Control+a", Step.LINE_START);
            move("Control+e", Step.LINE_END);
            delete("Meta+Backspace", Step.LINE_START);
            delete("Control+d", Step.FORWARD);
            delete("Control+k", Step.LINE_END);
        } else {
            bind("Control+y", Verb.REDO);
            bind("Control+Insert", Verb.COPY);
            bind("Shift+Delete", Verb.CUT);
            bind("Shift+Insert", Verb.PASTE);
        }
    }

    @Nullable
    Command find(KeyPress key) {
        return commands.get(caseless(key));
    }

    private void move(String chord, Step step) {
        put(chord, new Command(Verb.MOVE, step));
        put("Shift+" + chord, new Command(Verb.EXTEND, step));
    }

    private void delete(String chord, Step step) {
        put(chord, new Command(Verb.DELETE, step));
    }

    private void bind(String chord, Verb verb) {
        put(chord, new Command(verb, Step.FORWARD));
    }

    private void put(String chord, Command command) {
        commands.put(caseless(KeyPress.of(chord)), command);
    }

    /** Shift and Caps Lock change the name of a letter's key. */
    private static KeyPress caseless(KeyPress key) {
        return new KeyPress(key.key().toLowerCase(Locale.ROOT), key.shift(), key.control(), key.alt(), key.meta());
    }
}
