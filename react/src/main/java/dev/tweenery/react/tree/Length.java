package dev.tweenery.react.tree;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Points, or a share of some other length. At most one of the two is not zero. */
record Length(double points, double share) {
    private static final Pattern TEXT =
            Pattern.compile("([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?)(%|px|deg|rad|turn)?");

    static Length of(@Nullable Object value) {
        Matcher text = value instanceof String string ? TEXT.matcher(string.strip()) : null;
        if (text != null && text.matches()) {
            double number = Decoder.clamp(Double.parseDouble(text.group(1)));
            if (text.group(2) == null || text.group(2).equals("px")) {
                return new Length(number, 0);
            }
            if (text.group(2).equals("%")) {
                return new Length(0, number / 100);
            }
        }
        if (value instanceof Double number && !number.isNaN()) {
            return new Length(Decoder.clamp(number), 0);
        }
        throw Decoder.refusal("a number or a percentage", value);
    }

    /** An angle in radians, which a number already is. */
    static double radians(@Nullable Object value) {
        Matcher text = value instanceof String string ? TEXT.matcher(string.strip()) : null;
        if (text != null && text.matches()) {
            double number = Decoder.clamp(Double.parseDouble(text.group(1)));
            return switch (Objects.requireNonNullElse(text.group(2), "rad")) {
                case "deg" -> Math.toRadians(number);
                case "turn" -> number * 2 * Math.PI;
                case "rad" -> number;
                default -> throw Decoder.refusal("an angle such as \"45deg\"", value);
            };
        }
        if (value instanceof Double) {
            return Decoder.number(value);
        }
        throw Decoder.refusal("an angle such as \"45deg\"", value);
    }

    double within(double whole) {
        return points + share * whole;
    }
}
