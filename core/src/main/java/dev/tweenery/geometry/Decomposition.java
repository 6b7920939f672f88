package dev.tweenery.geometry;

import dev.tweenery.interpolation.Mix;
import java.util.Arrays;

/**
 * A transform taken apart as perspective * translation * rotation * stretch, where the stretch is upper triangular and
 * holds scale and skew. A flattened transform, such as a scale of zero, comes apart too.
 */
final class Decomposition {
    /** The share of a column that must be left, once earlier axes are taken out, for it to give a direction. */
    private static final double FLAT = 1e-9;

    /** The rotation's columns. An axis is zero until it is found. */
    private final double[][] axes = new double[3][3];
    /** By axis, then by column. */
    private final double[][] stretch = new double[3][3];

    private final double[] translation;
    private final double[] perspective = new double[4];

    private Decomposition(double[] matrix) {
        translation = Arrays.copyOfRange(matrix, 12, 15);
        for (int column = 0; column < 3; column++) {
            findAxis(column, Arrays.copyOfRange(matrix, 4 * column, 4 * column + 3));
        }
        fillFlatAxes();
        findPerspective(matrix);
    }

    /** The column-major matrix a share of the way between two others. */
    static double[] blend(double[] fromMatrix, double[] toMatrix, double t) {
        Decomposition from = new Decomposition(fromMatrix);
        Decomposition to = new Decomposition(toMatrix);
        if (from.isMirrored() && to.isMirrored()) {
            from.flip(0);
            to.flip(0);
        } else if (from.isMirrored()) {
            from.flipToward(to);
        } else if (to.isMirrored()) {
            to.flipToward(from);
        }
        double[][] axes =
                Quaternion.of(from.axes).blend(Quaternion.of(to.axes), t).axes();
        double[] matrix = new double[16];
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                for (int axis = 0; axis <= column; axis++) {
                    matrix[4 * column + row] +=
                            axes[axis][row] * Mix.of(from.stretch[axis][column], to.stretch[axis][column], t);
                }
            }
            matrix[12 + row] = Mix.of(from.translation[row], to.translation[row], t);
            double perspective = Mix.of(from.perspective[row], to.perspective[row], t);
            for (int column = 0; column < 4; column++) {
                matrix[4 * column + 3] += perspective * matrix[4 * column + row];
            }
        }
        matrix[15] += Mix.of(from.perspective[3], to.perspective[3], t);
        return matrix;
    }

    /** One step of Gram-Schmidt. */
    private void findAxis(int column, double[] vector) {
        double whole = length(vector);
        for (int axis = 0; axis < column; axis++) {
            stretch[axis][column] = removePart(vector, axes[axis]);
        }
        double rest = length(vector);
        if (rest > FLAT * whole) {
            stretch[column][column] = rest;
            add(axes[column], vector, 1 / rest);
        }
    }

    /** Gives each flattened axis a direction square to the others, as near to its unrotated one as is easy. */
    private void fillFlatAxes() {
        int filled = -1;
        for (int axis = 0; axis < 3; axis++) {
            // At least one unit vector keeps a third of its squared length, so the search ends within three tries.
            for (int unit = axis; length(axes[axis]) == 0; unit++) {
                double[] vector = new double[3];
                vector[unit % 3] = 1;
                for (double[] other : axes) {
                    removePart(vector, other);
                }
                if (length(vector) > 0.5) {
                    add(axes[axis], vector, 1 / length(vector));
                    filled = axis;
                }
            }
        }
        if (filled >= 0 && isMirrored()) {
            flip(filled);
        }
    }

    /** Solves perspective * rotation * stretch = the bottom row, by substitution through the triangle. */
    private void findPerspective(double[] matrix) {
        for (int column = 0; column < 3; column++) {
            if (stretch[column][column] != 0) {
                double rest = matrix[4 * column + 3];
                for (int axis = 0; axis < column; axis++) {
                    rest -= dot(perspective, axes[axis]) * stretch[axis][column];
                }
                add(perspective, axes[column], rest / stretch[column][column]);
            }
        }
        perspective[3] = matrix[15] - dot(perspective, translation);
    }

    private boolean isMirrored() {
        double volume = 0;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            volume += axes[0][i] * (axes[1][j] * axes[2][k] - axes[1][k] * axes[2][j]);
        }
        return volume < 0;
    }

    /** Puts the mirror on the axis that leaves the least to turn, so that a plain flip does not spin as well. */
    private void flipToward(Decomposition other) {
        int mostOpposed = 0;
        for (int axis = 1; axis < 3; axis++) {
            if (dot(axes[axis], other.axes[axis]) < dot(axes[mostOpposed], other.axes[mostOpposed]) - FLAT) {
                mostOpposed = axis;
            }
        }
        flip(mostOpposed);
    }

    private void flip(int axis) {
        for (int i = 0; i < 3; i++) {
            axes[axis][i] = -axes[axis][i];
            stretch[axis][i] = -stretch[axis][i];
        }
    }

    /** Takes out of a vector its part along an axis, and gives the size of that part. */
    private static double removePart(double[] vector, double[] axis) {
        double part = dot(vector, axis);
        add(vector, axis, -part);
        return part;
    }

    private static void add(double[] sum, double[] vector, double factor) {
        for (int i = 0; i < 3; i++) {
            sum[i] += vector[i] * factor;
        }
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private static double length(double[] vector) {
        return Math.hypot(Math.hypot(vector[0], vector[1]), vector[2]);
    }
}
