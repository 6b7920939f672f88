package dev.tweenery.shape;

/** Receives the outline of a {@link Shape}, in order. Quadratic curves and arcs arrive as cubic curves. */
public interface ShapeVisitor {
    /** Begins a contour. Every contour begins so, also after {@link #close}. */
    void moveTo(double x, double y);

    /** A straight line. */
    void lineTo(double x, double y);

    /** A cubic Bézier, by its two control points and its end. */
    void cubicTo(double x1, double y1, double x2, double y2, double x, double y);

    /** Joins the contour to its start, and ends it. */
    void close();
}
