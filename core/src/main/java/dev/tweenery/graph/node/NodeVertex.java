package dev.tweenery.graph.node;

import dev.tweenery.animation.listeners.Listeners;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Stage;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.engine.plan.Wiring;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.Node;
import dev.tweenery.graph.PropWriter;
import dev.tweenery.motion.Property;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What all nodes share: reading, binding and listening.
 *
 * @param <T> the type of value
 */
public abstract class NodeVertex<T> extends Vertex implements Node<T> {
    private @Nullable Listeners listeners;

    NodeVertex(Plan plan, @Nullable Vertex... inputs) {
        super(plan, inputs);
    }

    static Vertex own(Plan plan, Node<?> node) {
        if (Objects.requireNonNull(node, "node") instanceof Vertex vertex && vertex.plan() == plan) {
            return vertex;
        }
        throw new IllegalArgumentException(
                "a node can only be combined with nodes of the same toolkit thread or stand-alone animator;"
                        + " bring it over with graph().input(node.asAnimation())");
    }

    static Vertex[] all(Plan plan, Collection<? extends Node<?>> nodes) {
        return nodes.stream().map(node -> own(plan, node)).toArray(Vertex[]::new);
    }

    /** The value from what was last computed. */
    abstract T latest();

    /** The value as a {@link PropWriter} is given it. */
    Object asProp(Snapshot snapshot) {
        return latest();
    }

    @Override
    protected Stage stage() {
        return Stage.COMPUTE;
    }

    @Override
    public final T value() {
        plan().refresh(this);
        return latest();
    }

    @Override
    public final Subscription bind(Consumer<? super T> setter) {
        return Binding.whole(this, setter);
    }

    @Override
    public <U> Subscription bind(U target, Property<? super U, T> property) {
        return Binding.owning(this, target, property);
    }

    @Override
    public final Subscription onChange(Runnable listener) {
        Objects.requireNonNull(listener, "listener");
        // A wrapper of its own, so that each subscription stands alone.
        Runnable registration = () -> listener.run();
        listeners().addListener(registration);
        return () -> listeners().removeListener(registration);
    }

    /** All the node's listeners share one watcher, and so are called in order. */
    final Listeners listeners() {
        plan().engine().checkThread();
        if (listeners == null) {
            Watcher watcher = new Watcher(plan(), () -> listeners().notifyListeners(), this);
            Wiring wiring = plan().wiring();
            listeners =
                    new Listeners(plan().engine()::report, () -> wiring.attach(watcher), () -> wiring.detach(watcher));
        }
        return listeners;
    }
}
