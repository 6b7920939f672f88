package dev.tweenery.react.tree;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The decoded value of each {@link Key} of one view. Numbers and colours are unboxed, so a frame can write them. */
@SuppressWarnings("EnumOrdinal")
public final class Styles {
    static final int BLACK = 0xFF000000;

    /** For each key, its place in the two arrays below. A view sets few, and place 0 stands for the rest. */
    private final byte[] places = new byte[Key.COUNT];

    private final Runnable onChange;

    /** NaN where there is none. */
    private double[] numbers = {Double.NaN};

    private @Nullable Object[] objects = {null};

    Styles(Runnable onChange) {
        this.onChange = onChange;
    }

    /** A number, or the fallback if it is not set. */
    public double number(Key key, double fallback) {
        double number = numbers[place(key)];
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
        return objects[place(key)];
    }

    int color(Key key, int fallback) {
        return (int) number(key, fallback);
    }

    boolean has(Key key) {
        return !Double.isNaN(numbers[place(key)]) || object(key) != null;
    }

    void setNumber(Key key, double number) {
        put(key, number, null);
    }

    /** A value that is refused leaves the key unset. */
    void set(Key key, @Nullable Object value) {
        Object decoded = null;
        try {
            decoded = value == null ? null : key.decoder.decode(value);
        } finally {
            put(
                    key,
                    decoded instanceof Double number ? number : Double.NaN,
                    decoded instanceof Double ? null : decoded);
        }
    }

    private void put(Key key, double number, @Nullable Object object) {
        if (place(key) == 0) {
            places[key.ordinal()] = (byte) numbers.length;
            numbers = Arrays.copyOf(numbers, numbers.length + 1);
            objects = Arrays.copyOf(objects, numbers.length);
        }
        numbers[place(key)] = number;
        objects[place(key)] = object;
        onChange.run();
    }

    private int place(Key key) {
        return Byte.toUnsignedInt(places[key.ordinal()]);
    }

    /** A colour with its alpha multiplied by a share. */
    static int faded(int color, double share) {
        return (int) Math.round((color >>> 24) * Math.max(0, Math.min(1, share))) << 24 | (color & 0xFFFFFF);
    }
}
