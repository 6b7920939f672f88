package dev.tweenery.android;

import com.facebook.react.bridge.JavaOnlyArray;
import com.facebook.react.bridge.JavaOnlyMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns plain maps and lists into React Native's, in which every number is a double, as it is in a script. */
public final class Bridge {
    private Bridge() {}

    /** A deep copy of a config or an event. */
    public static JavaOnlyMap map(Map<?, ?> map) {
        return JavaOnlyMap.of(map.entrySet().stream()
                .flatMap(entry -> Stream.of(entry.getKey(), convert(entry.getValue())))
                .toArray());
    }

    private static @Nullable Object convert(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map(map);
        }
        if (value instanceof List<?> list) {
            return JavaOnlyArray.from(list.stream().map(Bridge::convert).toList());
        }
        return value instanceof Number number ? (Object) number.doubleValue() : value;
    }
}
