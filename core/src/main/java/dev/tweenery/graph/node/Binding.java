package dev.tweenery.graph.node;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.plan.Outlet;
import dev.tweenery.graph.plan.Sink;
import dev.tweenery.graph.plan.Stage;
import dev.tweenery.graph.plan.Vertex;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps one setter up to date with one node. */
final class Binding extends Sink implements Subscription {
    private @Nullable Runnable writer;

    private Binding(Vertex source, @Nullable Runnable writer) {
        super(source.plan(), source);
        this.writer = writer;
    }

    /** A binding that goes through the plan's arrays. */
    static <U> Subscription primitive(Vertex source, U target, ObjDoubleConsumer<? super U> setter) {
        source.plan().refresh(source);
        Outlet outlet = new Outlet(source, target, setter);
        setter.accept(target, source.current());
        Binding binding = new Binding(source, null);
        binding.replaceOutlets(List.of(outlet));
        source.plan().wiring().attach(binding);
        return binding;
    }

    /** A binding that hands over the value as an object, when it differs from the last. */
    static <T> Subscription whole(NodeVertex<T> source, Consumer<? super T> setter) {
        return running(source, new Runnable() {
            private @Nullable T last;

            @Override
            public void run() {
                T value = source.latest();
                if (!value.equals(last)) {
                    last = value;
                    setter.accept(value);
                }
            }
        });
    }

    /** A binding that runs a writer now, and whenever an update reaches the source. */
    static Subscription running(Vertex source, Runnable writer) {
        source.plan().refresh(source);
        writer.run();
        Binding binding = new Binding(source, writer);
        source.plan().wiring().attach(binding);
        return binding;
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
    public void close() {
        plan().wiring().detach(this);
        writer = null;
        replaceOutlets(List.of());
    }
}
