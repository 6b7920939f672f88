package dev.tweenery.shape.raster;

/** Cuts a path into its dashes, where they can be seen. */
final class Dasher {
    private static final int MAX_DASHES = 10_000;

    /** Dashes that repeat within this many pixels only show as a tone. */
    private static final double MIN_PERIOD = 0.25;

    /** A dash of no length is given this many pixels, so that its caps have a direction. */
    private static final double DOT = 1e-4;

    final Path dashes = new Path();
    private final PathMeasure measure = new PathMeasure();
    private double budget;
    private double dot;
    private double enter;
    private double leave;

    /** Where a loop's first dash ends. It is held back, since the last may run on into it. */
    private double held;

    /** Where the latest dash ends. */
    private double reached;

    /** Fills {@link #dashes}, or returns false if there would be too many. */
    boolean dash(Path path, Stroke stroke, Matrix matrix, Box view) {
        double scale = matrix.maxScale();
        if (stroke.period * scale < MIN_PERIOD) {
            return false;
        }
        dashes.reset();
        measure.set(path);
        budget = MAX_DASHES;
        dot = stroke.cap == Stroke.Cap.BUTT ? 0 : DOT / scale;
        double margin = stroke.reach() * scale + 1;
        for (int c = 0; c < measure.contourCount(); c++) {
            double origin = measure.starts[measure.firsts[c]];
            double finish = measure.starts[measure.firsts[c + 1]];
            double from = origin;
            double to = origin;
            held = origin;
            reached = origin;
            for (int s = measure.firsts[c]; s < measure.firsts[c + 1]; s++) {
                if (findVisible(s, matrix, view, margin)) {
                    double start = measure.starts[s];
                    double end = measure.starts[s + 1];
                    if (enter > 0 || start != to) {
                        dashStretch(c, from, to, stroke);
                        from = start + enter * (end - start);
                    }
                    to = leave == 1 ? end : start + leave * (end - start);
                }
            }
            dashStretch(c, from, to, stroke);
            if (held > origin) {
                measure.cut(origin, held, reached != finish, dashes);
            }
            if (held == finish) {
                dashes.close();
            }
        }
        return budget >= 0;
    }

    /** Finds the fractions of a segment at which it enters and leaves the view. A curve counts as a whole. */
    private boolean findVisible(int segment, Matrix matrix, Box view, double margin) {
        double[] p = measure.points;
        int i = 8 * segment;
        enter = 0;
        leave = 1;
        if (Cubic.isLine(p, i)) {
            narrow(matrix.x(p[i], p[i + 1]), matrix.x(p[i + 6], p[i + 7]), view.left - margin, view.right + margin);
            narrow(matrix.y(p[i], p[i + 1]), matrix.y(p[i + 6], p[i + 7]), view.top - margin, view.bottom + margin);
        }
        return enter < leave && view.touches(p, i, i + 8, matrix, margin);
    }

    private void narrow(double from, double to, double low, double high) {
        if (from != to) {
            double a = (low - from) / (to - from);
            double b = (high - from) / (to - from);
            enter = Math.max(enter, Math.min(a, b));
            leave = Math.min(leave, Math.max(a, b));
        }
    }

    private void dashStretch(int contour, double begin, double to, Stroke stroke) {
        double origin = measure.starts[measure.firsts[contour]];
        if (begin >= to) {
            return;
        }
        double phase = (begin - origin + stroke.dashOffset) % stroke.period;
        phase += phase < 0 ? stroke.period : 0;
        double count = Math.ceil((to - begin + phase) / stroke.period) * stroke.dashCount / 2;
        budget -= count;
        if (!(budget >= 0)) {
            return;
        }
        double at = begin - phase;
        for (int n = 0; n < count && at < to; n++) {
            int i = 2 * n % stroke.dashCount;
            double start = Math.max(at, begin);
            double end = Math.min(at + Math.max(stroke.dashes[i], dot), to);
            if (start < end && measure.closed[contour] && start == origin) {
                held = end;
            } else if (start < end) {
                measure.cut(start, end, true, dashes);
                reached = end;
            }
            at += stroke.dashes[i] + stroke.dashes[i + 1];
        }
    }
}
