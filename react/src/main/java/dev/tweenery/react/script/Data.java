package dev.tweenery.react.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies plain data between Java and a script, so that neither ever holds an object of the other's. */
public final class Data {
    private static final int MAX_NESTING = 40;

    private Data() {}

    /** A copy that another thread can read. It refuses anything but plain data, naming its path. */
    public static @Nullable Object copy(String name, @Nullable Object value) {
        return copy(name, value, 0);
    }

    private static @Nullable Object copy(String name, @Nullable Object value, int depth) {
        if (value == null || value instanceof String || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (depth == MAX_NESTING) {
            throw new IllegalArgumentException(name + " is nested more than " + MAX_NESTING + " deep");
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> items = new ArrayList<>();
            list.forEach(item -> items.add(copy(name + "[" + items.size() + "]", item, depth + 1)));
            return items;
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(String.valueOf(key), copy(name + "." + key, item, depth + 1)));
            return entries;
        }
        throw new IllegalArgumentException(
                name + " must be null, a boolean, a number, a string, a list or a map, but was a "
                        + value.getClass().getName());
    }

    static List<@Nullable Object> list(Value value) {
        return value.asList();
    }

    static Map<String, @Nullable Object> map(Value value) {
        return value.asMap();
    }
}
