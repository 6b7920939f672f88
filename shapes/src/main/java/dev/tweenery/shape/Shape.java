package dev.tweenery.shape;

import dev.tweenery.check.Require;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.geometry.Rect;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An outline of any number of contours, each open or closed. It is immutable, so any thread may use it.
 *
 * <pre>{@code
 * Shape play = Shape.parse("M8 5v14l11-7z");
 * }</pre>
 */
public final class Shape {
    /** The shape with no contours. */
    public static final Shape EMPTY = builder().build();

    private static final byte MOVE = 0;
    private static final byte LINE = 1;
    private static final byte CUBIC = 2;
    private static final byte CLOSE = 3;

    /** Beyond any drawing, and small enough that lengths and areas cannot overflow. */
    private static final double FARTHEST = 1e30;

    private final byte[] verbs;
    private final double[] xy;
    private final FillRule fillRule;

    /** The number by which runs know it, or 0 until one does. {@link ShapeConverter} guards it. */
    long key;

    private Shape(byte[] verbs, double[] xy, FillRule fillRule) {
        this.verbs = verbs;
        this.xy = xy;
        this.fillRule = Objects.requireNonNull(fillRule, "fillRule");
    }

    /**
     * Reads SVG path data, which is the {@code d} of a {@code path} element.
     *
     * @throws IllegalArgumentException with the place, if the text breaks the grammar
     */
    public static Shape parse(String pathData) {
        Builder builder = builder();
        new PathDataReader(pathData, builder).read();
        return builder.build();
    }

    /** Reads SVG path data as far as its first error, which is what a browser draws. */
    public static Shape parseLeniently(String pathData) {
        Builder builder = builder();
        try {
            new PathDataReader(pathData, builder).read();
            return builder.build();
        } catch (IllegalArgumentException error) {
            return builder.build();
        }
    }

    /** A builder whose first call must be {@link Builder#moveTo} or {@link Builder#add}. */
    public static Builder builder() {
        return new Builder();
    }

    /** A rectangle, clockwise from its top left corner. */
    public static Shape rectangle(double x, double y, double width, double height) {
        double right = x + Require.notNegative("width", width);
        double bottom = y + Require.notNegative("height", height);
        return polygon(x, y, right, y, right, bottom, x, bottom);
    }

    /** A rectangle with round corners, clockwise from the left of its top edge. A radius stops at half the side. */
    public static Shape roundedRectangle(
            double x, double y, double width, double height, double radiusX, double radiusY) {
        double rx = Math.min(Require.notNegative("radiusX", radiusX), Require.notNegative("width", width) / 2);
        double ry = Math.min(Require.notNegative("radiusY", radiusY), Require.notNegative("height", height) / 2);
        if (rx == 0 || ry == 0) {
            return rectangle(x, y, width, height);
        }
        double right = x + width;
        double bottom = y + height;
        return builder()
                .moveTo(x + rx, y)
                .lineTo(right - rx, y)
                .arcTo(rx, ry, 0, false, true, right, y + ry)
                .lineTo(right, bottom - ry)
                .arcTo(rx, ry, 0, false, true, right - rx, bottom)
                .lineTo(x + rx, bottom)
                .arcTo(rx, ry, 0, false, true, x, bottom - ry)
                .lineTo(x, y + ry)
                .arcTo(rx, ry, 0, false, true, x + rx, y)
                .close()
                .build();
    }

    /** An ellipse, clockwise from its rightmost point, as in SVG. */
    public static Shape ellipse(double centerX, double centerY, double radiusX, double radiusY) {
        Require.notNegative("radiusX", radiusX);
        Require.notNegative("radiusY", radiusY);
        return builder()
                .moveTo(centerX + radiusX, centerY)
                .arcTo(radiusX, radiusY, 0, false, true, centerX, centerY + radiusY)
                .arcTo(radiusX, radiusY, 0, false, true, centerX - radiusX, centerY)
                .arcTo(radiusX, radiusY, 0, false, true, centerX, centerY - radiusY)
                .arcTo(radiusX, radiusY, 0, false, true, centerX + radiusX, centerY)
                .close()
                .build();
    }

    /** A circle, clockwise from its rightmost point, as in SVG. */
    public static Shape circle(double centerX, double centerY, double radius) {
        return ellipse(centerX, centerY, Require.notNegative("radius", radius), radius);
    }

    /** A closed shape of straight lines, from the x and y of each corner in turn. */
    public static Shape polygon(double... xy) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "a polygon needs an x and a y for each corner, but was given " + xy.length + " numbers");
        }
        if (xy.length == 0) {
            return EMPTY;
        }
        Builder builder = builder().moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            builder.lineTo(xy[i], xy[i + 1]);
        }
        return builder.close().build();
    }

    /** Whether it has no contours. */
    public boolean isEmpty() {
        return verbs.length == 0;
    }

    /** Which points are inside. Unless it has been set, it is {@link FillRule#NON_ZERO}. */
    public FillRule fillRule() {
        return fillRule;
    }

    /** The same outline with another fill rule. */
    public Shape withFillRule(FillRule rule) {
        return rule == fillRule ? this : new Shape(verbs, xy, rule);
    }

    /** Passes the outline to a visitor, which is how it becomes a toolkit's own type. */
    public void visit(ShapeVisitor visitor) {
        int at = 0;
        for (byte verb : verbs) {
            switch (verb) {
                case MOVE -> visitor.moveTo(xy[at], xy[at + 1]);
                case LINE -> visitor.lineTo(xy[at], xy[at + 1]);
                case CUBIC -> visitor.cubicTo(xy[at], xy[at + 1], xy[at + 2], xy[at + 3], xy[at + 4], xy[at + 5]);
                default -> visitor.close();
            }
            at += numbersOf(verb);
        }
    }

    /** Adds the outline to a path of the rasteriser's. */
    public void appendTo(Path path) {
        visit(new PathWriter(path));
    }

    /** Each contour as a shape of its own. */
    public List<Shape> contours() {
        List<Shape> contours = new ArrayList<>();
        int firstVerb = 0;
        int firstNumber = 0;
        int at = 0;
        for (int i = 0; i < verbs.length; i++) {
            at += numbersOf(verbs[i]);
            if (i + 1 == verbs.length || verbs[i + 1] == MOVE) {
                contours.add(new Shape(
                        Arrays.copyOfRange(verbs, firstVerb, i + 1),
                        Arrays.copyOfRange(xy, firstNumber, at),
                        fillRule));
                firstVerb = i + 1;
                firstNumber = at;
            }
        }
        return contours;
    }

    /** The least rectangle round the outline itself, which its control points may lie outside. */
    public Rect bounds() {
        return Contour.bounds(Contour.allOf(this));
    }

    /** The length of all the contours, with the lines that close them. */
    public double length() {
        double length = 0;
        for (Contour contour : Contour.allOf(this)) {
            length += contour.length();
        }
        return length;
    }

    /** The shape under SVG's {@code matrix(a b c d e f)}, which takes x to ax + cy + e, and y to bx + dy + f. */
    public Shape transform(double a, double b, double c, double d, double e, double f) {
        double[] moved = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            moved[i] = coordinate(a * xy[i] + c * xy[i + 1] + e);
            moved[i + 1] = coordinate(b * xy[i] + d * xy[i + 1] + f);
        }
        return new Shape(verbs, moved, fillRule);
    }

    /**
     * The outline as a path to move along.
     *
     * @throws IllegalStateException unless there is exactly one contour
     */
    public MotionPath toMotionPath() {
        int count = contours().size();
        if (count != 1) {
            throw new IllegalStateException(
                    "a motion path has one contour, but this shape has " + count + "; choose one from contours()");
        }
        MotionPath.Builder path = MotionPath.builder();
        visit(new ShapeVisitor() {
            @Override
            public void moveTo(double x, double y) {
                path.moveTo(x, y);
            }

            @Override
            public void lineTo(double x, double y) {
                path.lineTo(x, y);
            }

            @Override
            public void cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
                path.cubicTo(x1, y1, x2, y2, x, y);
            }

            @Override
            public void close() {
                path.close();
            }
        });
        return path.build();
    }

    /** SVG path data, from which {@link #parse} gives exactly this outline. Path data has no fill rule. */
    public String toPathData() {
        StringBuilder text = new StringBuilder();
        int at = 0;
        for (byte verb : verbs) {
            text.append("MLCZ".charAt(verb));
            for (int i = 0; i < numbersOf(verb); i++) {
                text.append(i == 0 ? "" : " ").append(Require.text(xy[at++]));
            }
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape
                && fillRule == shape.fillRule
                && Arrays.equals(verbs, shape.verbs)
                && Arrays.equals(xy, shape.xy);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(verbs) + Arrays.hashCode(xy);
    }

    @Override
    public String toString() {
        return "Shape[" + toPathData() + (fillRule == FillRule.EVEN_ODD ? ", even-odd]" : "]");
    }

    private static int numbersOf(byte verb) {
        return verb == CUBIC ? 6 : verb == CLOSE ? 0 : 2;
    }

    private static double coordinate(double value) {
        if (!(Math.abs(value) <= FARTHEST)) {
            throw Require.refusal("a coordinate", "a number within 1e30 of zero", value);
        }
        // Adding zero turns -0 into 0, so that equal outlines are equal shapes.
        return value + 0.0;
    }

    /** Draws a shape. After {@link #close}, a line or a curve begins a new contour where the last one began. */
    public static final class Builder {
        private byte[] verbs = new byte[16];
        private double[] xy = new double[32];
        private int verbCount;
        private int numberCount;
        private FillRule fillRule = FillRule.NON_ZERO;
        private double startX;
        private double startY;
        private double penX;
        private double penY;

        private Builder() {}

        /** Begins a contour. One that gets no line, curve or close is left out. */
        public Builder moveTo(double x, double y) {
            coordinate(x);
            coordinate(y);
            if (endsWith(MOVE)) {
                verbCount--;
                numberCount -= 2;
            }
            append(MOVE, x, y);
            startX = x;
            startY = y;
            return this;
        }

        /** Adds a straight line. */
        public Builder lineTo(double x, double y) {
            requireContour();
            return append(LINE, x, y);
        }

        /** Adds a quadratic Bézier, by its control point and its end. */
        public Builder quadTo(double controlX, double controlY, double x, double y) {
            return cubicTo(
                    (penX + 2 * controlX) / 3,
                    (penY + 2 * controlY) / 3,
                    (x + 2 * controlX) / 3,
                    (y + 2 * controlY) / 3,
                    x,
                    y);
        }

        /** Adds a cubic Bézier, by its two control points and its end. */
        public Builder cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
            requireContour();
            return append(CUBIC, x1, y1, x2, y2, x, y);
        }

        /**
         * Adds part of an ellipse, as SVG's {@code A} does. Radii that are too small to reach the end are scaled up.
         *
         * @param degrees how far the ellipse is turned
         * @param large whether to take the arc of more than half a turn
         * @param clockwise whether to go from the x axis towards the y axis
         */
        public Builder arcTo(
                double radiusX, double radiusY, double degrees, boolean large, boolean clockwise, double x, double y) {
            requireContour();
            Arc arc = new Arc(
                    Math.abs(coordinate(radiusX)),
                    Math.abs(coordinate(radiusY)),
                    Math.toRadians(Require.finite("degrees", degrees)),
                    large,
                    clockwise);
            arc.draw(this, penX, penY, coordinate(x), coordinate(y));
            return this;
        }

        /** Joins the contour to its start, and ends it. */
        public Builder close() {
            if (!endsWith(CLOSE)) {
                requireContour();
                append(CLOSE);
                penX = startX;
                penY = startY;
            }
            return this;
        }

        /** Adds the contours of another shape. */
        public Builder add(Shape shape) {
            shape.visit(visitor());
            return this;
        }

        /** Sets the fill rule. */
        public Builder fillRule(FillRule rule) {
            fillRule = Objects.requireNonNull(rule, "rule");
            return this;
        }

        /** The shape drawn so far. */
        public Shape build() {
            int unused = endsWith(MOVE) ? 1 : 0;
            return new Shape(
                    Arrays.copyOf(verbs, verbCount - unused), Arrays.copyOf(xy, numberCount - 2 * unused), fillRule);
        }

        double x() {
            return penX;
        }

        double y() {
            return penY;
        }

        ShapeVisitor visitor() {
            return new ShapeVisitor() {
                @Override
                public void moveTo(double x, double y) {
                    Builder.this.moveTo(x, y);
                }

                @Override
                public void lineTo(double x, double y) {
                    Builder.this.lineTo(x, y);
                }

                @Override
                public void cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
                    Builder.this.cubicTo(x1, y1, x2, y2, x, y);
                }

                @Override
                public void close() {
                    Builder.this.close();
                }
            };
        }

        private boolean endsWith(byte verb) {
            return verbCount > 0 && verbs[verbCount - 1] == verb;
        }

        private void requireContour() {
            if (verbCount == 0) {
                throw new IllegalStateException("a shape must begin with moveTo");
            }
            if (endsWith(CLOSE)) {
                append(MOVE, startX, startY);
            }
        }

        private Builder append(byte verb, double... numbers) {
            if (verbCount == verbs.length) {
                verbs = Arrays.copyOf(verbs, 2 * verbCount);
            }
            if (numberCount + numbers.length > xy.length) {
                xy = Arrays.copyOf(xy, 2 * xy.length);
            }
            for (int i = 0; i < numbers.length; i++) {
                xy[numberCount + i] = coordinate(numbers[i]);
            }
            numberCount += numbers.length;
            verbs[verbCount++] = verb;
            penX = xy[numberCount - 2];
            penY = xy[numberCount - 1];
            return this;
        }
    }
}
