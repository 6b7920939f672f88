package dev.tweenery.geometry;

import dev.tweenery.check.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable 4 by 4 transform of column vectors. */
public final class Matrix4 {
    /** The transform that changes nothing. */
    public static final Matrix4 IDENTITY = of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

    private final double[] entries;

    private Matrix4(double[] entries) {
        if (entries.length != 16) {
            throw Require.refusal("the number of entries", "16", entries.length);
        }
        for (int i = 0; i < entries.length; i++) {
            // Adding zero turns -0 into 0, which would otherwise be unequal to it.
            entries[i] = Require.finite("a matrix entry", entries[i]) + 0.0;
        }
        this.entries = entries;
    }

    /** A matrix from 16 numbers in column-major order, so that the translation is at 12, 13 and 14. */
    public static Matrix4 of(double... columnMajor) {
        return new Matrix4(columnMajor.clone());
    }

    /**
     * The transform a share of the way between two others: exactly those at 0 and 1. Translation, scale, skew and
     * perspective each move in a straight line, and rotation goes the shorter way, as a normalised blend of
     * quaternions. The share may overshoot.
     */
    public static Matrix4 lerp(Matrix4 from, Matrix4 to, double t) {
        if (Require.finite("t", t) == 0 || from.equals(to)) {
            return from;
        }
        return t == 1 ? to : new Matrix4(Decomposition.blend(from.entries, to.entries, t));
    }

    /** One entry. Rows and columns count from 0 to 3. */
    public double get(int row, int column) {
        Require.between("row", row, 0, 3);
        Require.between("column", column, 0, 3);
        return entries[4 * column + row];
    }

    /** A copy of the 16 numbers, in column-major order. */
    public double[] toArray() {
        return entries.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Matrix4 that && Arrays.equals(entries, that.entries);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(entries);
    }

    @Override
    public String toString() {
        return "Matrix4" + Arrays.toString(entries);
    }
}
