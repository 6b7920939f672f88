package dev.tweenery.engine;

import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.motion.Property;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Reads a property for the graph whenever an owner may have moved it. It does not keep its target. */
public abstract class Probe extends Member {
    final Property<?, ?> property;
    private final WeakReference<Object> target;
    private Probes.@Nullable Link link;

    /** Creates a probe that is not reading yet. While it is, the target's scope holds it, or else the given one. */
    protected Probe(Scope scope, Object target, Property<?, ?> property) {
        super(holder(scope, target));
        this.target = new WeakReference<>(target);
        this.property = property;
    }

    /** The object that it reads, until that is collected. */
    public final @Nullable Object target() {
        return target.get();
    }

    /** Starts or stops reading. */
    public final void setReading(boolean reading) {
        Object present = target();
        if (link != null) {
            scope.engine.probes().remove(link);
            link = null;
            leave();
        }
        if (reading && present != null) {
            scope.locate();
            join();
            link = scope.engine.probes().add(this, present);
        }
    }

    /**
     * Reads the property into its vertex, and gives that if its number has changed.
     *
     * @param announce whether the coming sweep must update what lies below the vertex
     */
    protected abstract @Nullable Vertex read(boolean announce);

    @Override
    protected final void dispose() {
        leave();
    }

    private static Scope holder(Scope scope, Object target) {
        Scope view = scope.viewOf(target);
        return view == null ? scope : view;
    }
}
