package dev.tweenery.react.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Copies plain data between Java and a script, so that neither ever holds an object of the other's. */
public final class Data {
    private static final int MAX_NESTING = 40;
    private static final int MAX_LENGTH = 1_000_000;

    private final Value newObject;
    private final Value newArray;

    Data(Context context) {
        newObject = context.getBindings("js").getMember("Object");
        newArray = context.getBindings("js").getMember("Array");
    }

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

    @Nullable
    Object toScript(@Nullable Object value) {
        if (value instanceof List<?> list) {
            Value array = newArray.newInstance();
            for (int i = 0; i < list.size(); i++) {
                array.setArrayElement(i, toScript(list.get(i)));
            }
            return array;
        }
        if (value instanceof Map<?, ?> map) {
            Value object = newObject.newInstance();
            map.forEach((key, item) -> object.putMember((String) key, toScript(item)));
            return object;
        }
        return value;
    }

    static List<@Nullable Object> list(Value value) {
        return list(value, 0);
    }

    static Map<String, @Nullable Object> map(Value value) {
        return map(value, 0);
    }

    private static @Nullable Object fromScript(Value value, int depth) {
        if (value.isNumber()) {
            return value.fitsInDouble() ? value.asDouble() : Double.NaN;
        }
        if (value.isString()) {
            return value.asString();
        }
        if (value.isBoolean()) {
            return value.asBoolean();
        }
        if (value.isNull() || value.canExecute()) {
            return null;
        }
        if (depth == MAX_NESTING) {
            throw new Refusal("data for the host may be nested at most " + MAX_NESTING + " deep");
        }
        return value.hasArrayElements() ? list(value, depth + 1) : map(value, depth + 1);
    }

    private static List<@Nullable Object> list(Value value, int depth) {
        long length = value.getArraySize();
        if (length > MAX_LENGTH) {
            throw new Refusal("a list for the host may have at most " + MAX_LENGTH + " entries, but had " + length);
        }
        List<@Nullable Object> items = new ArrayList<>((int) length);
        for (int i = 0; i < length; i++) {
            items.add(fromScript(value.getArrayElement(i), depth));
        }
        return items;
    }

    private static Map<String, @Nullable Object> map(Value value, int depth) {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (String key : value.getMemberKeys()) {
            entries.put(key, fromScript(value.getMember(key), depth));
        }
        return entries;
    }
}
