package dev.tweenery.react.component;

import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;

/**
 * The type of one prop of a {@link HostComponent}, and how it reaches the component's object.
 *
 * @param <T> the type of that object
 */
public sealed interface Prop<T> {
    /** A finite number. */
    record OfNumber<T>(double fallback, ObjDoubleConsumer<T> setter) implements Prop<T> {}

    /** A colour, as ARGB. */
    record OfColor<T>(int fallback, ObjIntConsumer<T> setter) implements Prop<T> {}

    /** A text. */
    record OfText<T>(String fallback, BiConsumer<T, String> setter) implements Prop<T> {}

    /** True or false. */
    record OfFlag<T>(boolean fallback, BiConsumer<T, Boolean> setter) implements Prop<T> {}

    /** A handler in the script. */
    record OfEvent<T>(BiConsumer<T, Consumer<Map<String, ?>>> connector) implements Prop<T> {}
}
