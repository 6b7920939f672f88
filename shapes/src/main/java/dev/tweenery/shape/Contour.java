package dev.tweenery.shape;

import dev.tweenery.geometry.Rect;
import dev.tweenery.interpolation.Mix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One contour as a chain of cubic curves, the form in which it is measured and morphed. The numbers are x and y of the
 * start, and then six for each curve. A closed contour's last curve ends on its start. Nothing changes the array.
 */
final class Contour {
    /** The cosine of the least turn that counts as a corner, which is about 20 degrees. */
    private static final double SMOOTH = 0.94;

    private static final int STEPS = 8;

    final double[] xy;
    final boolean closed;

    /** Whether it runs the other way than it did in its shape. */
    final boolean backwards;

    /** The index of the point at which it began in its shape. */
    private final int origin;

    private double originShare = -1;

    Contour(double[] xy, boolean closed) {
        this(xy, closed, 0, false);
    }

    private Contour(double[] xy, boolean closed, int origin, boolean backwards) {
        this.xy = xy;
        this.closed = closed;
        this.origin = origin;
        this.backwards = backwards;
    }

    static List<Contour> allOf(Shape shape) {
        Collector collector = new Collector();
        shape.visit(collector);
        collector.finish(false);
        return collector.contours;
    }

    /** Some curves that all stand on one point. */
    static Contour point(double x, double y, int curves) {
        double[] xy = new double[2 + 6 * curves];
        Arrays.setAll(xy, i -> i % 2 == 0 ? x : y);
        return new Contour(xy, true);
    }

    static Rect bounds(List<Contour> contours) {
        if (contours.isEmpty()) {
            return Rect.ZERO;
        }
        double[] low = Arrays.copyOf(contours.get(0).xy, 2);
        double[] high = low.clone();
        for (Contour contour : contours) {
            contour.extend(0, low, high);
            contour.extend(1, low, high);
        }
        return new Rect(low[0], low[1], high[0], high[1]);
    }

    Rect bounds() {
        return bounds(Arrays.asList(this));
    }

    int curves() {
        return xy.length / 6;
    }

    /** Whether it ends where it began, which one may do without being closed. */
    boolean isLoop() {
        return xy[0] == xy[xy.length - 2] && xy[1] == xy[xy.length - 1];
    }

    boolean isPoint() {
        for (int i = 2; i < xy.length; i++) {
            if (xy[i] != xy[i % 2]) {
                return false;
            }
        }
        return true;
    }

    /** The x (axis 0) or y (axis 1) at a place, which is a curve's index plus the parameter within it. */
    double at(double place, int axis) {
        int curve = Math.min((int) place, curves() - 1);
        double t = place - curve;
        return blossom(curve, axis, t, t, t);
    }

    double length() {
        return lengthBefore(curves());
    }

    /** The share of its length that comes before the point at which it began in its shape. */
    double originShare() {
        if (originShare < 0) {
            double before = lengthBefore(origin);
            originShare = before > 0 ? before / length() : 0;
        }
        return originShare;
    }

    private double lengthBefore(int point) {
        double length = 0;
        for (int curve = 0; curve < point; curve++) {
            length += length(curve, 0, 1, gauss(curve, 0, 1), 0);
        }
        return length;
    }

    /** Roughly the area inside, which is positive if it runs clockwise on a screen. */
    double area() {
        double twice = 0;
        for (int i = 0; i < STEPS * curves(); i++) {
            double from = (double) i / STEPS;
            double to = (i + 1.0) / STEPS;
            twice += (at(from, 0) - xy[0]) * (at(to, 1) - xy[1]) - (at(to, 0) - xy[0]) * (at(from, 1) - xy[1]);
        }
        return twice / 2;
    }

    /** Roughly whether a point is inside. */
    boolean surrounds(double x, double y) {
        boolean inside = false;
        double lastX = xy[xy.length - 2];
        double lastY = xy[xy.length - 1];
        for (int i = 0; i <= STEPS * curves(); i++) {
            double nextX = at((double) i / STEPS, 0);
            double nextY = at((double) i / STEPS, 1);
            inside ^= (lastY > y) != (nextY > y) && x < Mix.of(lastX, nextX, (y - lastY) / (nextY - lastY));
            lastX = nextX;
            lastY = nextY;
        }
        return inside;
    }

    /** How it turns where a curve starts: 1 for sharply clockwise, -1 for sharply the other way, and else 0. */
    int turnAt(int curve) {
        double before = (curve == 0 ? curves() : curve) - 1e-3;
        double inX = xy[6 * curve] - at(before, 0);
        double inY = xy[6 * curve + 1] - at(before, 1);
        double outX = at(curve + 1e-3, 0) - xy[6 * curve];
        double outY = at(curve + 1e-3, 1) - xy[6 * curve + 1];
        if (inX * outX + inY * outY >= SMOOTH * Math.sqrt((inX * inX + inY * inY) * (outX * outX + outY * outY))) {
            return 0;
        }
        return inX * outY >= inY * outX ? 1 : -1;
    }

    Contour reversed() {
        double[] back = new double[xy.length];
        Arrays.setAll(back, i -> xy[xy.length - 2 - i + 2 * (i % 2)]);
        return new Contour(back, closed, curves() - origin, !backwards);
    }

    /** The same loop, from the start of another of its curves. */
    Contour startingAt(int curve) {
        double[] turned = new double[xy.length];
        Arrays.setAll(turned, i -> xy[(i + 6 * curve) % (xy.length - 2)]);
        return new Contour(turned, closed, Math.floorMod(origin - curve, curves()), backwards);
    }

    /** The same outline with a curve from each place to the next. The places rise, and include every whole number. */
    Contour cutAt(double[] places) {
        double[] cut = Arrays.copyOf(xy, 6 * places.length - 4);
        int movedOrigin = 0;
        for (int i = 0; i + 1 < places.length; i++) {
            movedOrigin += places[i] < origin ? 1 : 0;
            int curve = Math.min((int) places[i], curves() - 1);
            double from = places[i] - curve;
            double to = places[i + 1] - curve;
            for (int axis = 0; axis < 2; axis++) {
                cut[6 * i + 2 + axis] = blossom(curve, axis, from, from, to);
                cut[6 * i + 4 + axis] = blossom(curve, axis, from, to, to);
                cut[6 * i + 6 + axis] = blossom(curve, axis, to, to, to);
            }
        }
        return new Contour(cut, closed, movedOrigin, backwards);
    }

    /** De Casteljau's construction with a parameter for each level, which gives the control points of any part. */
    private double blossom(int curve, int axis, double u, double v, double w) {
        int i = 6 * curve + axis;
        double a = Mix.of(xy[i], xy[i + 2], u);
        double b = Mix.of(xy[i + 2], xy[i + 4], u);
        double c = Mix.of(xy[i + 4], xy[i + 6], u);
        return Mix.of(Mix.of(a, b, v), Mix.of(b, c, v), w);
    }

    private void extend(int axis, double[] low, double[] high) {
        for (int curve = 0; curve < curves(); curve++) {
            int i = 6 * curve + axis;
            // The curve turns back where its derivative, a quadratic, is zero.
            double a = xy[i + 6] - xy[i] + 3 * (xy[i + 2] - xy[i + 4]);
            double b = xy[i] - 2 * xy[i + 2] + xy[i + 4];
            double c = xy[i + 2] - xy[i];
            double q = -(b + Math.copySign(Math.sqrt(b * b - a * c), b));
            for (double t : new double[] {0, 1, q / a, c / q}) {
                if (t >= 0 && t <= 1) {
                    double value = blossom(curve, axis, t, t, t);
                    low[axis] = Math.min(low[axis], value);
                    high[axis] = Math.max(high[axis], value);
                }
            }
        }
    }

    private double length(int curve, double from, double to, double estimate, int depth) {
        double middle = (from + to) / 2;
        double left = gauss(curve, from, middle);
        double right = gauss(curve, middle, to);
        // A cusp can hide between the nodes of a long piece, where both estimates agree and are wrong.
        if (depth == 12 || (depth > 3 && Math.abs(left + right - estimate) <= 1e-9 * estimate)) {
            return left + right;
        }
        return length(curve, from, middle, left, depth + 1) + length(curve, middle, to, right, depth + 1);
    }

    /** Three-point Gauss-Legendre quadrature of the speed. */
    private double gauss(int curve, double from, double to) {
        double middle = (from + to) / 2;
        double reach = (to - from) / 2 * Math.sqrt(0.6);
        double sides = speed(curve, middle - reach) + speed(curve, middle + reach);
        return (to - from) * (5 * sides + 8 * speed(curve, middle)) / 18;
    }

    private double speed(int curve, double t) {
        double dx = blossom(curve, 0, t, t, 1) - blossom(curve, 0, t, t, 0);
        double dy = blossom(curve, 1, t, t, 1) - blossom(curve, 1, t, t, 0);
        return 3 * Math.sqrt(dx * dx + dy * dy);
    }

    /** Leaves out segments of no length, which would only confuse a match. */
    private static final class Collector implements ShapeVisitor {
        final List<Contour> contours = new ArrayList<>();
        private double[] xy = new double[32];
        private int count;

        @Override
        public void moveTo(double x, double y) {
            finish(false);
            xy[count++] = x;
            xy[count++] = y;
        }

        @Override
        public void lineTo(double x, double y) {
            double fromX = xy[count - 2];
            double fromY = xy[count - 1];
            double dx = (x - fromX) / 3;
            double dy = (y - fromY) / 3;
            cubicTo(fromX + dx, fromY + dy, x - dx, y - dy, x, y);
        }

        @Override
        public void cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
            double[] curve = {xy[count - 2], xy[count - 1], x1, y1, x2, y2, x, y};
            if (!new Contour(curve, false).isPoint()) {
                xy = count + 6 > xy.length ? Arrays.copyOf(xy, 2 * xy.length) : xy;
                System.arraycopy(curve, 2, xy, count, 6);
                count += 6;
            }
        }

        @Override
        public void close() {
            double gap = Math.abs(xy[count - 2] - xy[0]) + Math.abs(xy[count - 1] - xy[1]);
            // Relative path data comes back to its start only to within rounding.
            if (gap > 1e-12 * (1 + Math.abs(xy[0]) + Math.abs(xy[1]))) {
                lineTo(xy[0], xy[1]);
            }
            xy[count - 2] = xy[0];
            xy[count - 1] = xy[1];
            finish(true);
        }

        void finish(boolean closed) {
            if (count > 0) {
                contours.add(count == 2 ? point(xy[0], xy[1], 1) : new Contour(Arrays.copyOf(xy, count), closed));
            }
            count = 0;
        }
    }
}
