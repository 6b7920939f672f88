package dev.tweenery.shape;

import dev.tweenery.interpolation.Mix;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * Decides which point of one contour goes to which of another. The start and the direction are those with the least
 * travel, which is what keeps a morph from twisting. Corners that are near each other are then paired, and the rest is
 * shared out by length.
 *
 * @param recut cuts the first contour, or any with the same curves, into those of the match
 * @param second the second contour, cut into as many curves
 */
record Match(UnaryOperator<Contour> recut, Contour second) {
    private static final int SAMPLES = 120;

    /** How far apart two corners may be to be paired, and two other points, as fractions of the length. */
    private static final double CORNER_REACH = 0.09;

    private static final double POINT_REACH = 0.002;

    /** How far a point may slide where contours that are built alike are matched point for point. */
    private static final double SLIDE = 0.3;

    /** Past this many curves more than the second has, the first's points are reused, so retargeting adds no more. */
    private static final int CROWDED = 200;

    /**
     * Matches two contours.
     *
     * @param loop whether the first may start anywhere
     * @param reversible whether the second may be run backwards
     */
    static Match of(Contour first, boolean loop, Contour second, boolean reversible) {
        Ruler ruler = new Ruler(first);
        double[] samples = ruler.samples(SAMPLES);
        boolean turns = loop || second.isLoop();
        Fit fit = Fit.of(samples, second, turns);
        if (reversible) {
            Fit backwards = Fit.of(samples, second.reversed(), turns);
            fit = backwards.travel < fit.travel - 1e-9 ? backwards : fit;
        }
        Contour other = fit.ruler.contour;
        if (!turns) {
            return pair(ruler, fit.ruler, UnaryOperator.identity());
        }
        if (second.isLoop()) {
            int alike = loop ? startIfAlike(ruler, fit.ruler) : -1;
            if (alike >= 0) {
                return new Match(UnaryOperator.identity(), other.startingAt(alike));
            }
            Contour turned = turner(fit.ruler, fit.start, !loop || first.hasCornerAt(0))
                    .apply(other);
            return pair(ruler, new Ruler(turned), UnaryOperator.identity());
        }
        UnaryOperator<Contour> opener = turner(ruler, 1 - fit.start, true);
        return pair(new Ruler(opener.apply(first)), fit.ruler, opener);
    }

    /** Restarts a loop at a fraction of its length, or at a point of its own that is near. */
    private static UnaryOperator<Contour> turner(Ruler ruler, double fraction, boolean seeksCorner) {
        int curves = ruler.curves();
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int curve = 0; curve <= curves; curve++) {
            double distance = Math.abs(ruler.fractionOf(curve) - fraction);
            boolean corner = seeksCorner && ruler.contour.hasCornerAt(curve % curves);
            double cost = distance / (corner ? CORNER_REACH : POINT_REACH);
            if (cost <= 1 && cost < least) {
                best = curve % curves;
                least = cost;
            }
        }
        int found = best;
        if (found >= 0) {
            return contour -> contour.startingAt(found);
        }
        double place = ruler.placeOf(fraction);
        int added = (int) place + 1;
        double[] places = new double[curves + 2];
        Arrays.setAll(places, i -> i < added ? i : i == added ? place : i - 1);
        return contour -> contour.cutAt(places).startingAt(added);
    }

    /** Where the second loop should start to go point for point, or -1 unless both are built alike, with corners. */
    private static int startIfAlike(Ruler first, Ruler second) {
        int curves = first.curves();
        if (curves != second.curves() || curves > CROWDED) {
            return -1;
        }
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int start = 0; start < curves; start++) {
            double travel = 0;
            for (int i = 0; i < 2 * curves; i++) {
                int curve = i / 2;
                double step = first.at(curve, i % 2) - second.at((curve + start) % curves, i % 2);
                travel += step * step;
            }
            if (travel < least - 1e-9) {
                best = start;
                least = travel;
            }
        }
        Ruler turned = new Ruler(second.contour.startingAt(best));
        boolean cornered = false;
        for (int i = 0; i < curves; i++) {
            boolean corner = first.contour.hasCornerAt(i);
            if (corner != turned.contour.hasCornerAt(i) || Math.abs(first.fractionOf(i) - turned.fractionOf(i)) > SLIDE) {
                return -1;
            }
            cornered |= corner;
        }
        return cornered ? best : -1;
    }

    /** Pairs the points of two contours whose ends already correspond, and gives each those that only the other has. */
    private static Match pair(Ruler first, Ruler second, UnaryOperator<Contour> prepare) {
        int n = first.curves();
        int m = second.curves();
        int[] partners = partners(first, second);
        double[] places = new double[n + m];
        double[] others = new double[n + m];
        int count = 1;
        int i = 0;
        int j = 0;
        while (i < n) {
            int endI = i + 1;
            while (partners[endI] == 0) {
                endI++;
            }
            int endJ = partners[endI];
            double fromA = first.fractionOf(i);
            double toA = first.fractionOf(endI);
            double fromB = second.fractionOf(j);
            double toB = second.fractionOf(endJ);
            while (i + 1 < endI || j + 1 < endJ) {
                double shareA = (first.fractionOf(i + 1) - fromA) / (toA - fromA);
                double shareB = (second.fractionOf(j + 1) - fromB) / (toB - fromB);
                boolean same = i + 1 < endI && j + 1 < endJ && Math.abs(shareA - shareB) * (toA - fromA) < POINT_REACH;
                boolean ownA = same || j + 1 == endJ || (i + 1 < endI && shareA < shareB);
                boolean ownB = same || !ownA;
                places[count] = ownA ? ++i : within(first.placeOf(Mix.of(fromA, toA, shareB)), places[count - 1], i);
                others[count] = ownB ? ++j : within(second.placeOf(Mix.of(fromB, toB, shareA)), others[count - 1], j);
                count++;
            }
            places[count] = ++i;
            others[count++] = ++j;
        }
        double[] cuts = Arrays.copyOf(places, count);
        return new Match(
                contour -> prepare.apply(contour).cutAt(cuts), second.contour.cutAt(Arrays.copyOf(others, count)));
    }

    private static double within(double place, double last, int curve) {
        return Math.max(last, Math.min(place, curve + 1));
    }

    /** For each point of the first, the point of the second that it must go to, or 0. Each is the other's nearest. */
    private static int[] partners(Ruler first, Ruler second) {
        boolean crowded = first.curves() > second.curves() + CROWDED;
        int[] ours = landmarks(first, crowded);
        int[] theirs = landmarks(second, crowded);
        int[] partners = new int[first.curves() + 1];
        partners[first.curves()] = second.curves();
        for (int k = 1; k + 1 < ours.length; k++) {
            double fraction = first.fractionOf(ours[k]);
            int other = nearest(second, theirs, fraction);
            if (other > 0
                    && other < second.curves()
                    && nearest(first, ours, second.fractionOf(other)) == ours[k]
                    && Math.abs(second.fractionOf(other) - fraction) <= CORNER_REACH) {
                partners[ours[k]] = other;
            }
        }
        return partners;
    }

    /** The ends, and the corners or all the points between them. */
    private static int[] landmarks(Ruler ruler, boolean all) {
        int[] found = new int[ruler.curves() + 1];
        int count = 1;
        for (int curve = 1; curve <= ruler.curves(); curve++) {
            if (all || curve == ruler.curves() || ruler.contour.hasCornerAt(curve)) {
                found[count++] = curve;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private static int nearest(Ruler ruler, int[] landmarks, double fraction) {
        int index = Arrays.binarySearch(landmarks, ruler.nearest(fraction));
        if (index >= 0) {
            return landmarks[index];
        }
        int before = landmarks[-index - 2];
        int after = landmarks[-index - 1];
        return fraction - ruler.fractionOf(before) <= ruler.fractionOf(after) - fraction ? before : after;
    }

    /** The fraction of a contour at which it best starts, and the sum of squared distances that its points then go. */
    private record Fit(Ruler ruler, double start, double travel) {
        static Fit of(double[] from, Contour contour, boolean turns) {
            Ruler ruler = new Ruler(contour);
            double[] to = ruler.samples(SAMPLES);
            Fit best = new Fit(ruler, 0, Double.POSITIVE_INFINITY);
            for (int shift = 0; shift < (turns ? SAMPLES : 1); shift++) {
                double travel = 0;
                for (int i = 0; i < from.length; i++) {
                    double step = from[i] - to[turns ? (i + 2 * shift) % (2 * SAMPLES) : i];
                    travel += step * step;
                }
                if (travel < best.travel - 1e-9) {
                    best = new Fit(ruler, (double) shift / SAMPLES, travel);
                }
            }
            return best;
        }
    }
}
