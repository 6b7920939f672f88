package dev.tweenery.gesture;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/**
 * For hosts: a property for a {@link Drag} to move, such as a view's x. The property stays free for others to set and
 * animate: a fling gives way to them, and the next drag starts from where they left it.
 *
 * @param <T> the type of object
 */
public final class DraggedProperty<T> {
    private final AnimatedDouble value;
    private final T target;
    private final DoubleProperty<? super T> property;
    private final Consumer<DoubleProperty<? super T>> cancel;
    private double written;
    private boolean behind;

    /**
     * Ties a new value to a property.
     *
     * @param values makes the value, as {@code animator::value} does
     * @param cancel ends the runs on the target's property, when a drag starts
     */
    public DraggedProperty(
            DoubleFunction<AnimatedDouble> values,
            T target,
            DoubleProperty<? super T> property,
            Consumer<DoubleProperty<? super T>> cancel) {
        this.cancel = cancel;
        this.target = target;
        this.property = property;
        written = read();
        value = values.apply(written);
        value.bind(this, DraggedProperty::write);
    }

    AnimatedDouble value() {
        return value;
    }

    void seize() {
        cancel.accept(property);
    }

    /** Brings the value to where the property is. */
    void catchUp() {
        double present = read();
        if (behind || present != written) {
            behind = false;
            written = present;
            value.set(present);
        }
    }

    private double read() {
        return property.getter().applyAsDouble(target);
    }

    private void write(double position) {
        if (read() == written) {
            property.setter().accept(target, position);
            behind = false;
        } else {
            behind = true;
            value.stop();
        }
        written = read();
    }
}
