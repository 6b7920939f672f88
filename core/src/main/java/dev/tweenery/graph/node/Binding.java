package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Outlet;
import dev.tweenery.engine.plan.Stage;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps one setter up to date with one node. */
final class Binding extends Output {
    private @Nullable Runnable writer;
    private @Nullable BoundProperty<?> owner;

    private Binding(Vertex source, @Nullable Runnable writer) {
        super(source);
        this.writer = writer;
    }

    /** A binding that goes through the plan's arrays. */
    static <U> Subscription primitive(Vertex source, U target, ObjDoubleConsumer<? super U> setter) {
        return through(source, target, setter).attachFor(target);
    }

    /** A binding that hands over the value as an object, when it differs from the last. */
    static <T> Subscription whole(NodeVertex<T> source, Consumer<? super T> setter) {
        return running(source, null, changesOf(source, setter));
    }

    /** A binding that runs a writer now, and whenever an update reaches the source. */
    static Subscription running(Vertex source, @Nullable Object target, Runnable writer) {
        return by(source, writer).attachFor(target);
    }

    /** A binding that owns a numeric property. */
    static <U> Subscription owningNumber(Vertex source, U target, DoubleProperty<? super U> property) {
        return owning(
                new BoundProperty<>(source.plan().engine(), target, property),
                owner -> through(source, owner, BoundProperty::writeNumber));
    }

    /** A binding that owns a property with any type of colour. */
    static <U, V> Subscription owningColor(Vertex source, U target, Property<? super U, V> property) {
        // Two take turns, since each may reuse its result and the owner keeps the last two values.
        IntFunction<V> even = property.converter().fromArgb();
        IntFunction<V> odd = property.converter().fromArgb();
        if (even == null || odd == null) {
            throw new IllegalArgumentException("cannot bind a colour to " + property
                    + ", which does not hold one; use a property whose converter is made by Converters.color");
        }
        return owning(
                new BoundProperty<V>(source.plan().engine(), target, property),
                owner -> through(
                        source,
                        owner,
                        (bound, argb) -> bound.write((bound.writes() % 2 == 0 ? even : odd).apply((int) argb))));
    }

    /** A binding that owns any other property. */
    static <U, T> Subscription owning(NodeVertex<T> source, U target, Property<? super U, T> property) {
        return owning(
                new BoundProperty<>(source.plan().engine(), target, property),
                owner -> by(source, changesOf(source, owner::write)));
    }

    private static <T> Subscription owning(BoundProperty<T> owner, Function<BoundProperty<T>, Binding> firstWrite) {
        Binding binding = firstWrite.apply(owner);
        binding.owner = owner;
        owner.scope().holdingContinuations(() -> {
            owner.take();
            binding.attachFor(owner.target());
        });
        return binding;
    }

    private static <U> Binding through(Vertex source, U target, ObjDoubleConsumer<? super U> setter) {
        source.plan().refresh(source);
        Outlet outlet = new Outlet(source, target, setter);
        setter.accept(target, source.current());
        Binding binding = new Binding(source, null);
        binding.replaceOutlets(List.of(outlet));
        return binding;
    }

    private static Binding by(Vertex source, Runnable writer) {
        source.plan().refresh(source);
        writer.run();
        return new Binding(source, writer);
    }

    private static <T> Runnable changesOf(NodeVertex<T> source, Consumer<? super T> setter) {
        return new Runnable() {
            private @Nullable T last;

            @Override
            public void run() {
                T value = source.latest();
                if (!value.equals(last)) {
                    last = value;
                    setter.accept(value);
                }
            }
        };
    }

    @Nullable
    BoundProperty<?> owner() {
        return owner;
    }

    @Override
    protected Stage stage() {
        return writer == null ? Stage.NONE : Stage.WRITE;
    }

    @Override
    protected void update() {
        if (writer != null) {
            writer.run();
        }
    }

    @Override
    public void end() {
        writer = null;
        replaceOutlets(List.of());
        if (owner != null) {
            owner.release();
        }
    }
}
