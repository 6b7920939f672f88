package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Path;

/**
 * Makes the paths of outlines. Each starts where After Effects starts it, which trims and dashes show.
 *
 * <p>A Bézier is one array, so that keyframes can mix it: the number of vertices, 1 if it is closed, and then for each
 * vertex its point, its tangent in and its tangent out, both relative to the point.
 */
final class Outlines {
    static final int HEADER = 2;
    static final int STRIDE = 6;

    /** The tangent, in radii, of the cubic that is nearest to a quarter circle. */
    static final double QUARTER = 0.5519;

    private final Track.Buffer buffer = new Track.Buffer();
    private final Track.Buffer room = new Track.Buffer();
    private double[] made = {};
    private int filled;

    void append(Item.Outline outline, double frame, Path out) {
        if (outline instanceof Item.Bezier bezier) {
            append(bezier.path(), frame, out);
        } else if (outline instanceof Item.Ellipse ellipse) {
            ellipse(ellipse, frame);
            append(made, ellipse.reversed(), out);
        } else if (outline instanceof Item.Rectangle rectangle) {
            rectangle(rectangle, frame);
            append(made, rectangle.reversed(), out);
        } else if (outline instanceof Item.Star star) {
            star(star, frame);
            append(made, star.reversed(), out);
        }
    }

    void append(Track bezier, double frame, Path out) {
        append(bezier.at(frame, buffer), false, out);
    }

    private static void append(double[] p, boolean reversed, Path out) {
        int count = (int) p[0];
        if (count == 0) {
            return;
        }
        boolean closed = p[1] > 0.5;
        int leaving = reversed ? 2 : 4;
        int arriving = reversed ? 4 : 2;
        int from = HEADER;
        out.moveTo(p[from], p[from + 1]);
        for (int i = 1; i < (closed ? count + 1 : count); i++) {
            int to = HEADER + STRIDE * (i == count ? 0 : reversed ? count - i : i);
            double outX = p[from + leaving];
            double outY = p[from + leaving + 1];
            double inX = p[to + arriving];
            double inY = p[to + arriving + 1];
            if (outX != 0 || outY != 0 || inX != 0 || inY != 0) {
                out.cubicTo(p[from] + outX, p[from + 1] + outY, p[to] + inX, p[to + 1] + inY, p[to], p[to + 1]);
            } else if (i < count) {
                out.lineTo(p[to], p[to + 1]);
            }
            from = to;
        }
        if (closed) {
            out.close();
        }
    }

    private void ellipse(Item.Ellipse ellipse, double frame) {
        double[] size = ellipse.size().at(frame, buffer);
        double rx = Math.abs(size[0]) / 2;
        double ry = Math.abs(size[1]) / 2;
        double[] center = ellipse.center().at(frame, buffer);
        double x = center[0];
        double y = center[1];
        begin(rx == 0 && ry == 0 ? 0 : 4);
        smooth(x, y - ry, QUARTER * rx, 0);
        smooth(x + rx, y, 0, QUARTER * ry);
        smooth(x, y + ry, -QUARTER * rx, 0);
        smooth(x - rx, y, 0, -QUARTER * ry);
    }

    private void rectangle(Item.Rectangle rectangle, double frame) {
        double[] size = rectangle.size().at(frame, buffer);
        double width = Math.abs(size[0]);
        double height = Math.abs(size[1]);
        double[] center = rectangle.center().at(frame, buffer);
        double left = center[0] - width / 2;
        double top = center[1] - height / 2;
        double right = left + width;
        double bottom = top + height;
        double r = Math.min(rectangle.radius().at(frame), Math.min(width, height) / 2);
        if (r <= 0) {
            begin(width == 0 && height == 0 ? 0 : 4);
            smooth(right, top, 0, 0);
            smooth(right, bottom, 0, 0);
            smooth(left, bottom, 0, 0);
            smooth(left, top, 0, 0);
            return;
        }
        double t = QUARTER * r;
        begin(8);
        vertex(right, top + r, 0, -t, 0, 0);
        vertex(right, bottom - r, 0, 0, 0, t);
        vertex(right - r, bottom, t, 0, 0, 0);
        vertex(left + r, bottom, 0, 0, -t, 0);
        vertex(left, bottom - r, 0, t, 0, 0);
        vertex(left, top + r, 0, 0, 0, -t);
        vertex(left + r, top, -t, 0, 0, 0);
        vertex(right - r, top, 0, 0, t, 0);
    }

    private void star(Item.Star star, double frame) {
        int points = (int) Math.max(0, Math.min(star.mostPoints(), star.points().at(frame)));
        Track inner = star.innerRadius();
        int count = inner == null ? points : 2 * points;
        double outerRadius = star.outerRadius().at(frame);
        double innerRadius = inner == null ? outerRadius : inner.at(frame);
        double outerRoundness = star.outerRoundness().at(frame);
        double innerRoundness =
                inner == null ? outerRoundness : star.innerRoundness().at(frame);
        double first = Math.toRadians(star.rotation().at(frame) - 90);
        double[] center = star.center().at(frame, buffer);
        begin(count);
        for (int i = 0; i < count; i++) {
            double radius = i % 2 == 0 ? outerRadius : innerRadius;
            double tangent = Math.PI * radius / (2 * points) * (i % 2 == 0 ? outerRoundness : innerRoundness) / 100;
            double cos = Math.cos(first + 2 * Math.PI * i / count);
            double sin = Math.sin(first + 2 * Math.PI * i / count);
            smooth(center[0] + radius * cos, center[1] + radius * sin, -tangent * sin, tangent * cos);
        }
    }

    private void begin(int count) {
        made = room.ofSize(HEADER + STRIDE * Math.max(4, count));
        made[0] = count;
        made[1] = 1;
        filled = HEADER;
    }

    private void smooth(double x, double y, double outX, double outY) {
        vertex(x, y, -outX, -outY, outX, outY);
    }

    private void vertex(double x, double y, double inX, double inY, double outX, double outY) {
        made[filled++] = x;
        made[filled++] = y;
        made[filled++] = inX;
        made[filled++] = inY;
        made[filled++] = outX;
        made[filled++] = outY;
    }
}
