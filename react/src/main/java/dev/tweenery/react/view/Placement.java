package dev.tweenery.react.view;

/**
 * A 3 by 3 matrix that takes the point (x, y) to {@code ((m00 x + m01 y + m02) / w, (m10 x + m11 y + m12) / w)}, where
 * {@code w = m20 x + m21 y + m22}. Each view is flattened into its parent's plane, as in React Native.
 */
public interface Placement {
    /** One entry. Rows and columns count from 0 to 2. */
    double get(int row, int column);

    /** Whether the last row is 0, 0, 1, as it is unless the view is turned under a perspective. */
    boolean isAffine();

    /** Whether it is known to do nothing but move points, by the first two entries of its last column. */
    default boolean isTranslation() {
        return false;
    }

    /** Moves a point, given as x and y, from the view's coordinates to its parent's. */
    void toParent(double[] point);

    /** Moves a point from the parent's coordinates to the view's. It says whether the view's plane is there at all. */
    boolean fromParent(double[] point);
}
