package dev.tweenery.curve;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the tokens of a CSS value from left to right, and words a refusal with the column of the token at fault. */
final class CssScanner {
    private static final Pattern WORD = Pattern.compile("[a-zA-Z][a-zA-Z0-9-]*+\\(?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d*+\\.)?\\d++(?:[eE][+-]?\\d++)?+%?");
    private static final String SPACE = " \t\r\n\f\uFEFF";
    /** How much of the text a message quotes on each side of the fault. */
    private static final int QUOTED = 60;

    private final String text;
    private int tokenStart;
    private int position;

    CssScanner(String text) {
        this.text = text;
    }

    /** The next word in lower case, with its bracket if it opens a function; empty if no word is next. */
    String word() {
        String word = peek(WORD);
        position += word.length();
        return word.toLowerCase(Locale.ROOT);
    }

    double number() {
        String token = peek(NUMBER);
        if (token.isEmpty() || token.endsWith("%")) {
            throw expected("a number");
        }
        return take(token, token);
    }

    int integer(int least) {
        double value = number();
        boolean whole = text.substring(tokenStart, position).matches("[+-]?\\d+");
        if (!whole || value < least || value > Integer.MAX_VALUE) {
            throw expected("a whole number from " + least + " to " + Integer.MAX_VALUE);
        }
        return (int) value;
    }

    /** The next percentage as a fraction, if one is next. */
    OptionalDouble percentage() {
        String token = peek(NUMBER);
        return token.endsWith("%")
                ? OptionalDouble.of(take(token, token.substring(0, token.length() - 1)) / 100)
                : OptionalDouble.empty();
    }

    /** Takes the character if it is next. */
    boolean accept(char symbol) {
        skipSpace();
        boolean found = position < text.length() && text.charAt(position) == symbol;
        if (found) {
            position++;
        }
        return found;
    }

    void expect(char symbol) {
        if (!accept(symbol)) {
            throw expected("'" + symbol + "'");
        }
    }

    void expectEnd() {
        skipSpace();
        if (position < text.length()) {
            throw expected("the end");
        }
    }

    /** A refusal that points at the token last looked at. */
    IllegalArgumentException expected(String what) {
        int from = Math.max(0, tokenStart - QUOTED);
        int to = Math.min(text.length(), tokenStart + QUOTED);
        String quote = (from > 0 ? "..." : "") + text.substring(from, to) + (to < text.length() ? "..." : "");
        return new IllegalArgumentException("cannot read the easing \"" + quote.replaceAll("\\p{Cc}", " ")
                + "\": expected " + what + " at column " + (tokenStart + 1));
    }

    private double take(String token, String digits) {
        double value = Double.parseDouble(digits);
        // The range of a CSS number, in which sums and differences cannot overflow a double.
        if (Math.abs(value) > Float.MAX_VALUE) {
            throw expected("a smaller number");
        }
        position += token.length();
        return value;
    }

    private String peek(Pattern pattern) {
        skipSpace();
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        return matcher.lookingAt() ? matcher.group() : "";
    }

    private void skipSpace() {
        while (position < text.length()) {
            int commentEnd = text.startsWith("/*", position) ? text.indexOf("*/", position + 2) : -1;
            if (commentEnd >= 0) {
                position = commentEnd + 2;
            } else if (SPACE.indexOf(text.charAt(position)) >= 0) {
                position++;
            } else {
                break;
            }
        }
        tokenStart = position;
    }
}
