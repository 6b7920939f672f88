package dev.tweenery.cli.plot;

import dev.tweenery.cli.input.TimeText;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.physics.Spring;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the easings and springs that people type. Bad text is an {@link IllegalArgumentException}. */
final class MotionText {
    private static final Pattern SPRING = Pattern.compile("spring ?\\((.*)\\)", Pattern.CASE_INSENSITIVE);

    private MotionText() {}

    /** Reads a motion. An easing is given the duration; a spring has its own. */
    static Series series(String text, Duration duration) {
        String label = text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        try {
            Spring spring = spring(label);
            return spring != null ? Series.of(label, spring) : Series.of(label, curve(label), duration.toNanos() / 1e9);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot plot \"" + label + "\": " + e.getMessage(), e);
        }
    }

    /** The public constants of a type in a class, by name, so that no list here can fall behind the library. */
    static <T> Map<String, T> constants(Class<?> holder, Class<T> type) {
        Map<String, T> constants = new LinkedHashMap<>();
        for (Field field : holder.getFields()) {
            try {
                if (field.getType() == type) {
                    constants.put(field.getName(), type.cast(field.get(null)));
                }
            } catch (IllegalAccessException e) {
                throw new LinkageError(field + " is public", e);
            }
        }
        return constants;
    }

    private static Curve curve(String text) {
        Curve named = named(Curves.class, Curve.class, text);
        if (named != null) {
            return named;
        }
        try {
            return Curves.parse(text);
        } catch (IllegalArgumentException e) {
            if (text.contains("(")) {
                throw e;
            }
            throw new IllegalArgumentException(
                    "no curve or spring has this name; --all draws every named curve, and the named springs are "
                            + String.join(
                                    ", ", constants(Spring.class, Spring.class).keySet()),
                    e);
        }
    }

    private static @Nullable Spring spring(String text) {
        Matcher call = SPRING.matcher(text);
        if (!call.matches()) {
            return named(Spring.class, Spring.class, text);
        }
        String[] parts = call.group(1).split(",", -1);
        return switch (parts.length) {
            case 2 -> Spring.withDurationAndBounce(TimeText.duration(parts[0]), number("bounce", parts[1]));
            case 3 -> new Spring(number("mass", parts[0]), number("stiffness", parts[1]), number("damping", parts[2]));
            default ->
                throw new IllegalArgumentException(
                        "write spring(MASS, STIFFNESS, DAMPING) or spring(DURATION, BOUNCE)");
        };
    }

    private static double number(String name, String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name + " must be a number, but was \"" + text.strip() + "\"", e);
        }
    }

    /** Finds EASE_IN by easeIn, ease-in, Curves.easeIn and the like. */
    private static <T> @Nullable T named(Class<?> holder, Class<T> type, String text) {
        String wanted = bare(text);
        for (Map.Entry<String, T> constant : constants(holder, type).entrySet()) {
            if (wanted.equals(bare(constant.getKey()))
                    || wanted.equals(bare(holder.getSimpleName() + constant.getKey()))) {
                return constant.getValue();
            }
        }
        return null;
    }

    private static String bare(String name) {
        return name.replaceAll("[-_. ]", "").toLowerCase(Locale.ROOT);
    }
}
