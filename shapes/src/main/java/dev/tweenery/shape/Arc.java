package dev.tweenery.shape;

/** An elliptical arc as SVG gives it, by its ends. It is drawn as cubic curves. */
record Arc(double radiusX, double radiusY, double radians, boolean large, boolean clockwise) {
    /** A curve of an eighth of a turn strays from the circle by four millionths of its radius. */
    private static final double LONGEST_PIECE = Math.PI / 4;

    void draw(Shape.Builder builder, double fromX, double fromY, double toX, double toY) {
        if (fromX == toX && fromY == toY) {
            return;
        }
        // The work is done where the ellipse is the unit circle, and the chord's middle is the origin.
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        double halfX = (cos * (toX - fromX) + sin * (toY - fromY)) / (2 * radiusX);
        double halfY = (cos * (toY - fromY) - sin * (toX - fromX)) / (2 * radiusY);
        double half = StrictMath.hypot(halfX, halfY);
        if (!Double.isFinite(half) || half == 0) {
            builder.lineTo(toX, toY);
            return;
        }
        double growth = Math.max(1, half);
        double small = 2 * StrictMath.asin(half / growth);
        double sweep = (large ? 2 * Math.PI - small : small) * (clockwise ? 1 : -1);

        // The chord is parallel to the tangent at the arc's middle.
        double heading = StrictMath.atan2(halfY, halfX) - sweep / 2;
        int pieces = Math.max(1, (int) Math.ceil(Math.abs(sweep) / LONGEST_PIECE - 1e-6));
        double turn = sweep / pieces;
        double handle = 4.0 / 3 * StrictMath.tan(Math.abs(turn) / 4) * growth;
        double chord = 2 * StrictMath.sin(Math.abs(turn) / 2) * growth;
        double x = fromX;
        double y = fromY;
        for (int i = 1; i <= pieces; i++) {
            double endX = i == pieces ? toX : x + chord * across(heading + turn / 2, cos, sin);
            double endY = i == pieces ? toY : y + chord * down(heading + turn / 2, cos, sin);
            builder.cubicTo(
                    x + handle * across(heading, cos, sin),
                    y + handle * down(heading, cos, sin),
                    endX - handle * across(heading + turn, cos, sin),
                    endY - handle * down(heading + turn, cos, sin),
                    endX,
                    endY);
            x = endX;
            y = endY;
            heading += turn;
        }
    }

    /** The x of a unit step on the circle, once that is stretched and turned into the ellipse. */
    private double across(double heading, double cos, double sin) {
        return cos * radiusX * StrictMath.cos(heading) - sin * radiusY * StrictMath.sin(heading);
    }

    private double down(double heading, double cos, double sin) {
        return sin * radiusX * StrictMath.cos(heading) + cos * radiusY * StrictMath.sin(heading);
    }
}
