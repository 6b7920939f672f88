package dev.tweenery.react.gdx.paint;

/** Whole pixels of the window, counted from its bottom left. */
final class Area {
    private static final int FAR = 1 << 24;

    /** An edge this near to a pixel's is on it. Projections are floats. */
    private static final double SLACK = 0.01;

    int left;
    int bottom;
    int right;
    int top;

    int width() {
        return Math.max(0, right - left);
    }

    int height() {
        return Math.max(0, top - bottom);
    }

    boolean isEmpty() {
        return right <= left || top <= bottom;
    }

    Area set(int x, int y, int width, int height) {
        left = x;
        bottom = y;
        right = x + width;
        top = y + height;
        return this;
    }

    Area set(Area other) {
        return set(other.left, other.bottom, other.right - other.left, other.top - other.bottom);
    }

    Area clear() {
        return set(FAR, FAR, -2 * FAR, -2 * FAR);
    }

    Area keepWithin(Area other) {
        left = Math.max(left, other.left);
        bottom = Math.max(bottom, other.bottom);
        right = Math.min(right, other.right);
        top = Math.min(top, other.top);
        return this;
    }

    /** Grows to hold a rectangle of a plane. One that reaches behind the eye could land anywhere. */
    Area add(Plane plane, double x0, double y0, double x1, double y1) {
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? x0 : x1;
            double y = corner < 2 ? y0 : y1;
            double w = plane.w(x, y);
            if (!(w > 0)) {
                return set(-FAR, -FAR, 2 * FAR, 2 * FAR);
            }
            double column = Math.max(-FAR, Math.min(FAR, plane.x(x, y) / w));
            double row = Math.max(-FAR, Math.min(FAR, plane.y(x, y) / w));
            left = Math.min(left, (int) Math.floor(column + SLACK));
            bottom = Math.min(bottom, (int) Math.floor(row + SLACK));
            right = Math.max(right, (int) Math.ceil(column - SLACK));
            top = Math.max(top, (int) Math.ceil(row - SLACK));
        }
        return this;
    }

    static boolean isWhole(double pixels) {
        return Math.abs(pixels - Math.rint(pixels)) <= SLACK;
    }
}
