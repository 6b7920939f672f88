package dev.tweenery.react.swing.paint;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.View;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Paints box shadows without blurring anything. A blurred edge is the normal distribution's integral over the distance
 * from it, so each pixel needs only that distance. Nothing is cached, and a shadow can be animated at no extra cost.
 */
final class Shadows {
    /** A shadow ends this many standard deviations from its edge. */
    private static final double REACH = 3;

    private static final int STEPS = 512;
    private static final double[] INTEGRAL = integral();

    /** Blurring rounds a corner off much as a radius of this many standard deviations would. */
    private static final double ROUNDING = 1.8;

    /** A radius that nobody can tell from none, and that can be divided by. */
    private static final double SHARP = 1e-6;

    private Shadows() {}

    /** All that an outer shadow touches. */
    private static Rectangle2D bounds(View view, Shadow shadow) {
        double margin = shadow.reach() + 1;
        return new Rectangle2D.Double(
                shadow.offsetX() - margin,
                shadow.offsetY() - margin,
                view.width() + 2 * margin,
                view.height() + 2 * margin);
    }

    static void paint(View view, Shadow shadow, Surface surface, AffineTransform transform, double opacity) {
        AffineTransform inverse;
        try {
            inverse = transform.createInverse();
        } catch (NoninvertibleTransformException flat) {
            return;
        }
        boolean inset = shadow.isInset();
        Rectangle2D edge = Outline.of(view, inset ? 1 : 0).getBounds2D();
        Rectangle area = surface.touched(inset ? edge : bounds(view, shadow), transform);
        double density = Surface.density(transform);
        // Even a sharp shadow needs a smooth edge.
        double deviation = Math.max(shadow.blur() / 2, 0.15 / density);
        double thinning = inset ? Borders.widest(view.box()) : 0;
        RoundedBox own = RoundedBox.of(edge, view.box(), thinning);
        RoundedBox cast = own.cast(shadow, ROUNDING * deviation);
        double thickness = 2 * Math.min(cast.halfWidth, cast.halfHeight);
        // An opaque box smooths its own edge, and a shadow that stopped there would leave a pale line.
        double tuck = !inset && opacity == 1 && view.box().backgroundColor() >>> 24 == 0xff ? 1.5 : 0.5;
        int color = Pixels.premultiply(Pixels.fade(shadow.color(), opacity));
        double stepX = inverse.getScaleX();
        double stepY = inverse.getShearY();
        double pixelsPerPoint = own.certainty() / Math.sqrt(stepX * stepX + stepY * stepY);

        for (int row = area.y; row < area.y + area.height; row++) {
            double startX = 0.5 * stepX + (row + 0.5) * inverse.getShearX() + inverse.getTranslateX();
            double startY = 0.5 * stepY + (row + 0.5) * inverse.getScaleY() + inverse.getTranslateY();
            for (int column = area.x; column < area.x + area.width; column++) {
                double x = startX + column * stepX;
                double y = startY + column * stepY;
                double outside = own.distance(x, y);
                double showing = (inset ? -outside : outside) * density + tuck;
                if (showing <= 0) {
                    // No nearer pixel of this row can show either.
                    column += (int) Math.min(area.width, -showing / density * pixelsPerPoint);
                    continue;
                }
                double distance = cast.distance(x, y);
                double cover = below(-distance / deviation) - below((-distance - thickness) / deviation);
                int share = (int) (255 * Math.min(1, showing) * (inset ? 1 - cover : cover) + 0.5);
                if (share > 0) {
                    surface.blend(column, row, Pixels.scale(color, share));
                }
            }
        }
    }

    /** The share of a standard normal distribution that lies below a value. */
    private static double below(double value) {
        int step = (int) ((value + REACH) * (STEPS / (2 * REACH)) + 0.5);
        return step <= 0 ? 0 : step >= STEPS ? 1 : INTEGRAL[step];
    }

    private static double[] integral() {
        double[] sums = new double[STEPS + 1];
        for (int i = 1; i <= STEPS; i++) {
            double value = REACH * ((2 * i - 1.0) / STEPS - 1);
            sums[i] = sums[i - 1] + StrictMath.exp(-value * value / 2);
        }
        double total = sums[STEPS];
        return Arrays.stream(sums).map(sum -> sum / total).toArray();
    }

    /** A box by its centre. Its radii go clockwise from the top left, each along x and then along y. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record RoundedBox(double centerX, double centerY, double halfWidth, double halfHeight, double[] radii) {
        static RoundedBox of(Rectangle2D edge, Box box, double thinning) {
            double[] radii = Stream.of(Corner.TOP_LEFT, Corner.TOP_RIGHT, Corner.BOTTOM_RIGHT, Corner.BOTTOM_LEFT)
                    .flatMapToDouble(corner -> DoubleStream.of(box.radiusX(corner), box.radiusY(corner)))
                    .map(radius -> Math.max(0, radius - thinning))
                    .toArray();
            return new RoundedBox(
                    edge.getCenterX(), edge.getCenterY(), edge.getWidth() / 2, edge.getHeight() / 2, radii);
        }

        RoundedBox cast(Shadow shadow, double rounding) {
            double growth = shadow.isInset() ? -shadow.spread() : shadow.spread();
            double width = Math.max(0, halfWidth + growth);
            double height = Math.max(0, halfHeight + growth);
            double[] rounded = new double[radii.length];
            for (int i = 0; i < radii.length; i++) {
                double grown = radii[i] == 0 ? 0 : Math.max(0, radii[i] + growth);
                rounded[i] = Math.min(Math.hypot(grown, rounding), Math.max(grown, Math.min(width, height)));
            }
            return new RoundedBox(centerX + shadow.offsetX(), centerY + shadow.offsetY(), width, height, rounded);
        }

        /** The share of a {@link #distance} that is sure to be free of the edge: 1 unless a corner is elliptical. */
        double certainty() {
            double least = 1;
            for (int i = 0; i < radii.length; i += 2) {
                if (radii[i] != radii[i + 1]) {
                    least = Math.min(least, Math.min(radii[i], radii[i + 1]) / Math.max(radii[i], radii[i + 1]));
                }
            }
            return least;
        }

        /** How far a point is outside the edge; negative inside. Far from an elliptical corner it is a guess. */
        double distance(double x, double y) {
            int corner = y < centerY ? (x < centerX ? 0 : 2) : (x < centerX ? 6 : 4);
            double radiusX = Math.max(SHARP, radii[corner]);
            double radiusY = Math.max(SHARP, radii[corner + 1]);
            double pastX = Math.abs(x - centerX) - halfWidth + radiusX;
            double pastY = Math.abs(y - centerY) - halfHeight + radiusY;
            if (pastX <= 0 || pastY <= 0) {
                return Math.max(pastX - radiusX, pastY - radiusY);
            }
            if (radiusX == radiusY) {
                return length(pastX, pastY) - radiusX;
            }
            double reach = length(pastX / radiusX, pastY / radiusY);
            return (reach - 1) * reach / length(pastX / (radiusX * radiusX), pastY / (radiusY * radiusY));
        }

        private static double length(double x, double y) {
            return Math.sqrt(x * x + y * y);
        }
    }
}
