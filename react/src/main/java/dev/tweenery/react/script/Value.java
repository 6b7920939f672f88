package dev.tweenery.react.script;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plain data from a script, which is refused if it is not of the type that it is read as. */
record Value(@Nullable Object data) {
    boolean isNull() {
        return data == null;
    }

    boolean asBoolean() {
        return as(Boolean.class, "a boolean");
    }

    int asInt() {
        return (int) asDouble();
    }

    double asDouble() {
        return as(Double.class, "a number");
    }

    String asString() {
        return as(String.class, "a string");
    }

    @SuppressWarnings("unchecked") // Json makes no other lists.
    List<@Nullable Object> asList() {
        return as(List.class, "an array");
    }

    @SuppressWarnings("unchecked") // Json makes no other maps.
    Map<String, @Nullable Object> asMap() {
        return as(Map.class, "an object");
    }

    /** The items of an array. Any that it lacks of the first eight are null, as missing arguments are in a script. */
    Value[] asArguments() {
        List<@Nullable Object> items = asList();
        Value[] values = new Value[Math.max(8, items.size())];
        for (int i = 0; i < values.length; i++) {
            values[i] = new Value(i < items.size() ? items.get(i) : null);
        }
        return values;
    }

    private <T> T as(Class<T> type, String name) {
        if (!type.isInstance(data)) {
            throw new Refusal("an argument has the wrong type: it must be " + name);
        }
        return type.cast(data);
    }
}
