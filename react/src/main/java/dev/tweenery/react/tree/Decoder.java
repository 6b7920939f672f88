package dev.tweenery.react.tree;

import dev.tweenery.check.Require;
import dev.tweenery.geometry.Point;
import dev.tweenery.react.view.Shadow;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a value from a script and gives it its type. It throws {@link IllegalArgumentException} with the rule. */
@FunctionalInterface
interface Decoder {
    /** Far beyond any screen, and small enough that sums of lengths stay finite as floats. */
    double LARGEST = 1e7;

    Decoder NUMBER = Decoder::number;
    Decoder COLOR = value -> (double) color(value);
    Decoder FLAG = value -> value.equals(false) || value.equals(0.0) ? 0.0 : 1.0;
    /** A percentage is kept as a negative share. */
    Decoder RADIUS =
            value -> value instanceof String ? -Math.max(0, Length.of(value).share()) : Math.max(0, number(value));

    /** A number is kept as a {@link Double}. */
    Object decode(Object value);

    static Decoder oneOf(String... choices) {
        List<String> allowed = List.of(choices);
        return value -> allowed.get(choice(allowed, value));
    }

    static int choice(List<String> choices, Object value) {
        int index = choices.indexOf(value);
        if (index < 0) {
            throw refusal("one of " + String.join(", ", choices), value);
        }
        return index;
    }

    static double number(@Nullable Object value) {
        if (value instanceof Double number && !number.isNaN()) {
            return clamp(number);
        }
        throw refusal("a number", value);
    }

    static double clamp(double number) {
        return Math.max(-LARGEST, Math.min(LARGEST, number));
    }

    static int color(@Nullable Object value) {
        if (value instanceof Number number) {
            return (int) number.longValue();
        }
        throw refusal("a colour", value);
    }

    static String text(Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw refusal("a string", value);
    }

    static Object weight(Object value) {
        return switch (value instanceof Double number ? Require.text(number) : value.toString()) {
            case "100", "ultralight" -> 100.0;
            case "200", "thin" -> 200.0;
            case "300", "light" -> 300.0;
            case "400", "normal", "regular" -> 400.0;
            case "500", "medium" -> 500.0;
            case "600", "semibold" -> 600.0;
            case "700", "bold" -> 700.0;
            case "800", "heavy" -> 800.0;
            case "900", "black" -> 900.0;
            default -> throw refusal("normal, bold, or a hundred from 100 to 900", value);
        };
    }

    static Point offset(Object value) {
        return new Point(field(value, "width"), field(value, "height"));
    }

    /** The distances at the left, top, right and bottom. */
    static double[] insets(Object value) {
        return Stream.of("left", "top", "right", "bottom")
                .mapToDouble(side -> value instanceof Map ? field(value, side) : number(value))
                .toArray();
    }

    static double[] numbers(Object value) {
        return list(value).stream().mapToDouble(Decoder::number).toArray();
    }

    static Length[] origin(Object value) {
        List<?> parts = list(value);
        if (parts.size() < 2) {
            throw refusal("an x and a y", value);
        }
        return new Length[] {
            Length.of(parts.get(0)), Length.of(parts.get(1)), Length.of(parts.size() > 2 ? parts.get(2) : 0.0)
        };
    }

    /** CSS puts the first shadow on top, so it is painted last. */
    static Shadow[] shadows(Object value) {
        List<?> list = list(value);
        Shadow[] shadows = new Shadow[list.size()];
        Arrays.setAll(shadows, i -> {
            Map<?, ?> shadow = map(list.get(list.size() - 1 - i));
            return new FixedShadow(
                    shadow.get("color") == null ? Styles.BLACK : color(shadow.get("color")),
                    field(shadow, "offsetX"),
                    field(shadow, "offsetY"),
                    Math.max(0, field(shadow, "blurRadius")),
                    field(shadow, "spreadDistance"),
                    Objects.equals(shadow.get("inset"), true));
        });
        return shadows;
    }

    static List<?> list(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list;
        }
        throw refusal("a list", value);
    }

    static Map<?, ?> map(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw refusal("an object", value);
    }

    static IllegalArgumentException refusal(String rule, @Nullable Object value) {
        String shown = value instanceof Double number ? Require.text(number) : String.valueOf(value);
        shown = shown.length() > 80 ? shown.substring(0, 80) + "..." : shown;
        return new IllegalArgumentException(
                "must be " + rule + ", but was " + (value instanceof String ? '"' + shown + '"' : shown));
    }

    private static double field(Object value, String name) {
        Object field = map(value).get(name);
        return field == null ? 0 : number(field);
    }

    /** A shadow from {@code boxShadow}. */
    record FixedShadow(int color, double offsetX, double offsetY, double blur, double spread, boolean isInset)
            implements Shadow {}
}
