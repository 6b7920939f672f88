package dev.tweenery.shape;

import dev.tweenery.check.Require;
import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Size;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import dev.tweenery.shape.raster.Brush;
import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.Path;
import dev.tweenery.shape.raster.Stroke;
import dev.tweenery.shape.raster.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A shape with a fill and a stroke, all of which can be animated. It starts filled with black and with no stroke, as in
 * SVG. It belongs to the thread of the view that shows it.
 *
 * <pre>{@code
 * Figure icon = new Figure(24, 24, play);
 * animator.animate(icon, Figure.SHAPE).to(pause, Motion.spring(Spring.SNAPPY));
 * }</pre>
 */
public final class Figure implements Drawing {
    /** The shape, which morphs. Shapes cannot be added, so {@code by} and {@code withVelocity} have no meaning. */
    public static final Property<Figure, Shape> SHAPE =
            Property.inPlace("shape", new ShapeConverter(), Figure::shape, Figure::setShape, Figure::mix);

    /** The colour inside. */
    public static final Property<Figure, Rgba> FILL = Property.ofArgb("fill", Figure::fill, Figure::setFill);

    /** The colour of the outline. */
    public static final Property<Figure, Rgba> STROKE = Property.ofArgb("stroke", Figure::stroke, Figure::setStroke);

    /** The width of the outline. */
    public static final DoubleProperty<Figure> STROKE_WIDTH =
            DoubleProperty.of("strokeWidth", Figure::strokeWidth, Figure::setStrokeWidth);

    /** Where the stroke begins, as a fraction of the shape's length. */
    public static final DoubleProperty<Figure> TRIM_START =
            DoubleProperty.of("trimStart", Figure::trimStart, Figure::setTrimStart);

    /** Where the stroke ends, as a fraction of the shape's length. From 0 to 1, the line draws itself. */
    public static final DoubleProperty<Figure> TRIM_END =
            DoubleProperty.of("trimEnd", Figure::trimEnd, Figure::setTrimEnd);

    /** How far the trimmed stroke is moved along, as a fraction of the length. It wraps round, as a spinner's does. */
    public static final DoubleProperty<Figure> TRIM_OFFSET =
            DoubleProperty.of("trimOffset", Figure::trimOffset, Figure::setTrimOffset);

    private final Size size;
    private final Mixture mixture;
    private final Canvas canvas = new Canvas();
    private final PathWriter outline = new PathWriter(new Path());
    private final Trimmer trimmer = new Trimmer();
    private final Brush brush = new Brush();
    private final Stroke pen = new Stroke().cap(Stroke.Cap.ROUND).join(Stroke.Join.ROUND);

    /** Replaced on each change, so that a listener may add and remove listeners. */
    private Runnable[] listeners = new Runnable[0];

    private int fill = 0xFF000000;
    private int stroke;
    private double strokeWidth = 1;
    private double trimStart;
    private double trimEnd = 1;
    private double trimOffset;

    /** Creates a figure that shows its shape's coordinates from 0, 0 to a width and height, as a view box does. */
    public Figure(double width, double height, Shape shape) {
        size = new Size(Require.positive("width", width), Require.positive("height", height));
        mixture = new Mixture(Objects.requireNonNull(shape, "shape"));
    }

    @Override
    public Size size() {
        return size;
    }

    /** The shape, which during a morph is made for this call. */
    public Shape shape() {
        return mixture.shape();
    }

    /** Sets the shape. */
    public void setShape(Shape shape) {
        mixture.set(Objects.requireNonNull(shape, "shape"));
        changed();
    }

    /** The colour inside, as ARGB. */
    public int fill() {
        return fill;
    }

    /** Sets the colour inside, as ARGB. Zero is no fill. */
    public void setFill(int argb) {
        fill = argb;
        changed();
    }

    /** The colour of the outline, as ARGB. */
    public int stroke() {
        return stroke;
    }

    /** Sets the colour of the outline, as ARGB. Zero is no stroke. */
    public void setStroke(int argb) {
        stroke = argb;
        changed();
    }

    /** The width of the outline, which starts as 1. */
    public double strokeWidth() {
        return strokeWidth;
    }

    /** Sets the width of the outline, in the shape's units. At zero or less there is none. */
    public void setStrokeWidth(double width) {
        strokeWidth = Require.finite("strokeWidth", width);
        changed();
    }

    /** Sets the look of the stroke's ends, which start round. */
    public void setStrokeCap(Stroke.Cap cap) {
        pen.cap(Objects.requireNonNull(cap, "cap"));
        changed();
    }

    /** Sets the look of the stroke's corners, which start round. */
    public void setStrokeJoin(Stroke.Join join) {
        pen.join(Objects.requireNonNull(join, "join"));
        changed();
    }

    /** See {@link #TRIM_START}. */
    public double trimStart() {
        return trimStart;
    }

    /** Sets {@link #TRIM_START}. Outside 0 to 1, it is drawn as the nearer of those. */
    public void setTrimStart(double fraction) {
        trimStart = Require.finite("trimStart", fraction);
        changed();
    }

    /** See {@link #TRIM_END}. */
    public double trimEnd() {
        return trimEnd;
    }

    /** Sets {@link #TRIM_END}. Unless it is past the start, there is no stroke. */
    public void setTrimEnd(double fraction) {
        trimEnd = Require.finite("trimEnd", fraction);
        changed();
    }

    /** See {@link #TRIM_OFFSET}. */
    public double trimOffset() {
        return trimOffset;
    }

    /** Sets {@link #TRIM_OFFSET}. */
    public void setTrimOffset(double fraction) {
        trimOffset = Require.finite("trimOffset", fraction);
        changed();
    }

    @Override
    public void draw(Surface surface) {
        double scale = Math.min(surface.width() / size.width(), surface.height() / size.height());
        canvas.begin(surface);
        canvas.matrix()
                .translate((surface.width() - scale * size.width()) / 2, (surface.height() - scale * size.height()) / 2)
                .scale(scale, scale);
        Path path = outline.path();
        path.reset();
        mixture.visit(outline);
        if (fill >>> 24 != 0) {
            brush.color(fill);
            canvas.fill(path, mixture.fillRule(), brush);
        }
        double start = Math.max(0, trimStart);
        double end = Math.min(1, trimEnd);
        if (stroke >>> 24 != 0 && strokeWidth > 0 && start < end) {
            if (end - start < 1) {
                path = trimmer.kept();
                path.reset();
                mixture.trim(start + trimOffset, end - start, trimmer);
            }
            brush.color(stroke);
            canvas.stroke(path, pen.width(strokeWidth), brush);
        }
    }

    @Override
    public void addListener(Runnable listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    @Override
    public void removeListener(Runnable listener) {
        List<Runnable> rest = new ArrayList<>(Arrays.asList(listeners));
        rest.remove(listener);
        listeners = rest.toArray(new Runnable[0]);
    }

    private void mix(double[] vector) {
        mixture.set(vector);
        changed();
    }

    private void changed() {
        for (Runnable listener : listeners) {
            listener.run();
        }
    }
}
