package dev.tweenery.graph.node;

import dev.tweenery.color.Rgba;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import org.jspecify.annotations.Nullable;

/** A colour from red, green and blue between 0 and 255, and alpha between 0 and 1. */
public final class ChannelsVertex extends ColorVertex {
    /** Creates the vertex from its four inputs. */
    public ChannelsVertex(Plan plan, @Nullable Vertex[] channels) {
        super(plan, channels);
    }

    @Override
    protected void update() {
        store(Rgba.packArgb(read(0) / 255, read(1) / 255, read(2) / 255, read(3)));
    }
}
