package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Stage;
import dev.tweenery.engine.plan.Vertex;
import org.jspecify.annotations.Nullable;

/**
 * A node that only gives shape to others. It has no work in a frame: a view is bound straight to the numbers beneath
 * it, and anyone else reads it when they need it.
 *
 * @param <T> the type of value
 */
public abstract class Structure<T> extends NodeVertex<T> {
    Structure(Plan plan, @Nullable Vertex... inputs) {
        super(plan, inputs);
    }

    @Override
    protected final Stage stage() {
        return Stage.NONE;
    }

    @Override
    protected final void reshape() {
        super.reshape();
        rebindViews(2);
    }

    /** A view looks through its props, a style and a transform, so that is as far as a change of shape can matter. */
    private void rebindViews(int levels) {
        for (Vertex child : children()) {
            if (child instanceof ViewBinding<?> view) {
                view.invalidate();
            } else if (levels > 0 && child instanceof Structure<?> structure) {
                structure.rebindViews(levels - 1);
            }
        }
    }
}
