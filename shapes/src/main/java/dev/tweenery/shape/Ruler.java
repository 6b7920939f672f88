package dev.tweenery.shape;

import dev.tweenery.geometry.Rect;
import dev.tweenery.interpolation.Mix;
import dev.tweenery.interpolation.Stops;

/**
 * Measures a contour as if its bounds were a unit square, so that a match is not misled by place, size or proportion. A
 * fraction is a share of the length, and a place is a curve's index plus the parameter within it.
 */
final class Ruler {
    private static final int STEPS = 8;

    /** A contour is stretched at most this much, or a nearly straight line would become a wild one. */
    private static final double STRETCH = 10;

    final Contour contour;

    private final double[] center;
    private final double[] extent;
    private final double[] fractions;

    Ruler(Contour contour) {
        this.contour = contour;
        Rect box = contour.bounds();
        double least = Math.max(1e-100, Math.max(box.width(), box.height()) / STRETCH);
        center = new double[] {box.left() + box.width() / 2, box.top() + box.height() / 2};
        extent = new double[] {Math.max(least, box.width()), Math.max(least, box.height())};
        fractions = new double[STEPS * contour.curves() + 1];
        for (int i = 1; i < fractions.length; i++) {
            double dx = at((double) i / STEPS, 0) - at((i - 1.0) / STEPS, 0);
            double dy = at((double) i / STEPS, 1) - at((i - 1.0) / STEPS, 1);
            // Every step has some length, so that each fraction has one place.
            fractions[i] = fractions[i - 1] + Math.sqrt(dx * dx + dy * dy) + 1e-9;
        }
        double length = fractions[fractions.length - 1];
        for (int i = 0; i < fractions.length; i++) {
            fractions[i] /= length;
        }
    }

    int curves() {
        return contour.curves();
    }

    /** The x or y at a place, in the unit square. */
    double at(double place, int axis) {
        return (contour.at(place, axis) - center[axis]) / extent[axis];
    }

    /** The fraction at which a curve starts. */
    double fractionOf(int curve) {
        return fractions[STEPS * curve];
    }

    double placeOf(double fraction) {
        int step = Stops.segmentAt(fractions, fraction);
        return Mix.of(step, step + 1, Math.max(0, Math.min(1, Stops.shareOf(fractions, step, fraction)))) / STEPS;
    }

    /** The curve whose start is nearest to a fraction. The end counts as the start of one more. */
    int nearest(double fraction) {
        int curve = Math.min((int) placeOf(fraction), curves() - 1);
        return fraction - fractionOf(curve) <= fractionOf(curve + 1) - fraction ? curve : curve + 1;
    }

    /** The x and y, in the unit square, of points at even distances from the start to the end. */
    double[] samples(int intervals) {
        double[] xy = new double[2 * intervals + 2];
        for (int i = 0; i < xy.length; i++) {
            int sample = i / 2;
            xy[i] = at(placeOf((double) sample / intervals), i % 2);
        }
        return xy;
    }
}
