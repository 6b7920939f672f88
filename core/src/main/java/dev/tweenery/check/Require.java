package dev.tweenery.check;

import java.time.Duration;

/** Refuses a bad argument by name and value. Each check returns what it was given. */
public final class Require {
    /** Far beyond any animation, and small enough that sums of times in nanoseconds cannot overflow. */
    private static final Duration LONGEST = Duration.ofDays(3650);

    private static final int LONGEST_QUOTE = 40;

    private Require() {}

    /** Refuses NaN and the infinities. */
    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw refusal(name, "finite", value);
        }
        return value;
    }

    /** Refuses NaN, where an infinity has a meaning. */
    public static double number(String name, double value) {
        if (Double.isNaN(value)) {
            throw refusal(name, "a number", value);
        }
        return value;
    }

    /** Refuses all but finite numbers above zero. */
    public static double positive(String name, double value) {
        if (finite(name, value) <= 0) {
            throw refusal(name, "positive", value);
        }
        return value;
    }

    /** Refuses all but zero and finite numbers above it. */
    public static double notNegative(String name, double value) {
        if (finite(name, value) < 0) {
            throw refusal(name, "zero or more", value);
        }
        return value;
    }

    /** Refuses a number outside a range that includes its ends. */
    public static double between(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw refusal(name, "between " + text(min) + " and " + text(max), value);
        }
        return value;
    }

    /** Refuses NaN, and a lower end above the upper one. */
    public static void ordered(String lowName, double low, String highName, double high) {
        if (number(lowName, low) > number(highName, high)) {
            throw refusal(lowName, "at most " + highName + " (" + text(high) + ")", low);
        }
    }

    /** Refuses a negative duration or one above ten years, and gives the rest in nanoseconds. */
    public static long nanos(String name, Duration value) {
        if (value.isNegative() || value.compareTo(LONGEST) > 0) {
            String rule = value.isNegative() ? "zero or more" : "at most ten years";
            throw new IllegalArgumentException(name + " must be " + rule + ", but was " + value);
        }
        return value.toNanos();
    }

    /** The exception for a number that breaks a rule, such as "positive". */
    public static IllegalArgumentException refusal(String name, String rule, double value) {
        return new IllegalArgumentException(name + " must be " + rule + ", but was " + text(value));
    }

    /** A user's text as a message may quote it: short, and on one line. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", "?") + '"';
    }

    /** A number as a person would write it: 5, not 5.0. */
    public static String text(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? Long.toString((long) value)
                : Double.toString(value);
    }
}
