package dev.tweenery.motion;

import dev.tweenery.animation.Tween;
import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns a value into numbers and back, which is all that the engine needs to animate it.
 *
 * @param <V> the type of value
 */
public interface Converter<V> {
    /** A converter from two functions: one fills an array of the given length, and the other reads one. */
    static <V> Converter<V> of(int dimensions, BiConsumer<V, double[]> toVector, Function<double[], V> fromVector) {
        Require.positive("dimensions", dimensions);
        return new Converters.OfFunctions<>(dimensions, toVector, fromVector, false);
    }

    /** How many numbers a value has. */
    int dimensions();

    /** Writes the value's numbers into the array. */
    void toVector(V value, double[] vector);

    /** Builds a value from its numbers. They may overshoot what is valid, and the array is reused. */
    V fromVector(double[] vector);

    /** Adjusts the two ends of a movement before they are mixed, as hues need. By default it does nothing. */
    default void align(double[] from, double[] to) {}

    /**
     * A copy that a run can keep and come to rest on. The default goes through the numbers; an immutable type whose
     * conversion is not exact should return the value itself.
     */
    default V snapshot(V value) {
        double[] vector = new double[dimensions()];
        toVector(value, vector);
        return fromVector(vector);
    }

    /**
     * For a converter of colours, a function from an ARGB integer to exactly that colour, which may reuse its result.
     * For any other it is null, which is the default.
     */
    default @Nullable IntFunction<V> fromArgb() {
        return null;
    }

    /** A tween that passes through the same values as a run between these two would. It keeps copies of them. */
    default Tween<V> tween(V begin, V end) {
        double[] from = finiteVector("begin", begin);
        double[] to = finiteVector("end", end);
        align(from, to);
        return Tween.of(snapshot(begin), snapshot(end), (a, b, t) -> {
            double[] mixed = new double[from.length];
            Mix.into(mixed, from, to, t);
            return fromVector(mixed);
        });
    }

    private double[] finiteVector(String name, V value) {
        double[] vector = new double[dimensions()];
        toVector(Objects.requireNonNull(value, name), vector);
        for (double component : vector) {
            Require.finite(name, component);
        }
        return vector;
    }
}
