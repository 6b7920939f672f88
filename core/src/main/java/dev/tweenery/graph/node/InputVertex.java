package dev.tweenery.graph.node;

import dev.tweenery.animation.Animation;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.engine.Scope;
import java.util.Objects;

/** An animation, seen as a node. */
final class InputVertex extends NumberVertex {
    private final Animation<Double> animation;
    private final Scope scope;
    private final Runnable listener = this::changed;

    InputVertex(Scope scope, Animation<Double> animation) {
        super(scope.engine().plan());
        this.scope = scope;
        this.animation = Objects.requireNonNull(animation, "animation");
    }

    @Override
    protected void update() {
        storeFinite("an input's value", animation instanceof DoubleAnimation number ? number.get() : animation.value());
    }

    @Override
    protected Scope home() {
        return scope;
    }

    private void changed() {
        changedOutside();
        if (feedsMemory()) {
            update();
            plan().remember(this);
        }
    }

    @Override
    protected void observed(boolean observed) {
        if (observed) {
            animation.addListener(listener);
        } else {
            animation.removeListener(listener);
        }
    }
}
