package dev.tweenery.react.component;

import dev.tweenery.check.Require;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * A component of the application's own. A script gets it from {@code requireNativeComponent(name)}, and {@code
 * Animated.createAnimatedComponent} drives its numbers, colours and texts natively.
 *
 * <p>Each use in JSX is a view, with a style and children like any other, that holds one object from the factory. A
 * view layer shows that object if it is one of its toolkit's. The factory and the setters run on the animator's thread.
 * This class is immutable.
 *
 * @param <T> the type of that object
 */
public final class HostComponent<T> {
    private final String name;
    private final Supplier<? extends T> factory;
    private final Map<String, Prop<T>> props;
    private final Consumer<? super T> disposer;

    private HostComponent(
            String name, Supplier<? extends T> factory, Map<String, Prop<T>> props, Consumer<? super T> disposer) {
        this.name = name;
        this.factory = factory;
        this.props = props;
        this.disposer = disposer;
    }

    /** A component with no props yet. */
    public static <T> HostComponent<T> of(String name, Supplier<? extends T> factory) {
        return new HostComponent<>(
                Objects.requireNonNull(name, "name"),
                Objects.requireNonNull(factory, "factory"),
                Map.of(),
                unused -> {});
    }

    /** This component with a numeric prop. The setter gets the fallback while the script gives no value. */
    public HostComponent<T> number(String prop, double fallback, ObjDoubleConsumer<T> setter) {
        return with(prop, new Prop.OfNumber<>(Require.finite("fallback", fallback), setter));
    }

    /** This component with a colour prop, which the script writes in any CSS form and the setter gets as ARGB. */
    public HostComponent<T> color(String prop, int fallback, ObjIntConsumer<T> setter) {
        return with(prop, new Prop.OfColor<>(fallback, setter));
    }

    /** This component with a text prop. */
    public HostComponent<T> text(String prop, String fallback, BiConsumer<T, String> setter) {
        return with(prop, new Prop.OfText<>(fallback, setter));
    }

    /** This component with a prop that is true or false. */
    public HostComponent<T> flag(String prop, boolean fallback, BiConsumer<T, Boolean> setter) {
        return with(prop, new Prop.OfFlag<>(fallback, setter));
    }

    /**
     * This component with a handler prop, such as {@code onChange}. Each new object is handed a sender, to call on the
     * animator's thread; what it sends becomes the {@code nativeEvent}, which {@code Animated.event} can map natively.
     */
    public HostComponent<T> event(String prop, BiConsumer<T, Consumer<Map<String, ?>>> connector) {
        if (!prop.matches("on[A-Z].*")) {
            throw new IllegalArgumentException("an event's name must be like onChange, but was " + prop);
        }
        return with(prop, new Prop.OfEvent<>(connector));
    }

    /** This component, calling back when a view has gone for good. */
    public HostComponent<T> onDispose(Consumer<? super T> action) {
        return new HostComponent<>(name, factory, props, Objects.requireNonNull(action, "action"));
    }

    /** The name that scripts know it by. */
    public String name() {
        return name;
    }

    /** Its props by name, in the order in which they were added. */
    public Map<String, Prop<T>> props() {
        return props;
    }

    /** Makes the object for one view. */
    public T create() {
        return Objects.requireNonNull(factory.get(), "the factory returned null");
    }

    /** Frees the object of a view that has gone. */
    public void dispose(T instance) {
        disposer.accept(instance);
    }

    private HostComponent<T> with(String prop, Prop<T> type) {
        Map<String, Prop<T>> more = new LinkedHashMap<>(props);
        if (Set.of("style", "children", "key", "ref").contains(prop) || more.put(prop, type) != null) {
            throw new IllegalArgumentException(name + " already has a prop named " + prop);
        }
        return new HostComponent<>(name, factory, Collections.unmodifiableMap(more), disposer);
    }
}
