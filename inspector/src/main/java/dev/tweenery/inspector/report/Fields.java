package dev.tweenery.inspector.report;

import dev.tweenery.nativedriver.protocol.Argument;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the fields of one line, and refuses those of the wrong kind by name. */
record Fields(Map<?, ?> line) {
    private static final int LONGEST_TEXT = 500;
    private static final int DEEPEST_SITE = 8;

    /** Over thirty years, and little enough that sums of times cannot overflow. */
    private static final long LONGEST_NANOS = 1_000_000_000_000_000_000L;

    /** One copy of what many lines repeat. */
    static String shortText(Argument argument) {
        return shorten(argument.text()).intern();
    }

    static String shorten(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
    }

    /** The first few components of a vector, where anything but a number is a gap. */
    static double[] vector(Argument argument) {
        return argument.list().stream()
                .limit(Signals.MAX_COMPONENTS)
                .mapToDouble(item -> item instanceof Number number ? number.doubleValue() : Double.NaN)
                .toArray();
    }

    Argument get(String name) {
        return Argument.of(name, line.get(name));
    }

    boolean has(String name) {
        return line.get(name) != null;
    }

    boolean is(String name) {
        return Boolean.TRUE.equals(line.get(name));
    }

    int id(String name) {
        return get(name).tag();
    }

    long nanos(String name) {
        return get(name).whole(0, LONGEST_NANOS);
    }

    String text(String name) {
        return shortText(get(name));
    }

    Stream<Argument> items(String name) {
        return has(name) ? get(name).list().stream().map(item -> Argument.of("an item of " + name, item)) : Stream.of();
    }

    List<String> site() {
        return items("at").limit(DEEPEST_SITE).map(Fields::shortText).toList();
    }
}
