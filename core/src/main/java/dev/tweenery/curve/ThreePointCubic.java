package dev.tweenery.curve;

import dev.tweenery.check.Require;
import dev.tweenery.geometry.Point;
import java.util.Objects;

/**
 * Two cubic Béziers, from (0, 0) to a midpoint and from there to (1, 1).
 *
 * @param a1 the first control point of the first part
 * @param b1 the second control point of the first part
 * @param midpoint where the parts meet
 * @param a2 the first control point of the second part
 * @param b2 the second control point of the second part
 */
public record ThreePointCubic(Point a1, Point b1, Point midpoint, Point a2, Point b2) implements Curve {
    /** Refuses a control point whose time is outside its own part. */
    public ThreePointCubic {
        double middle = Require.between("midpoint.x", midpoint.x(), 0, 1);
        Require.between("a1.x", a1.x(), 0, middle);
        Require.between("b1.x", b1.x(), 0, middle);
        Require.between("a2.x", a2.x(), middle, 1);
        Require.between("b2.x", b2.x(), middle, 1);
    }

    @Override
    public double transform(double t) {
        if (Progress.isEnd(t)) {
            return t;
        }
        double middle = midpoint.x();
        if (t < middle) {
            double s = Cubic.parameterAt(a1.x() / middle, b1.x() / middle, t / middle);
            return Cubic.bezier(0, a1.y(), b1.y(), midpoint.y(), s);
        }
        double rest = 1 - middle;
        double s = Cubic.parameterAt((a2.x() - middle) / rest, (b2.x() - middle) / rest, (t - middle) / rest);
        return Cubic.bezier(midpoint.y(), a2.y(), b2.y(), 1, s);
    }

    // Written out for the same reason as Cubic's.
    @Override
    public int hashCode() {
        return Objects.hash(a1.x(), b1.y(), midpoint.x(), midpoint.y(), a2.x(), b2.y());
    }
}
