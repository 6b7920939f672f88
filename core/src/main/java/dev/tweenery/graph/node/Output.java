package dev.tweenery.graph.node;

import dev.tweenery.engine.Lifetime;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Sink;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.Subscription;
import org.jspecify.annotations.Nullable;

/** A sink that a user has bound. If it writes to a view, it sleeps while that is in no window. */
abstract class Output extends Sink implements Subscription, Lifetime.Listener {
    private final Vertex source;
    private @Nullable Lifetime lifetime;

    Output(Vertex source) {
        super(source.plan(), source);
        this.source = source;
    }

    /** Ties it to its source, for as long as the target, if that is a view, is there to be seen. */
    final Subscription attachFor(@Nullable Object target) {
        Scope view = target == null ? null : plan().engine().scopeOf(target);
        if (view == null) {
            plan().wiring().attach(this);
        } else {
            lifetime = new Lifetime(view, false, this);
            lifetime.begin();
        }
        return this;
    }

    @Override
    public final void wake() {
        plan().refresh(source);
        plan().wiring().attach(this);
        updateAlone();
    }

    @Override
    public final void sleep() {
        plan().wiring().suspend(this);
    }

    @Override
    public final void close() {
        plan().wiring().detach(this);
        if (lifetime != null) {
            lifetime.close();
        } else {
            end();
        }
    }
}
