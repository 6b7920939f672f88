package dev.tweenery.motion.move;

import dev.tweenery.motion.Converter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value as numbers, together with the value itself where that is known. */
final class Waypoint {
    private final double[] vector;
    private final @Nullable Object value;

    Waypoint(double[] vector, @Nullable Object value) {
        this.vector = vector;
        this.value = value;
    }

    static <V> Waypoint of(String name, V value, Converter<V> converter) {
        double[] vector = new double[converter.dimensions()];
        converter.toVector(Objects.requireNonNull(value, name), vector);
        for (double component : vector) {
            if (!Double.isFinite(component)) {
                throw new IllegalArgumentException(name + " must be finite, but was " + value);
            }
        }
        return new Waypoint(vector, converter.snapshot(value));
    }

    /** A copy, since aligning changes it and a timeline may be played again. */
    double[] vector() {
        return vector.clone();
    }

    @Nullable
    Object value() {
        return value;
    }
}
