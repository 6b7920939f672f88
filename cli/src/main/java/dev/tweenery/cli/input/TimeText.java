package dev.tweenery.cli.input;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads times such as {@code 300ms} and {@code 1.5s}. Bad text is an {@link IllegalArgumentException}. */
public final class TimeText {
    private static final Pattern TIME = Pattern.compile("([0-9]{1,20}(?:\\.[0-9]{1,20})?|\\.[0-9]{1,20}) ?(m?s)");
    private static final long DAY = Duration.ofDays(1).toNanos();

    private TimeText() {}

    /** Reads a length of time, which is above zero. */
    public static Duration duration(String text) {
        long nanos = nanos(text);
        if (nanos < 1) {
            throw new IllegalArgumentException(
                    "a duration is a time such as 300ms or 1.5s, above zero and at most a day, but was \"" + text
                            + "\"");
        }
        return Duration.ofNanos(nanos);
    }

    /** The time, or -1 if the text is none or is over a day. */
    public static long nanos(String text) {
        Matcher time = TIME.matcher(text.strip());
        if (!time.matches()) {
            return -1;
        }
        long nanos =
                Math.round(Double.parseDouble(time.group(1)) * (time.group(2).equals("s") ? 1e9 : 1e6));
        return nanos <= DAY ? nanos : -1;
    }
}
