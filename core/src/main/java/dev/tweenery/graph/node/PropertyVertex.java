package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.engine.Probe;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Stage;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.motion.DoubleProperty;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A numeric property, seen as a node. It keeps its last number once its target has been collected. */
final class PropertyVertex extends NumberVertex {
    private final Probe probe;
    private final ToDoubleFunction<Object> getter;
    private final String name;

    /** What the getter last gave, finite or not, so that a bad value is reported once. */
    private double seen;

    @SuppressWarnings("unchecked") // The getter is only ever called with this target.
    <T> PropertyVertex(Scope scope, T target, DoubleProperty<? super T> property) {
        super(scope.engine().plan());
        getter = (ToDoubleFunction<Object>) property.getter();
        name = property.name();
        seen = Require.finite(name, getter.applyAsDouble(Objects.requireNonNull(target, "target")));
        store(seen);
        sampleOnRead();
        probe = new Probe(scope, target, property) {
            @Override
            protected @Nullable Vertex read(boolean announce) {
                return take(target(), announce) ? PropertyVertex.this : null;
            }
        };
    }

    @Override
    protected Stage stage() {
        return Stage.NONE;
    }

    @Override
    protected Scope home() {
        return probe.scope();
    }

    @Override
    protected void sample() {
        take(probe.target(), true);
    }

    @Override
    protected void observed(boolean observed) {
        probe.setReading(observed);
    }

    private boolean take(@Nullable Object target, boolean announce) {
        try {
            double value = target == null ? seen : getter.applyAsDouble(target);
            if (Double.compare(value, seen) != 0) {
                seen = value;
                if (announce) {
                    change(Require.finite(name, value), false);
                } else {
                    storeFinite(name, value);
                }
                return true;
            }
        } catch (Throwable error) {
            plan().engine().report(error);
        }
        return false;
    }
}
