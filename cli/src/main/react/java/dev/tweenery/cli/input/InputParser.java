package dev.tweenery.cli.input;

import dev.tweenery.react.keyboard.KeyPress;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the text of one input script. */
final class InputParser {
    private static final String MARK = "tweenery-input";
    private static final String VERSION = "1";
    private static final int MOST_FAULTS = 20;
    private static final long TAP = 60_000_000;
    private static final long STROKE = 300_000_000;
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"", Pattern.DOTALL);
    /** A quoted text, a comment, or any other word. A quote that is never closed takes the rest of the line. */
    private static final Pattern WORD =
            Pattern.compile(QUOTED.pattern() + "|[\"#].*|[^\\s\\h\\uFEFF#]+", Pattern.DOTALL);

    private static final Pattern NUMBER = Pattern.compile("[-+]?([0-9]{1,7}(\\.[0-9]{1,20})?|\\.[0-9]{1,20})");

    private final int width;
    private final int height;
    private final Deque<String> words = new ArrayDeque<>();
    private String form = "";
    private long busyUntil;

    InputParser(int width, int height) {
        this.width = width;
        this.height = height;
    }

    List<Action> parse(String text, BiConsumer<Integer, String> faults) {
        List<Action> actions = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        boolean marked = false;
        for (int number = 1, faulty = 0; lines.hasNext() && faulty < MOST_FAULTS; number++) {
            words.clear();
            WORD.matcher(lines.next())
                    .results()
                    .map(MatchResult::group)
                    .filter(word -> !word.startsWith("#"))
                    .forEach(words::add);
            if (words.isEmpty()) {
                continue;
            }
            try {
                if (marked) {
                    actions.add(action());
                } else {
                    header();
                    marked = true;
                }
            } catch (IllegalArgumentException e) {
                faults.accept(number, String.valueOf(e.getMessage()));
                if (!marked) {
                    return List.of();
                }
                faulty++;
            }
        }
        if (!marked) {
            faults.accept(1, "the file is empty, but an input script begins with \"" + MARK + " " + VERSION + "\"");
        }
        return actions;
    }

    private void header() {
        if (!accept(MARK) || words.size() != 1) {
            throw new IllegalArgumentException(
                    "an input script is UTF-8 text that begins with the line \"" + MARK + " " + VERSION + "\"");
        }
        if (!accept(VERSION)) {
            throw new IllegalArgumentException(
                    "this command reads version " + VERSION + " of the format, but the file's is " + found());
        }
    }

    private Action action() {
        form = "TIME tap|drag|scroll|type|key ...";
        long start = time();
        Action gesture;
        if (accept("tap")) {
            form = "TIME tap X Y [hold TIME]";
            double x = number();
            double y = number();
            gesture = new Gesture(false, start, 0, optional("hold", TAP), x, y, 0, 0);
        } else if (accept("drag")) {
            form = "TIME drag X Y to X Y [over TIME] [hold TIME]";
            double x = number();
            double y = number();
            require("to");
            double dx = number() - x;
            double dy = number() - y;
            gesture = new Gesture(false, start, optional("over", STROKE), optional("hold", 0), x, y, dx, dy);
        } else if (accept("scroll")) {
            form = "TIME scroll X Y by DX DY [over TIME]";
            double x = number();
            double y = number();
            require("by");
            double dx = number();
            double dy = number();
            gesture = new Gesture(true, start, optional("over", STROKE), 0, x, y, dx, dy);
        } else if (accept("type")) {
            form = "TIME type \"TEXT\" [over TIME]";
            List<KeyPress> keys =
                    quoted().codePoints().mapToObj(InputParser::keyOf).toList();
            gesture = new Typing(start, optional("over", 0), keys);
        } else if (accept("key")) {
            form = "TIME key NAME";
            gesture = new Typing(start, 0, List.of(key()));
        } else {
            throw expected("tap, drag, scroll, type or key");
        }
        if (!words.isEmpty()) {
            throw expected("the end of the line");
        }
        return checked(gesture);
    }

    private Action checked(Action gesture) {
        if (gesture instanceof Gesture at && (at.x() < 0 || at.x() >= width || at.y() < 0 || at.y() >= height)) {
            throw new IllegalArgumentException("the gesture begins outside the picture, which is " + width + "x"
                    + height + "; move it, or give another --size");
        }
        if (gesture.start() < busyUntil) {
            throw new IllegalArgumentException("the gesture begins at " + seconds(gesture.start())
                    + ", but the one before it lasts until " + seconds(busyUntil));
        }
        busyUntil = gesture.end();
        return gesture;
    }

    private boolean accept(String word) {
        if (!word.equalsIgnoreCase(words.peek())) {
            return false;
        }
        words.remove();
        return true;
    }

    private void require(String word) {
        if (!accept(word)) {
            throw expected("\"" + word + "\"");
        }
    }

    private long optional(String word, long fallback) {
        return accept(word) ? time() : fallback;
    }

    private long time() {
        long nanos = words.isEmpty() ? -1 : TimeText.nanos(words.element().toLowerCase(Locale.ROOT));
        if (nanos < 0) {
            throw expected("a time such as 300ms or 1.5s, of at most a day");
        }
        words.remove();
        return nanos;
    }

    private double number() {
        if (words.isEmpty() || !NUMBER.matcher(words.element()).matches()) {
            throw expected("a number such as 120 or -7.5, under ten million");
        }
        return Double.parseDouble(words.remove());
    }

    private String quoted() {
        String word = words.peek();
        if (word == null || !QUOTED.matcher(word).matches()) {
            throw expected("text between two straight double quotes");
        }
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < word.length() - 1; i++) {
            text.append(word.charAt(i) == '\\' ? escaped(word.charAt(++i)) : word.charAt(i));
        }
        if (text.chars().anyMatch(one -> Character.isISOControl(one) && one != '\n' && one != '\t')) {
            throw expected("text with no control characters");
        }
        words.remove();
        return text.toString();
    }

    private char escaped(char letter) {
        return switch (letter) {
            case '"', '\\' -> letter;
            case 'n' -> '\n';
            case 't' -> '\t';
            default -> throw expected("text in which a backslash comes only before \", \\, n or t");
        };
    }

    /** Outside quotes case does not count, so there a capital takes Shift. */
    private KeyPress key() {
        String word = words.peek();
        boolean exact = word != null && word.startsWith("\"");
        String name =
                exact ? quoted() : Objects.requireNonNullElse(words.poll(), "").toLowerCase(Locale.ROOT);
        try {
            KeyPress key = KeyPress.of(name);
            if (!Character.isISOControl(key.key().charAt(0))) {
                boolean capital = !exact && key.shift() && key.key().length() == 1;
                return capital
                        ? new KeyPress(key.key().toUpperCase(Locale.ROOT), true, key.control(), key.alt(), key.meta())
                        : key;
            }
        } catch (IllegalArgumentException unknown) {
            // It is refused below, in the words of the other faults.
        }
        if (word != null) {
            words.push(word);
        }
        throw expected("a key such as Enter, Space, ArrowDown, F1, a or Shift+Tab");
    }

    private static KeyPress keyOf(int character) {
        String name = character == '\n' ? "Enter" : character == '\t' ? "Tab" : Character.toString(character);
        return new KeyPress(name, Character.isUpperCase(character), false, false, false);
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException("expected " + what + ", but found " + found() + "; the form is " + form);
    }

    private String found() {
        String word = words.peek();
        if (word == null) {
            return "the end of the line";
        }
        return "\"" + (word.length() > 40 ? word.substring(0, 40) + "..." : word).replaceAll("\\p{Cc}", "?") + "\"";
    }

    private static String seconds(long nanos) {
        return BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString() + "s";
    }
}
