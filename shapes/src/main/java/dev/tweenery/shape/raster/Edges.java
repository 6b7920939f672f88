package dev.tweenery.shape.raster;

import java.util.Arrays;

/**
 * An outline in pixels, flattened and cut into {@link Chain}s. Coordinates count from the corner of the view, and what
 * lies outside the view is pressed onto its border, which keeps the winding of every point inside.
 */
final class Edges {
    float[] xs = new float[256];
    float[] ys = new float[256];
    Chain[] chains = new Chain[0];
    int chainCount;
    final Box view = new Box();
    final Budget budget = new Budget();

    private final Cubic cubic = new Cubic();
    private final double[] controls = new double[8];
    private int size;
    private double width;
    private double height;
    private boolean finite;

    /** The first point of the open chain, and its direction, which is 0 when none is open. */
    private int first;

    private int winding;
    private double startX;
    private double startY;
    private double x;
    private double y;
    private boolean inside;
    private float lastX;
    private float lastY;

    void begin(Box bounds) {
        view.set(bounds);
        width = bounds.width();
        height = bounds.height();
        size = 0;
        chainCount = 0;
        winding = 0;
        finite = true;
        start(0, 0);
    }

    /** Closes the last contour. An outline with a point that is not finite is left empty. */
    void end() {
        close();
        if (!finite) {
            chainCount = 0;
        }
        long rows = 0;
        for (int i = 0; i < chainCount; i++) {
            rows += (int) (chains[i].bottom - chains[i].top) + 1;
        }
        budget.spend(Budget.EDGE * (rows + size));
    }

    void add(Path path, Matrix matrix) {
        double[] p = path.coordinates;
        int i = 0;
        for (int v = 0; v < path.verbCount; v++) {
            int verb = path.verbs[v];
            if (verb == Path.MOVE) {
                moveTo(matrix.x(p[i], p[i + 1]), matrix.y(p[i], p[i + 1]));
                i += 2;
            } else if (verb != Path.CLOSE) {
                if (verb == Path.CUBIC) {
                    if (!Cubic.isLine(p, i - 2)) {
                        addInnerPoints(p, i - 2, matrix);
                    }
                    i += 4;
                }
                lineTo(matrix.x(p[i], p[i + 1]), matrix.y(p[i], p[i + 1]));
                i += 2;
            }
        }
    }

    private void addInnerPoints(double[] p, int i, Matrix matrix) {
        for (int k = 0; k < 8; k += 2) {
            controls[k] = matrix.x(p[i + k], p[i + k + 1]);
            controls[k + 1] = matrix.y(p[i + k], p[i + k + 1]);
        }
        cubic.set(controls, 0);
        int chords = cubic.chords(Geometry.TOLERANCE);
        if (chords > 8 && !view.touches(p, i, i + 8, matrix, 0)) {
            return;
        }
        double step = 1.0 / chords;
        for (int n = 1; n < chords; n++) {
            lineTo(cubic.x(n * step), cubic.y(n * step));
        }
    }

    void moveTo(double toX, double toY) {
        close();
        start(toX - view.left, toY - view.top);
    }

    void lineTo(double toX, double toY) {
        line(toX - view.left, toY - view.top);
    }

    private void start(double atX, double atY) {
        startX = atX;
        startY = atY;
        x = atX;
        y = atY;
        inside = false;
        lastX = clamp(atX, width);
        lastY = clamp(atY, height);
    }

    private void close() {
        line(startX, startY);
        endChain();
    }

    private void line(double toX, double toY) {
        boolean wasInside = inside;
        inside = toX >= 0 && toX <= width && toY >= 0 && toY <= height;
        if (inside && wasInside) {
            point((float) toX, (float) toY);
        } else {
            pressLine(toX, toY);
        }
        x = toX;
        y = toY;
    }

    private void pressLine(double toX, double toY) {
        finite &= Double.isFinite(toX - x) && Double.isFinite(toY - y);
        double y0 = Math.max(0, Math.min(y, height));
        double y1 = Math.max(0, Math.min(toY, height));
        if (y0 != y1 && finite) {
            double x0 = y0 == y ? x : x + (toX - x) * ((y0 - y) / (toY - y));
            double x1 = y1 == toY ? toX : x + (toX - x) * ((y1 - y) / (toY - y));
            point(clamp(x0, width), (float) y0);
            for (int k = 0; k < 2; k++) {
                double border = (k == 0) == (x0 < x1) ? 0 : width;
                if ((x0 < border) != (x1 < border)) {
                    point((float) border, clamp(y0 + (y1 - y0) * ((border - x0) / (x1 - x0)), height));
                }
            }
            point(clamp(x1, width), (float) y1);
        }
        point(clamp(toX, width), clamp(toY, height));
    }

    private static float clamp(double value, double limit) {
        return (float) (value > 0 ? (value < limit ? value : limit) : 0);
    }

    private void point(float px, float py) {
        int direction = py > lastY ? 1 : -1;
        if (py == lastY) {
            if (px == lastX) {
                return;
            }
            if (py == (int) py) {
                // A level edge between two rows changes the winding in neither.
                endChain();
                lastX = px;
                return;
            }
            direction = winding == 0 ? 1 : winding;
        }
        if (size + 2 > xs.length) {
            budget.checkPoints(size);
            xs = Arrays.copyOf(xs, 2 * size);
            ys = Arrays.copyOf(ys, 2 * size);
        }
        if (direction != winding) {
            endChain();
            winding = direction;
            first = size;
            xs[size] = lastX;
            ys[size++] = lastY;
        }
        xs[size] = px;
        ys[size++] = py;
        lastX = px;
        lastY = py;
    }

    private void endChain() {
        if (winding == 0) {
            return;
        }
        if (winding < 0) {
            reverse(xs, first, size - 1);
            reverse(ys, first, size - 1);
        }
        if (chainCount == chains.length) {
            chains = Arrays.copyOf(chains, 2 * chainCount + 8);
            for (int i = chainCount; i < chains.length; i++) {
                chains[i] = new Chain();
            }
        }
        Chain chain = chains[chainCount++];
        chain.winding = winding;
        chain.leaving = first;
        chain.last = size - 1;
        chain.top = ys[first];
        chain.bottom = ys[size - 1];
        chain.x = xs[first];
        chain.segmentBottom = -1;
        winding = 0;
    }

    private static void reverse(float[] values, int from, int to) {
        for (int i = from, j = to; i < j; i++, j--) {
            float value = values[i];
            values[i] = values[j];
            values[j] = value;
        }
    }
}
