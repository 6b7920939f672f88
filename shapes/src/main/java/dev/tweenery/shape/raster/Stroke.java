package dev.tweenery.shape.raster;

/** How a path is outlined. It starts 1 wide and solid, with butt caps, miter joins and a miter limit of 4. */
public final class Stroke {
    /** The shape of an open end. */
    public enum Cap {
        /** Cut square at the end. */
        BUTT,
        /** A half circle. */
        ROUND,
        /** Cut square, half the width past the end. */
        SQUARE
    }

    /** The shape of a corner. */
    public enum Join {
        /** A point, or a bevel where that would pass the miter limit. */
        MITER,
        /** An arc. */
        ROUND,
        /** Cut off straight. */
        BEVEL
    }

    double width = 1;
    Cap cap = Cap.BUTT;
    Join join = Join.MITER;
    double miterLimit = 4;
    double[] dashes = new double[4];
    int dashCount;
    double dashOffset;
    double period;

    /** Makes the default stroke. */
    public Stroke() {}

    /** Sets the width. A stroke thinner than a pixel is as faint as its area, and one of no width draws nothing. */
    public Stroke width(double width) {
        this.width = width;
        return this;
    }

    /** Sets the shape of the ends. */
    public Stroke cap(Cap cap) {
        this.cap = cap;
        return this;
    }

    /** Sets the shape of the corners. */
    public Stroke join(Join join) {
        this.join = join;
        return this;
    }

    /** Sets how many widths long a miter may be. */
    public Stroke miterLimit(double limit) {
        miterLimit = limit;
        return this;
    }

    /**
     * Sets the lengths of dashes and gaps in turn, and how far into them each contour starts. As in SVG, an odd number
     * of lengths is repeated, and the stroke is solid if one is negative or all are zero. Dashes too many to be told
     * apart are drawn as a fainter solid stroke.
     */
    public Stroke dash(double[] lengths, int count, double offset) {
        dashCount = count % 2 == 0 ? count : 2 * count;
        if (dashes.length < dashCount) {
            dashes = new double[dashCount];
        }
        period = 0;
        for (int i = 0; i < dashCount; i++) {
            dashes[i] = lengths[i % count];
            period += dashes[i] < 0 ? Double.NaN : dashes[i];
        }
        dashOffset = Double.isFinite(offset) ? offset : 0;
        return period > 0 && Double.isFinite(period) ? this : solid();
    }

    /** Takes the dashes away. */
    public Stroke solid() {
        dashCount = 0;
        return this;
    }

    /** The farthest that the outline can lie from the path. */
    double reach() {
        return width / 2 * (join == Join.MITER && miterLimit > 1.5 ? miterLimit : 1.5);
    }

    /** About what share of the solid stroke the dashes cover. */
    double density() {
        double ink = 0;
        for (int i = 0; i < dashCount; i += 2) {
            ink += dashes[i] + (cap == Cap.BUTT ? 0 : Math.min(width, dashes[i + 1]));
        }
        return ink / period;
    }
}
