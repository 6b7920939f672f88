package dev.tweenery.react.view;

/**
 * How an image's pixels are stored, compared with how it is shown. The constants are in the order of EXIF's values 1 to
 * 8. A place is a share of the width and height: x and y in the upright image, and u and v in the stored one.
 */
public enum Orientation {
    /** Stored as it is shown. */
    UPRIGHT(false, false, false),
    /** Left and right are swapped. */
    MIRRORED(false, true, false),
    /** Turned by a half. */
    UPSIDE_DOWN(false, true, true),
    /** Top and bottom are swapped. */
    FLIPPED(false, false, true),
    /** Mirrored in the diagonal through the top left corner. */
    TRANSPOSED(true, false, false),
    /** Turned a quarter anticlockwise, so that its top is at the left. */
    TURNED_LEFT(true, false, true),
    /** Mirrored in the diagonal through the top right corner. */
    TRANSVERSE(true, true, true),
    /** Turned a quarter clockwise, so that its top is at the right. */
    TURNED_RIGHT(true, true, false);

    private final boolean swapsAxes;
    private final boolean reversesU;
    private final boolean reversesV;

    Orientation(boolean swapsAxes, boolean reversesU, boolean reversesV) {
        this.swapsAxes = swapsAxes;
        this.reversesU = reversesU;
        this.reversesV = reversesV;
    }

    /** Whether the stored width is the upright height. */
    public boolean swapsAxes() {
        return swapsAxes;
    }

    /** How far across the stored image a place of the upright one is. */
    public double u(double x, double y) {
        double along = swapsAxes ? y : x;
        return reversesU ? 1 - along : along;
    }

    /** How far down the stored image a place of the upright one is. */
    public double v(double x, double y) {
        double along = swapsAxes ? x : y;
        return reversesV ? 1 - along : along;
    }

    /** The orientation of an image that is stored in this way within one that is itself stored in another. */
    public Orientation within(Orientation outer) {
        for (Orientation both : values()) {
            if (both.swapsAxes == (swapsAxes != outer.swapsAxes)
                    && both.u(0, 0) == outer.u(u(0, 0), v(0, 0))
                    && both.v(0, 0) == outer.v(u(0, 0), v(0, 0))) {
                return both;
            }
        }
        throw new AssertionError("a square has only eight symmetries");
    }
}
