package dev.tweenery.graph.node;

import dev.tweenery.color.Rgba;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.motion.Property;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** A colour node. Its vertex's number is the ARGB integer, which a double holds exactly. */
public abstract class ColorVertex extends NodeVertex<Rgba> implements ColorNode {
    ColorVertex(Plan plan, @Nullable Vertex... inputs) {
        super(plan, inputs);
    }

    static <U> ObjDoubleConsumer<U> widen(ObjIntConsumer<? super U> setter) {
        return (target, argb) -> setter.accept(target, (int) argb);
    }

    @Override
    final Rgba latest() {
        return Rgba.ofArgb((int) current());
    }

    @Override
    final Object asProp(Snapshot snapshot) {
        return (int) current();
    }

    @Override
    public final int argb() {
        plan().refresh(this);
        return (int) current();
    }

    @Override
    public final <U> Subscription bind(U target, ObjIntConsumer<? super U> setter) {
        return Binding.primitive(this, target, ColorVertex.<U>widen(setter));
    }

    @Override
    public final <U, V> Subscription bindColor(U target, Property<? super U, V> property) {
        return Binding.owningColor(this, target, property);
    }
}
