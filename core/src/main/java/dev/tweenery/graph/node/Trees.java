package dev.tweenery.graph.node;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies trees of lists and maps. */
public final class Trees {
    /** How deep a value may nest, within one node or through several. It also bounds the recursion. */
    static final int MAX_DEPTH = 64;

    private Trees() {}

    /**
     * A copy in which the function has had its way with every part, outermost first. A part that it replaces is not
     * looked into.
     */
    public static @Nullable Object map(@Nullable Object tree, Function<Object, @Nullable Object> replace) {
        return map(tree, replace, 0);
    }

    @SuppressWarnings("ReferenceEquality") // Being the same object is how the function says "no change".
    private static @Nullable Object map(@Nullable Object part, Function<Object, @Nullable Object> replace, int depth) {
        requireDepth(depth);
        Object replacement = part == null ? null : replace.apply(part);
        if (replacement != part) {
            return replacement;
        }
        if (part instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>(list.size());
            list.forEach(item -> copy.add(map(item, replace, depth + 1)));
            return copy;
        }
        if (part instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key, map(item, replace, depth + 1)));
            return copy;
        }
        return part;
    }

    static void requireDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("a value may nest at most " + MAX_DEPTH + " deep");
        }
    }
}
