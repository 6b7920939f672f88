package dev.tweenery.react.tree;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The decoded value of each {@link Key} of one view. Numbers and colours are unboxed, so a frame can write them. */
@SuppressWarnings("EnumOrdinal")
public final class Styles {
    static final int BLACK = 0xFF000000;

    /** NaN where there is none. */
    private final double[] numbers = new double[Key.COUNT];

    private @Nullable Object @Nullable [] objects;

    Styles() {
        Arrays.fill(numbers, Double.NaN);
    }

    /** A number, or the fallback if it is not set. */
    public double number(Key key, double fallback) {
        double number = numbers[key.ordinal()];
        return Double.isNaN(number) ? fallback : number;
    }

    /** A flag, or the fallback if it is not set. */
    public boolean flag(Key key, boolean fallback) {
        return number(key, fallback ? 1 : 0) != 0;
    }

    /** A string or a choice, or the fallback if it is not set. */
    public String text(Key key, String fallback) {
        return object(key) instanceof String text ? text : fallback;
    }

    /** Any other value, or null if it is not set. */
    public @Nullable Object object(Key key) {
        return objects == null ? null : objects[key.ordinal()];
    }

    int color(Key key, int fallback) {
        return (int) number(key, fallback);
    }

    boolean has(Key key) {
        return !Double.isNaN(numbers[key.ordinal()]) || object(key) != null;
    }

    void setNumber(Key key, double number) {
        numbers[key.ordinal()] = number;
    }

    /** A value that is refused leaves the key unset. */
    void set(Key key, @Nullable Object value) {
        setNumber(key, Double.NaN);
        if (objects != null) {
            objects[key.ordinal()] = null;
        }
        Object decoded = value == null ? null : key.decoder.decode(value);
        if (decoded instanceof Double number) {
            setNumber(key, number);
        } else if (decoded != null) {
            objects = objects == null ? new Object[Key.COUNT] : objects;
            objects[key.ordinal()] = decoded;
        }
    }

    /** A colour with its alpha multiplied by a share. */
    static int faded(int color, double share) {
        return (int) Math.round((color >>> 24) * Math.max(0, Math.min(1, share))) << 24 | (color & 0xFFFFFF);
    }
}
