package dev.tweenery.react.svg;

import dev.tweenery.react.view.Placement;
import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.Matrix;
import dev.tweenery.shape.raster.Path;

/** Where an element is, and what outline it has. */
final class Geometry {
    /** How far in from a corner the control points of a quarter circle are, in radii. */
    private static final double INSET = 1 - 4 * (Math.sqrt(2) - 1) / 3;

    private static final int SAMPLES = 32;

    private Geometry() {}

    /** Adds an element's transforms to a matrix: first the single props, as on a device. */
    static void place(Element element, Matrix matrix) {
        boolean movesByXy = switch (element.kind) {
            case RECT, TEXT, TSPAN, USE, SVG, MASK -> false;
            default -> true;
        };
        double x = element.axis(
                Attribute.TRANSLATE, 0, Attribute.TRANSLATE_X, movesByXy ? element.number(Attribute.X, 0) : 0);
        double y = element.axis(
                Attribute.TRANSLATE, 1, Attribute.TRANSLATE_Y, movesByXy ? element.number(Attribute.Y, 0) : 0);
        double originX = element.axis(Attribute.ORIGIN, 0, Attribute.ORIGIN_X, 0);
        double originY = element.axis(Attribute.ORIGIN, 1, Attribute.ORIGIN_Y, 0);
        matrix.translate(x + originX, y + originY)
                .skew(
                        Math.tan(Math.toRadians(element.axis(Attribute.SKEW, 0, Attribute.SKEW_X, 0))),
                        Math.tan(Math.toRadians(element.axis(Attribute.SKEW, 1, Attribute.SKEW_Y, 0))))
                .rotate(Math.toRadians(element.number(Attribute.ROTATION, 0)))
                .scale(
                        element.axis(Attribute.SCALE, 0, Attribute.SCALE_X, 1),
                        element.axis(Attribute.SCALE, 1, Attribute.SCALE_Y, 1))
                .translate(-originX, -originY);
        if (element.object(Attribute.TRANSFORM) instanceof Matrix written) {
            matrix.concat(written);
        }
        Placement steps = element.owner.placement();
        matrix.concat(
                steps.get(0, 0), steps.get(1, 0), steps.get(0, 1), steps.get(1, 1), steps.get(0, 2), steps.get(1, 2));
    }

    /** Adds the outline of a shape to a path. */
    static void outline(Element shape, Viewport viewport, Path path) {
        switch (shape.kind) {
            case PATH -> {
                if (shape.object(Attribute.D) instanceof Shape data) {
                    data.appendTo(path);
                }
            }
            case LINE ->
                path.moveTo(viewport.across(shape, Attribute.X1, 0), viewport.down(shape, Attribute.Y1, 0))
                        .lineTo(viewport.across(shape, Attribute.X2, 0), viewport.down(shape, Attribute.Y2, 0));
            case POLYGON, POLYLINE -> points(shape, path);
            case RECT -> rectangle(shape, viewport, path);
            default -> ellipse(shape, viewport, path);
        }
    }

    /** Adds the step to a matrix that takes the unit square to the bounds of a path. */
    static void fitBounds(Path path, Matrix matrix) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = -left;
        double bottom = -left;
        for (int verb = 0, at = 0; verb < path.verbCount(); verb++) {
            boolean curves = path.verb(verb) == Path.CUBIC;
            int samples = curves ? SAMPLES : path.verb(verb) == Path.CLOSE ? 0 : 1;
            for (int i = 1; i <= samples; i++) {
                double t = (double) i / samples;
                double x = curves ? cubic(path.x(at - 1), path.x(at), path.x(at + 1), path.x(at + 2), t) : path.x(at);
                double y = curves ? cubic(path.y(at - 1), path.y(at), path.y(at + 1), path.y(at + 2), t) : path.y(at);
                left = Math.min(left, x);
                top = Math.min(top, y);
                right = Math.max(right, x);
                bottom = Math.max(bottom, y);
            }
            at += curves ? 3 : samples;
        }
        // A level line still shows a gradient that runs along it.
        matrix.translate(left, top).scale(right > left ? right - left : 1, bottom > top ? bottom - top : 1);
    }

    private static double cubic(double a, double b, double c, double d, double t) {
        double u = 1 - t;
        return u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d);
    }

    private static void points(Element shape, Path path) {
        if (shape.object(Attribute.POINTS) instanceof double[] points && points.length >= 4) {
            path.moveTo(points[0], points[1]);
            for (int i = 2; i + 1 < points.length; i += 2) {
                path.lineTo(points[i], points[i + 1]);
            }
            if (shape.kind == Element.Kind.POLYGON) {
                path.close();
            }
        }
    }

    private static void ellipse(Element shape, Viewport viewport, Path path) {
        boolean isRound = shape.kind == Element.Kind.CIRCLE;
        double rx = isRound ? viewport.length(shape, Attribute.R, 0) : radiusX(shape, viewport);
        double ry = isRound ? rx : radiusY(shape, viewport);
        if (rx > 0 && ry > 0) {
            path.ellipse(viewport.across(shape, Attribute.CX, 0), viewport.down(shape, Attribute.CY, 0), rx, ry);
        }
    }

    private static void rectangle(Element shape, Viewport viewport, Path path) {
        double left = viewport.across(shape, Attribute.X, 0);
        double top = viewport.down(shape, Attribute.Y, 0);
        double width = viewport.across(shape, Attribute.WIDTH, 0);
        double height = viewport.down(shape, Attribute.HEIGHT, 0);
        double rx = Math.min(width / 2, radiusX(shape, viewport));
        double ry = Math.min(height / 2, radiusY(shape, viewport));
        if (rx > 0 && ry > 0) {
            double right = left + width;
            double bottom = top + height;
            path.moveTo(left + rx, top)
                    .lineTo(right - rx, top)
                    .cubicTo(right - INSET * rx, top, right, top + INSET * ry, right, top + ry)
                    .lineTo(right, bottom - ry)
                    .cubicTo(right, bottom - INSET * ry, right - INSET * rx, bottom, right - rx, bottom)
                    .lineTo(left + rx, bottom)
                    .cubicTo(left + INSET * rx, bottom, left, bottom - INSET * ry, left, bottom - ry)
                    .lineTo(left, top + ry)
                    .cubicTo(left, top + INSET * ry, left + INSET * rx, top, left + rx, top)
                    .close();
        } else if (width > 0 && height > 0) {
            path.rect(left, top, width, height);
        }
    }

    private static double radiusX(Element shape, Viewport viewport) {
        return viewport.across(shape, Attribute.RX, viewport.down(shape, Attribute.RY, 0));
    }

    private static double radiusY(Element shape, Viewport viewport) {
        return viewport.down(shape, Attribute.RY, viewport.across(shape, Attribute.RX, 0));
    }
}
