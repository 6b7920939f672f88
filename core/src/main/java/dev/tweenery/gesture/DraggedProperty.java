package dev.tweenery.gesture;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import java.util.function.DoubleFunction;

/**
 * For hosts: a value for a {@link Drag} that stands for a property, such as a view's x. The property stays free for
 * others to set and animate: a fling gives way to them, and the next drag starts from where they left it.
 *
 * @param <T> the type of object
 */
public final class DraggedProperty<T> {
    private final AnimatedDouble value;
    private final T target;
    private final DoubleProperty<? super T> property;
    private double written;
    private boolean behind;

    /** Ties a new value to a property. Pass {@code animator::value} for the values. */
    public DraggedProperty(DoubleFunction<AnimatedDouble> values, T target, DoubleProperty<? super T> property) {
        this.target = target;
        this.property = property;
        written = read();
        value = values.apply(written);
        value.bind(this, DraggedProperty::write);
    }

    /** The value to give to the drag. */
    public AnimatedDouble value() {
        return value;
    }

    /** Brings the value to where the property is. Call this before each event that might start the drag. */
    public void catchUp() {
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
