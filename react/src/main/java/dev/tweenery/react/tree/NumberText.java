package dev.tweenery.react.tree;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes the value of a {@code ValueText} into its string. A value that would read the same costs nothing. */
final class NumberText {
    private static final int MOST_DIGITS = 20;

    private NumberText() {}

    /** Unlike a length, a score has no bound. */
    static Object decode(Object value) {
        if (value instanceof String || (value instanceof Double number && Double.isFinite(number))) {
            return value;
        }
        throw Decoder.refusal("a finite number or a string", value);
    }

    static void setValue(ViewNode view, double value) {
        Styles styles = view.styles();
        double scale = Math.pow(10, count(styles, Key.DECIMALS));
        double last = styles.number(Key.SHOWN_VALUE, Double.NaN) * scale;
        styles.setNumber(Key.SHOWN_VALUE, value);
        double now = value * scale;
        double nearest = Math.rint(now);
        // Close to a half, only the exact rounding below can tell.
        boolean same = Math.abs(now - nearest) < 0.499 && Math.abs(last - nearest) < 0.499;
        if (!same && view.isMounted()) {
            write(view);
        }
    }

    static void write(ViewNode view) {
        Styles styles = view.styles();
        double value = styles.number(Key.SHOWN_VALUE, Double.NaN);
        String text = Double.isFinite(value) ? format(value, styles) : styles.text(Key.SHOWN_VALUE, "");
        if (!text.equals(styles.text(Key.TEXT, ""))) {
            styles.set(Key.TEXT, text);
            view.textChanged();
        }
    }

    private static String format(double value, Styles styles) {
        int decimals = count(styles, Key.DECIMALS);
        BigDecimal rounded = BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
        StringBuilder text = new StringBuilder(rounded.abs().toPlainString());
        int point = decimals == 0 ? text.length() : text.length() - decimals - 1;
        if (decimals > 0) {
            text.replace(point, point + 1, styles.text(Key.DECIMAL_SEPARATOR, "."));
        }
        for (; point < count(styles, Key.MIN_DIGITS); point++) {
            text.insert(0, '0');
        }
        for (int at = point - 3; at > 0; at -= 3) {
            text.insert(at, styles.text(Key.GROUP_SEPARATOR, ""));
        }
        return (rounded.signum() < 0 ? text.insert(0, '-') : text).toString();
    }

    private static int count(Styles styles, Key key) {
        return (int) Math.max(0, Math.min(MOST_DIGITS, styles.number(key, 0)));
    }
}
