package dev.tweenery.react.tree;

import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.Gradient;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The direction or the ellipse of a gradient, as React Native's {@code processBackgroundImage} describes it. */
sealed interface GradientShape {
    /** Stands in for a length of zero, which nothing could be divided by. */
    double SHORTEST = 1e-3;

    /** Lays a gradient out in a box. */
    Gradient within(Rect box, ColorStops stops);

    static GradientShape decode(Map<?, ?> layer) {
        if ("radial-gradient".equals(layer.get("type"))) {
            return Ellipse.decode(layer);
        }
        Map<?, ?> direction = Decoder.map(layer.get("direction"));
        Object value = direction.get("value");
        if (value instanceof String corner) {
            return new ToCorner(corner.contains("right") ? 1 : -1, corner.contains("bottom") ? 1 : -1);
        }
        // The gradient packages add their own forms: a line between two points, and a centre for an angle.
        if (value == null) {
            return new Line(point(direction.get("start")), point(direction.get("end")));
        }
        Object center = direction.get("center");
        return new Angle(Math.toRadians(Decoder.number(value)), center == null ? new Point(0.5, 0.5) : point(center));
    }

    private static Point point(@Nullable Object value) {
        Map<?, ?> point = Decoder.map(value);
        return new Point(Decoder.number(point.get("x")), Decoder.number(point.get("y")));
    }

    private static Point in(Rect box, Point shares) {
        return new Point(box.left() + shares.x() * box.width(), box.top() + shares.y() * box.height());
    }

    private static Gradient linear(double x, double y, double spanX, double spanY, ColorStops stops) {
        double length = Math.max(SHORTEST, Math.hypot(spanX, spanY));
        return new Gradient(false, x, y, spanX / (length * length), spanY / (length * length), stops.along(length));
    }

    /** Between two points, given as shares of the box. */
    record Line(Point start, Point end) implements GradientShape {
        @Override
        public Gradient within(Rect box, ColorStops stops) {
            Point from = in(box, start);
            Point to = in(box, end);
            return linear(from.x(), from.y(), to.x() - from.x(), to.y() - from.y(), stops);
        }
    }

    /** Clockwise from straight up, and just so long that the corners of the box get the first and last colours. */
    record Angle(double radians, Point center) implements GradientShape {
        @Override
        public Gradient within(Rect box, ColorStops stops) {
            double alongX = Math.sin(radians);
            double alongY = -Math.cos(radians);
            double length = Math.abs(box.width() * alongX) + Math.abs(box.height() * alongY);
            Point middle = in(box, center);
            double spanX = length * alongX;
            double spanY = length * alongY;
            return linear(middle.x() - spanX / 2, middle.y() - spanY / 2, spanX, spanY, stops);
        }
    }

    /** Towards a corner, and square to the diagonal that joins the two beside it. */
    record ToCorner(int signX, int signY) implements GradientShape {
        @Override
        public Gradient within(Rect box, ColorStops stops) {
            double radians = Math.atan2(signX * box.height(), -signY * box.width());
            return new Angle(radians, new Point(0.5, 0.5)).within(box, stops);
        }
    }

    /** Around a centre, with radii that are given, or else that reach a side or a corner. */
    record Ellipse(boolean isCircle, Length x, Length y, String extent, List<Length> radii) implements GradientShape {
        private static final List<String> EXTENTS =
                List.of("closest-side", "closest-corner", "farthest-side", "farthest-corner");

        static Ellipse decode(Map<?, ?> layer) {
            Map<?, ?> position = Decoder.map(layer.get("position"));
            Object size = layer.get("size");
            return new Ellipse(
                    "circle".equals(layer.get("shape")),
                    place(position.get("left"), position.get("right")),
                    place(position.get("top"), position.get("bottom")),
                    size instanceof String keyword ? EXTENTS.get(Decoder.choice(EXTENTS, keyword)) : "",
                    size instanceof Map<?, ?> given
                            ? List.of(Length.of(given.get("x")), Length.of(given.get("y")))
                            : List.of());
        }

        @Override
        public Gradient within(Rect box, ColorStops stops) {
            double centerX = x.within(box.width());
            double centerY = y.within(box.height());
            DoubleBinaryOperator pick = extent.startsWith("closest") ? Math::min : Math::max;
            double radiusX = radii.isEmpty()
                    ? pick.applyAsDouble(Math.abs(centerX), Math.abs(box.width() - centerX))
                    : radii.get(0).within(box.width());
            double radiusY = radii.isEmpty()
                    ? pick.applyAsDouble(Math.abs(centerY), Math.abs(box.height() - centerY))
                    : radii.get(1).within(box.height());
            boolean toCorner = extent.endsWith("corner");
            if (isCircle) {
                radiusX = toCorner ? Math.hypot(radiusX, radiusY) : pick.applyAsDouble(radiusX, radiusY);
                radiusY = radiusX;
            }
            // An ellipse through a corner has the proportions of the one that touches that corner's sides.
            double growth = toCorner && !isCircle ? Math.sqrt(2) : 1;
            radiusX = Math.max(SHORTEST, growth * radiusX);
            radiusY = Math.max(SHORTEST, growth * radiusY);
            return new Gradient(
                    true,
                    box.left() + centerX,
                    box.top() + centerY,
                    1 / radiusX,
                    1 / radiusY,
                    stops.along(Math.max(radiusX, radiusY)));
        }

        private static Length place(@Nullable Object fromStart, @Nullable Object fromEnd) {
            if (fromStart != null || fromEnd == null) {
                return fromStart == null ? new Length(0, 0.5) : Length.of(fromStart);
            }
            Length back = Length.of(fromEnd);
            return new Length(-back.points(), 1 - back.share());
        }
    }
}
