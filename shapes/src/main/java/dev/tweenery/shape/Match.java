package dev.tweenery.shape;

import dev.tweenery.interpolation.Mix;
import java.util.Arrays;
import java.util.function.IntPredicate;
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
    private static final double CORNER_REACH = 0.075;

    private static final double POINT_REACH = 0.002;

    /** How far a point may slide where contours that are built alike are matched point for point. */
    private static final double SLIDE = 0.35;

    /** Past this many curves more than the second has, the first's points are reused, so retargeting adds no more. */
    private static final int CROWDED = 200;

    /** Past this many ways to pair two points, they lie so close together that each may take its nearest. */
    private static final int MOST_PAIRINGS = 250_000;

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
            Contour turned = turner(fit.ruler, fit.start, turn -> turn != 0 && (!loop || turn == first.turnAt(0)))
                    .apply(other);
            return pair(ruler, new Ruler(turned), UnaryOperator.identity());
        }
        UnaryOperator<Contour> opener = turner(ruler, 1 - fit.start, turn -> turn != 0);
        return pair(new Ruler(opener.apply(first)), fit.ruler, opener);
    }

    /** Restarts a loop at a fraction of its length, or at a corner of the kind that is sought, if one is near. */
    private static UnaryOperator<Contour> turner(Ruler ruler, double fraction, IntPredicate sought) {
        int curves = ruler.curves();
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int curve = 0; curve <= curves; curve++) {
            double distance = Math.abs(ruler.fractionOf(curve) - fraction);
            boolean corner = sought.test(ruler.contour.turnAt(curve % curves));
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
            int turn = first.contour.turnAt(i);
            if (turn != turned.contour.turnAt(i) || Math.abs(first.fractionOf(i) - turned.fractionOf(i)) > SLIDE) {
                return -1;
            }
            cornered |= turn != 0;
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

    /** For each point of the first, the point of the second that it must go to, or 0. */
    private static int[] partners(Ruler first, Ruler second) {
        int[] partners = new int[first.curves() + 1];
        if (first.curves() > second.curves() + CROWDED || first.curves() > MOST_PAIRINGS / second.curves()) {
            pairNearest(first, second, partners);
        } else {
            pairCorners(first, second, partners);
        }
        partners[first.curves()] = second.curves();
        return partners;
    }

    /** Pairs the points that are each other's nearest. */
    private static void pairNearest(Ruler first, Ruler second, int[] partners) {
        for (int j = 1; j < second.curves(); j++) {
            int i = first.nearest(second.fractionOf(j));
            if (i > 0 && second.nearest(first.fractionOf(i)) == j) {
                partners[i] = j;
            }
        }
    }

    /** Pairs corners that turn the same way, in order, as many and as near as can be. */
    private static void pairCorners(Ruler first, Ruler second, int[] partners) {
        int[] turns = new int[second.curves()];
        Arrays.setAll(turns, second.contour::turnAt);
        // The most that pairs among the points up to i and j can be worth.
        double[][] worth = new double[first.curves()][second.curves()];
        for (int i = 1; i < first.curves(); i++) {
            int turn = first.contour.turnAt(i);
            for (int j = 1; j < second.curves(); j++) {
                double slide = (first.fractionOf(i) - second.fractionOf(j)) / CORNER_REACH;
                double paired = turn != 0 && turn == turns[j] ? worth[i - 1][j - 1] + 1 - slide * slide : 0;
                worth[i][j] = Math.max(paired, Math.max(worth[i - 1][j], worth[i][j - 1]));
            }
        }
        int i = first.curves() - 1;
        int j = second.curves() - 1;
        while (i > 0 && j > 0) {
            if (worth[i][j] == worth[i - 1][j]) {
                i--;
            } else if (worth[i][j] == worth[i][j - 1]) {
                j--;
            } else {
                partners[i--] = j--;
            }
        }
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
