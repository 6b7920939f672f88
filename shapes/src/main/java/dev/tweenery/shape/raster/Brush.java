package dev.tweenery.shape.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a shape is painted with: a colour, a gradient or an image. Colours are ARGB, not premultiplied. */
public final class Brush {
    enum Kind {
        COLOR,
        LINEAR,
        RADIAL,
        IMAGE
    }

    Kind kind = Kind.COLOR;
    int color = 0xff000000;
    double opacity = 1;
    final Matrix transform = new Matrix();

    /** A line's start and end, or a circle's centre and focus. */
    double x0;

    double y0;
    double x1;
    double y1;
    double radius;
    double[] offsets = new double[4];
    int[] colors = new int[4];
    int stops;

    @Nullable
    Surface image;

    /** Makes an opaque black brush. */
    public Brush() {}

    /** Paints with one colour. */
    public Brush color(int argb) {
        color = argb;
        return become(Kind.COLOR, 0, 0, 0, 0);
    }

    /** Paints with a gradient along a line. Add its colours with {@link #stop}. */
    public Brush linear(double x0, double y0, double x1, double y1) {
        return become(Kind.LINEAR, x0, y0, x1, y1);
    }

    /**
     * Paints with a gradient from a focus out to a circle. A focus outside the circle is moved to just inside it. Add
     * the colours with {@link #stop}.
     */
    public Brush radial(double cx, double cy, double radius, double focusX, double focusY) {
        this.radius = radius;
        return become(Kind.RADIAL, cx, cy, focusX, focusY);
    }

    /** Paints with an image that lies at the origin, a unit to a pixel. Its edges go on outwards. */
    public Brush image(Surface image) {
        become(Kind.IMAGE, 0, 0, 0, 0);
        this.image = image;
        return this;
    }

    /** Adds a colour to the gradient, at 0 to 1 along it and no earlier than the one before. */
    public Brush stop(double offset, int argb) {
        if (stops == colors.length) {
            offsets = Arrays.copyOf(offsets, 2 * stops);
            colors = Arrays.copyOf(colors, 2 * stops);
        }
        offsets[stops] = Math.max(Geometry.unit(offset), stops == 0 ? 0 : offsets[stops - 1]);
        colors[stops++] = argb;
        return this;
    }

    /** Sets the opacity, from 0 to 1, which stays when the colour, gradient or image is changed. */
    public Brush opacity(double opacity) {
        this.opacity = Geometry.unit(opacity);
        return this;
    }

    /** Transforms the gradient or image that was last chosen. The matrix is copied. */
    public Brush transform(Matrix matrix) {
        transform.set(matrix);
        return this;
    }

    private Brush become(Kind kind, double x0, double y0, double x1, double y1) {
        this.kind = kind;
        this.x0 = x0;
        this.y0 = y0;
        this.x1 = x1;
        this.y1 = y1;
        stops = 0;
        image = null;
        transform.reset();
        return this;
    }
}
