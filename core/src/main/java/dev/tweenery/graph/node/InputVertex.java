package dev.tweenery.graph.node;

import dev.tweenery.animation.Animation;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.graph.plan.Plan;
import java.util.Objects;

/** An animation, seen as a node. */
final class InputVertex extends NumberVertex {
    private final Animation<Double> animation;
    private final Runnable listener = this::changedOutside;

    InputVertex(Plan plan, Animation<Double> animation) {
        super(plan);
        this.animation = Objects.requireNonNull(animation, "animation");
    }

    @Override
    protected void update() {
        storeFinite("an input's value", animation instanceof DoubleAnimation number ? number.get() : animation.value());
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
