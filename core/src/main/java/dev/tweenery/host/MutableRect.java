package dev.tweenery.host;

/** A rectangle that is filled in again and again, so that looking at a layout allocates nothing. */
public final class MutableRect {
    double x;
    double y;
    double width;
    double height;

    MutableRect() {}

    /** Fills it in. */
    public void set(double newX, double newY, double newWidth, double newHeight) {
        x = newX;
        y = newY;
        width = newWidth;
        height = newHeight;
    }

    void set(MutableRect other) {
        set(other.x, other.y, other.width, other.height);
    }

    boolean hasSizeOf(MutableRect other) {
        return width == other.width && height == other.height;
    }

    boolean isSameAs(MutableRect other) {
        return x == other.x && y == other.y && hasSizeOf(other);
    }
}
