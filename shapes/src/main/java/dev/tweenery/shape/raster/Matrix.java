package dev.tweenery.shape.raster;

/**
 * A mutable affine transform, which takes (x, y) to (ax + cy + tx, bx + dy + ty).
 *
 * <p>As on a canvas, each step that is added applies to a point before those that are already there.
 */
public final class Matrix {
    /** How much x adds to x. */
    public double a = 1;
    /** How much x adds to y. */
    public double b;
    /** How much y adds to x. */
    public double c;
    /** How much y adds to y. */
    public double d = 1;
    /** What is added to x. */
    public double tx;
    /** What is added to y. */
    public double ty;

    /** Makes the identity. */
    public Matrix() {}

    /** Becomes the identity. */
    public Matrix reset() {
        return set(1, 0, 0, 1, 0, 0);
    }

    /** Becomes a copy of another. */
    public Matrix set(Matrix other) {
        return set(other.a, other.b, other.c, other.d, other.tx, other.ty);
    }

    /** Sets all six numbers, in the order of SVG's {@code matrix}. */
    public Matrix set(double a, double b, double c, double d, double tx, double ty) {
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
        this.tx = tx;
        this.ty = ty;
        return this;
    }

    /** Adds another transform as a step. */
    public Matrix concat(Matrix other) {
        return concat(other.a, other.b, other.c, other.d, other.tx, other.ty);
    }

    /** Adds a step given by its six numbers. */
    public Matrix concat(double a, double b, double c, double d, double tx, double ty) {
        return set(
                this.a * a + this.c * b,
                this.b * a + this.d * b,
                this.a * c + this.c * d,
                this.b * c + this.d * d,
                x(tx, ty),
                y(tx, ty));
    }

    /** Adds a shift. */
    public Matrix translate(double x, double y) {
        return set(a, b, c, d, x(x, y), y(x, y));
    }

    /** Adds a scaling about the origin. */
    public Matrix scale(double x, double y) {
        return set(a * x, b * x, c * y, d * y, tx, ty);
    }

    /** Adds a turn about the origin, clockwise on the screen. */
    public Matrix rotate(double radians) {
        if (radians == 0) {
            return this;
        }
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return concat(cos, sin, -sin, cos, 0, 0);
    }

    /** Adds a skew along each axis, given as the tangents of the angles. */
    public Matrix skew(double tanX, double tanY) {
        return concat(1, tanY, tanX, 1, 0, 0);
    }

    /** Becomes its inverse, or returns false and stays as it is if it has none. */
    public boolean invert() {
        double k = 1 / (a * d - b * c);
        if (k == 0 || !Double.isFinite(k + tx + ty)) {
            return false;
        }
        set(d * k, -b * k, -c * k, a * k, (c * ty - d * tx) * k, (b * tx - a * ty) * k);
        return true;
    }

    /** Returns the x of a point once it is transformed. */
    public double x(double x, double y) {
        return a * x + c * y + tx;
    }

    /** Returns the y of a point once it is transformed. */
    public double y(double x, double y) {
        return b * x + d * y + ty;
    }

    /** Returns the most that this stretches a length, in any direction. */
    public double maxScale() {
        return (Geometry.length(a + d, b - c) + Geometry.length(a - d, b + c)) / 2;
    }
}
