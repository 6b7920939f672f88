package dev.tweenery.react.swing.paint;

import dev.tweenery.react.paint.Plane;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** A map from one plane to another under a perspective: the rows of a 3 by 3 matrix. */
record Homography(double a, double b, double c, double d, double e, double f, double g, double h, double i) {
    private static final double NEAREST = 1e-6;

    static Homography of(Plane p) {
        return new Homography(
                p.get(0, 0),
                p.get(0, 1),
                p.get(0, 2),
                p.get(1, 0),
                p.get(1, 1),
                p.get(1, 2),
                p.get(2, 0),
                p.get(2, 1),
                p.get(2, 2));
    }

    /** This map, and then an affine one. */
    Homography then(AffineTransform next) {
        double xx = next.getScaleX();
        double xy = next.getShearX();
        double x1 = next.getTranslateX();
        double yx = next.getShearY();
        double yy = next.getScaleY();
        double y1 = next.getTranslateY();
        return new Homography(
                xx * a + xy * d + x1 * g,
                xx * b + xy * e + x1 * h,
                xx * c + xy * f + x1 * i,
                yx * a + yy * d + y1 * g,
                yx * b + yy * e + y1 * h,
                yx * c + yy * f + y1 * i,
                g,
                h,
                i);
    }

    /** The way back, or empty if the plane is seen edge on. */
    Optional<Homography> inverse() {
        double scale = 1 / (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g));
        if (!(Math.abs(scale) < 1e9)) {
            return Optional.empty();
        }
        return Optional.of(new Homography(
                scale * (e * i - f * h),
                scale * (c * h - b * i),
                scale * (b * f - c * e),
                scale * (f * g - d * i),
                scale * (a * i - c * g),
                scale * (c * d - a * f),
                scale * (d * h - e * g),
                scale * (b * g - a * h),
                scale * (a * e - b * d)));
    }

    /** The divisor at a point. It is positive in front of the eye. */
    double w(double x, double y) {
        return g * x + h * y + i;
    }

    /** The bounds of a rectangle's image, or empty if it has none because it reaches behind the eye. */
    Optional<Rectangle2D> map(Rectangle2D bounds) {
        Rectangle2D image = new Rectangle2D.Double();
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? bounds.getMinX() : bounds.getMaxX();
            double y = corner < 2 ? bounds.getMinY() : bounds.getMaxY();
            double w = w(x, y);
            if (w < NEAREST) {
                return Optional.empty();
            }
            double imageX = (a * x + b * y + c) / w;
            double imageY = (d * x + e * y + f) / w;
            if (corner == 0) {
                image.setRect(imageX, imageY, 0, 0);
            }
            image.add(imageX, imageY);
        }
        return Optional.of(image);
    }
}
