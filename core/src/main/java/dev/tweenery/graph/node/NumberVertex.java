package dev.tweenery.graph.node;

import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.check.Require;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.Node;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A node whose value is its vertex's number. */
public abstract class NumberVertex extends NodeVertex<Double> implements NumberNode {
    NumberVertex(Plan plan, @Nullable Vertex... inputs) {
        super(plan, inputs);
    }

    @Override
    final Double latest() {
        return current();
    }

    @Override
    public double get() {
        plan().refresh(this);
        return current();
    }

    /** Stores a result, or throws and so keeps the last one. */
    final void storeFinite(String what, double result) {
        store(Require.finite(what, result));
    }

    @Override
    public final <U> Subscription bind(U target, ObjDoubleConsumer<? super U> setter) {
        return Binding.primitive(this, target, setter);
    }

    @Override
    public final <U> Subscription bind(U target, Property<? super U, Double> property) {
        return property instanceof DoubleProperty<? super U> number
                ? Binding.owningNumber(this, target, number)
                : super.bind(target, property);
    }

    @Override
    public final NumberNode plus(NumberNode other) {
        return combine(other, Arithmetic.ADD);
    }

    @Override
    public final NumberNode plus(double other) {
        return with(other, Arithmetic.ADD);
    }

    @Override
    public final NumberNode minus(NumberNode other) {
        return combine(other, Arithmetic.SUBTRACT);
    }

    @Override
    public final NumberNode minus(double other) {
        return with(other, Arithmetic.SUBTRACT);
    }

    @Override
    public final NumberNode times(NumberNode other) {
        return combine(other, Arithmetic.MULTIPLY);
    }

    @Override
    public final NumberNode times(double other) {
        return with(other, Arithmetic.MULTIPLY);
    }

    @Override
    public final NumberNode dividedBy(NumberNode other) {
        return combine(other, Arithmetic.DIVIDE);
    }

    @Override
    public final NumberNode dividedBy(double other) {
        return with(other, Arithmetic.DIVIDE);
    }

    @Override
    public final NumberNode modulo(double modulus) {
        return map(Arithmetic.modulo(modulus));
    }

    @Override
    public final NumberNode diffClamp(double min, double max) {
        return new DiffClampVertex(plan(), this, min, max).start();
    }

    @Override
    public final NumberNode map(DoubleUnaryOperator function) {
        return new MapVertex(plan(), function, this);
    }

    @Override
    public final NumberNode combine(NumberNode other, DoubleBinaryOperator function) {
        return new CombineVertex(plan(), function, this, own(plan(), other));
    }

    @Override
    public final NumberNode interpolate(InputRange range, double... outputs) {
        return new InterpolationVertex(plan(), this, range, outputs);
    }

    @Override
    public final ColorNode interpolateColor(InputRange range, Rgba... outputs) {
        return interpolateColor(range, ColorSpace.OKLAB, outputs);
    }

    @Override
    public final ColorNode interpolateColor(InputRange range, ColorSpace space, Rgba... outputs) {
        return new ColorInterpolationVertex(plan(), this, range, space, outputs);
    }

    @Override
    public final Node<String> interpolateText(InputRange range, String... outputs) {
        return new TextInterpolationVertex(plan(), this, range, outputs);
    }

    @Override
    public final DoubleAnimation asAnimation() {
        return new NodeAnimation(this);
    }

    private NumberNode with(double constant, Arithmetic operation) {
        Require.finite("the constant", constant);
        return map(value -> operation.applyAsDouble(value, constant));
    }
}
