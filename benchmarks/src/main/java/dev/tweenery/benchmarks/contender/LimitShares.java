package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How far along their curve some runs are. Each pass is a loop of its own over arrays, so that the JIT can vectorise
 * the arithmetic.
 */
final class LimitShares {
    /** Enough for straight lines between the entries to stay within a millionth. */
    private static final int CELLS = 4096;

    final double[] shares;

    private final double[] starts;
    private final double[] rates;
    private final Runnable curve;

    /** The tracks have one curve, unless they are all Béziers. A {@code frames} driver's curve is its table. */
    LimitShares(List<Track> tracks, boolean framesDriver) {
        shares = new double[tracks.size()];
        starts = column(tracks, Timing::delayMillis);
        rates = column(tracks, timing -> 1.0 / timing.millis());
        Timing timing = tracks.get(0).timing();
        boolean alike = tracks.stream().allMatch(track -> track.timing().ease().equals(timing.ease()));
        curve = framesDriver ? table(timing.ease(), timing.cells()) : alike ? curve(timing.ease()) : solver(tracks);
    }

    void restart(int index, double millis) {
        starts[index] = millis;
    }

    void advance(double millis) {
        for (int i = 0; i < shares.length; i++) {
            double passes = (millis - starts[i]) * rates[i];
            // Clamps to 0..1, more cheaply than min and max, which must mind NaN.
            shares[i] = 0.5 * (1 + Math.abs(passes) - Math.abs(passes - 1));
        }
        curve.run();
    }

    private Runnable curve(Ease ease) {
        return switch (ease.shape()) {
            case LINEAR -> () -> {};
            case QUAD_IN -> () -> polynomial(0, 1, 0);
            case QUAD_OUT -> () -> polynomial(2, -1, 0);
            case CUBIC_OUT -> () -> polynomial(3, -3, 1);
            case QUAD_IN_OUT -> () -> mirrored(2, -2, 0);
            case CUBIC_IN_OUT -> () -> mirrored(3, -6, 4);
            case BEZIER -> table(ease, CELLS);
        };
    }

    private void polynomial(double a, double b, double c) {
        for (int i = 0; i < shares.length; i++) {
            double t = shares[i];
            shares[i] = t * (a + t * (b + t * c));
        }
    }

    private void mirrored(double a, double b, double c) {
        for (int i = 0; i < shares.length; i++) {
            double u = shares[i] - 0.5;
            double size = Math.abs(u);
            shares[i] = 0.5 + u * (a + size * (b + size * c));
        }
    }

    /** Each cell is a line in the progress itself. The cell's number is read from the low bits of a sum. */
    private Runnable table(Ease ease, int cells) {
        double[] samples = ease.sample(cells);
        int size = Integer.highestOneBit(cells) * 2;
        double[] slopes = new double[size];
        double[] bases = new double[size];
        Arrays.setAll(slopes, cell -> cell < cells ? (samples[cell + 1] - samples[cell]) * cells : 0);
        Arrays.setAll(bases, cell -> samples[Math.min(cell, cells)] - slopes[cell] * cell / cells);
        return () -> {
            for (int i = 0; i < shares.length; i++) {
                int cell = (int) Double.doubleToRawLongBits(shares[i] * cells - 0.5 + 0x1.8p52) & (slopes.length - 1);
                shares[i] = bases[cell] + slopes[cell] * shares[i];
            }
        };
    }

    /** Newton's method, for all the curves in step. Five steps from the progress itself reach a millionth. */
    private Runnable solver(List<Track> tracks) {
        double[] x1 = column(tracks, timing -> timing.ease().x1());
        double[] x2 = column(tracks, timing -> timing.ease().x2());
        double[] y1 = column(tracks, timing -> timing.ease().y1());
        double[] y2 = column(tracks, timing -> timing.ease().y2());
        double[] roots = new double[shares.length];
        return () -> {
            System.arraycopy(shares, 0, roots, 0, roots.length);
            for (int step = 0; step < 5; step++) {
                improve(roots, x1, x2);
            }
            for (int i = 0; i < roots.length; i++) {
                double s = roots[i];
                shares[i] = s * (3 * (1 - s) * (y1[i] + s * (y2[i] - y1[i])) + s * s);
            }
        };
    }

    private void improve(double[] roots, double[] x1, double[] x2) {
        for (int i = 0; i < roots.length; i++) {
            double s = roots[i];
            double a = 3 * x1[i];
            double b = 3 * x2[i] - 2 * a;
            double cubic = (1 - a - b) * s;
            roots[i] = (s * s * (2 * cubic + b) + shares[i]) / (s * (3 * cubic + 2 * b) + a);
        }
    }

    private static double[] column(List<Track> tracks, ToDoubleFunction<Timing> value) {
        return tracks.stream().map(Track::timing).mapToDouble(value).toArray();
    }
}
