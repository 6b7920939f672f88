package dev.tweenery.graph.node;

import dev.tweenery.animation.Animation;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.check.Require;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Stage;
import java.util.Objects;

/** An animation, seen as a node. */
final class InputVertex extends NumberVertex {
    private final Animation<Double> animation;
    private final Scope scope;
    private final Runnable listener = this::changed;

    /** What the animation last gave, finite or not, so that a bad value is reported once. */
    private double seen;

    InputVertex(Scope scope, Animation<Double> animation) {
        super(scope.engine().plan());
        this.scope = scope;
        this.animation = Objects.requireNonNull(animation, "animation");
        sampleOnRead();
    }

    @Override
    protected Stage stage() {
        return Stage.NONE;
    }

    @Override
    protected void sample() {
        take(false);
    }

    @Override
    protected Scope home() {
        return scope;
    }

    private void changed() {
        if (!take(feedsMemory() && !plan().isAdvancing())) {
            changedOutside();
        }
    }

    /** Takes the animation's value, and says whether that was a change. */
    private boolean take(boolean alone) {
        try {
            double value = animation instanceof DoubleAnimation number ? number.get() : animation.value();
            if (Double.compare(value, seen) != 0) {
                seen = value;
                change(Require.finite("an input's value", value), alone);
                return true;
            }
        } catch (Throwable error) {
            plan().engine().report(error);
        }
        return false;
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
