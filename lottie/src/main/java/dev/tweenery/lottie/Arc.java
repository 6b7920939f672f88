package dev.tweenery.lottie;

/** The cubic curve that a point follows between two keyframes, measured so that it can be followed by length. */
final class Arc {
    private static final int STEPS = 32;
    private static final double NEARBY = 1e-4;

    private final double[] xs;
    private final double[] ys;
    private final double[] lengths = new double[STEPS + 1];

    /** The tangents are relative to their points. */
    Arc(double[] from, double[] out, double[] in, double[] to) {
        xs = new double[] {from[0], from[0] + out[0], to[0] + in[0], to[0]};
        ys = new double[] {from[1], from[1] + out[1], to[1] + in[1], to[1]};
        double x = from[0];
        double y = from[1];
        for (int i = 1; i <= STEPS; i++) {
            double dx = at(xs, i / (double) STEPS) - x;
            double dy = at(ys, i / (double) STEPS) - y;
            lengths[i] = lengths[i - 1] + Math.sqrt(dx * dx + dy * dy);
            x += dx;
            y += dy;
        }
    }

    /** Writes the point at a share of the length. An easing that overshoots carries on along the tangent. */
    void pointAt(double share, double[] out) {
        double t = parameter(share);
        out[0] = at(xs, t);
        out[1] = at(ys, t);
        if (share < 0 || share > 1) {
            double beyond = (share < 0 ? share : share - 1) * lengths[STEPS];
            double heading = heading(share);
            out[0] += beyond * Math.cos(heading);
            out[1] += beyond * Math.sin(heading);
        }
    }

    double heading(double share) {
        double t = parameter(share);
        double before = Math.max(0, t - NEARBY);
        double after = Math.min(1, t + NEARBY);
        return Math.atan2(at(ys, after) - at(ys, before), at(xs, after) - at(xs, before));
    }

    private double parameter(double share) {
        double length = Math.max(0, Math.min(1, share)) * lengths[STEPS];
        int i = 1;
        while (i < STEPS && lengths[i] < length) {
            i++;
        }
        double step = lengths[i] - lengths[i - 1];
        return (i - 1 + (step > 0 ? (length - lengths[i - 1]) / step : 0)) / STEPS;
    }

    private static double at(double[] p, double t) {
        double r = 1 - t;
        return r * r * (r * p[0] + 3 * t * p[1]) + t * t * (3 * r * p[2] + t * p[3]);
    }
}
