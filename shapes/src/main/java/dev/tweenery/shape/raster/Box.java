package dev.tweenery.shape.raster;

/** A mutable rectangle of whole pixels. The right and bottom are outside it. */
final class Box {
    int left;
    int top;
    int right;
    int bottom;

    void set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    void set(Box other) {
        set(other.left, other.top, other.right, other.bottom);
    }

    void intersect(Box other) {
        intersect(other.left, other.top, other.right, other.bottom);
    }

    void intersect(int l, int t, int r, int b) {
        set(Math.max(left, l), Math.max(top, t), Math.min(right, r), Math.min(bottom, b));
        if (isEmpty()) {
            set(0, 0, 0, 0);
        }
    }

    void include(int l, int t, int r, int b) {
        if (isEmpty()) {
            set(l, t, r, b);
        } else {
            set(Math.min(left, l), Math.min(top, t), Math.max(right, r), Math.max(bottom, b));
        }
    }

    void grow(int x, int y) {
        if (!isEmpty()) {
            set(left - x, top - y, right + x, bottom + y);
        }
    }

    boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    /** Whether the bounds of some transformed points, widened by a margin, are finite and reach into this. */
    boolean touches(double[] points, int from, int to, Matrix matrix, double margin) {
        int outside = 15;
        double sum = 0;
        for (int i = from; i < to; i += 2) {
            double x = matrix.x(points[i], points[i + 1]);
            double y = matrix.y(points[i], points[i + 1]);
            sum += x + y;
            outside &= (x + margin <= left ? 1 : 0)
                    | (x - margin >= right ? 2 : 0)
                    | (y + margin <= top ? 4 : 0)
                    | (y - margin >= bottom ? 8 : 0);
        }
        return outside == 0 && Double.isFinite(sum) && !isEmpty();
    }
}
