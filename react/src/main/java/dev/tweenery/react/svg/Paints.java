package dev.tweenery.react.svg;

import dev.tweenery.shape.raster.Brush;
import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.Matrix;
import dev.tweenery.shape.raster.Path;
import dev.tweenery.shape.raster.Stroke;

/** Fills and strokes the outline of a shape as its attributes say. */
final class Paints {
    private static final int BLACK = 0xff000000;
    private static final Stroke.Cap[] CAPS = {Stroke.Cap.BUTT, Stroke.Cap.ROUND, Stroke.Cap.SQUARE};
    private static final Stroke.Join[] JOINS = {Stroke.Join.MITER, Stroke.Join.ROUND, Stroke.Join.BEVEL};

    /** The pixels to a point, by which a stroke that does not scale is still drawn. */
    double density = 1;

    private final Canvas canvas;
    private final Viewport viewport;
    private final Definitions definitions;
    private final Brush brush = new Brush();
    private final Stroke stroke = new Stroke();
    private final Matrix gradient = new Matrix();
    private final Matrix toPoints = new Matrix();
    private final double[] evenDash = new double[1];

    Paints(Canvas canvas, Viewport viewport, Definitions definitions) {
        this.canvas = canvas;
        this.viewport = viewport;
        this.definitions = definitions;
    }

    /** Whether a shape has both, so that it needs a layer to fade. */
    static boolean fillsAndStrokes(Element shape) {
        return has(shape, Attribute.FILL) && has(shape, Attribute.STROKE);
    }

    /** Covers the inside, as a clip does. */
    void cover(Element shape, Path path) {
        canvas.fill(path, rule(shape, Attribute.CLIP_RULE), brush.color(BLACK).opacity(1));
    }

    /**
     * Paints a shape, and may change the path and the canvas's transform.
     *
     * @param solid whether to cover all that has a paint, even a transparent one
     */
    void paint(Element shape, Path path, double opacity, boolean solid) {
        gradient.reset();
        if (choose(shape, Attribute.FILL, path, solid)) {
            brush.opacity(solid ? 1 : opacity * share(shape.holder(Attribute.FILL_OPACITY), Attribute.FILL_OPACITY));
            canvas.fill(path, rule(shape, Attribute.FILL_RULE), brush);
        }
        boolean scales = shape.number(Attribute.VECTOR_EFFECT, 0) < 2;
        toPoints.reset().scale(1 / density, 1 / density).concat(canvas.matrix());
        if (scales) {
            gradient.reset();
        } else {
            gradient.set(toPoints);
        }
        if (choose(shape, Attribute.STROKE, path, solid)) {
            if (!scales) {
                path.transform(toPoints);
                canvas.matrix().reset().scale(density, density);
            }
            brush.opacity(
                    solid ? 1 : opacity * share(shape.holder(Attribute.STROKE_OPACITY), Attribute.STROKE_OPACITY));
            canvas.stroke(path, strokeOf(shape), brush);
        }
    }

    /** An opacity or an offset, from 0 to 1. */
    static double share(Element element, Attribute attribute) {
        return Math.max(0, Math.min(1, element.number(attribute, attribute == Attribute.OFFSET ? 0 : 1)));
    }

    private static boolean has(Element shape, Attribute paint) {
        Element holder = shape.holder(paint);
        return holder.isSet(paint) ? holder.object(paint) != Values.Paint.NONE : paint == Attribute.FILL;
    }

    private static FillRule rule(Element shape, Attribute rule) {
        return shape.inherited(rule, 0) == 0 ? FillRule.NON_ZERO : FillRule.EVEN_ODD;
    }

    private Stroke strokeOf(Element shape) {
        stroke.width(Math.max(0, viewport.length(shape.holder(Attribute.STROKE_WIDTH), Attribute.STROKE_WIDTH, 1)))
                .cap(CAPS[(int) shape.inherited(Attribute.STROKE_LINECAP, 0)])
                .join(JOINS[(int) shape.inherited(Attribute.STROKE_LINEJOIN, 0)])
                .miterLimit(Math.max(1, shape.inherited(Attribute.STROKE_MITERLIMIT, 4)));
        Element dashed = shape.holder(Attribute.STROKE_DASHARRAY);
        evenDash[0] = dashed.number(Attribute.STROKE_DASHARRAY, 0);
        double[] dashes = dashed.object(Attribute.STROKE_DASHARRAY) instanceof double[] list ? list : evenDash;
        double offset = viewport.length(shape.holder(Attribute.STROKE_DASHOFFSET), Attribute.STROKE_DASHOFFSET, 0);
        return stroke.dash(dashes, dashes.length, offset);
    }

    /** Sets the brush, and says whether there is anything to paint. */
    private boolean choose(Element shape, Attribute paint, Path path, boolean solid) {
        if (!has(shape, paint)) {
            return false;
        }
        Element holder = shape.holder(paint);
        if (solid || !(holder.object(paint) instanceof String)) {
            brush.color(solid ? BLACK : color(holder, paint, shape));
            return true;
        }
        Element server = definitions.find(holder, paint);
        if (server != null
                && server.kind != Element.Kind.LINEARGRADIENT
                && server.kind != Element.Kind.RADIALGRADIENT) {
            holder.ignore(paint.prop, "it refers to something that is not a gradient");
            return false;
        }
        return server != null && chooseGradient(server, path);
    }

    private boolean chooseGradient(Element server, Path path) {
        boolean ofBounds = server.number(Attribute.GRADIENT_UNITS, 0) == 0;
        double width = ofBounds ? 1 : viewport.width;
        double height = ofBounds ? 1 : viewport.height;
        if (ofBounds) {
            Geometry.fitBounds(path, gradient);
        }
        if (server.object(Attribute.GRADIENT_TRANSFORM) instanceof Matrix written) {
            gradient.concat(written);
        } else {
            Geometry.place(server, gradient);
        }
        if (server.kind == Element.Kind.LINEARGRADIENT) {
            brush.linear(
                    server.length(Attribute.X1, width, 0),
                    server.length(Attribute.Y1, height, 0),
                    server.length(Attribute.X2, width, width),
                    server.length(Attribute.Y2, height, 0));
        } else {
            double diagonal = Math.sqrt((width * width + height * height) / 2);
            double radius = server.length(Attribute.R, diagonal, diagonal / 2);
            double rx = server.length(Attribute.RX, width, radius);
            double ry = server.length(Attribute.RY, height, radius);
            double cx = server.length(Attribute.CX, width, width / 2);
            double cy = server.length(Attribute.CY, height, height / 2);
            if (!(rx > 0 && ry > 0)) {
                return false;
            }
            gradient.translate(cx, cy).scale(rx, ry);
            double focusX = (server.length(Attribute.FX, width, cx) - cx) / rx;
            brush.radial(0, 0, 1, focusX, (server.length(Attribute.FY, height, cy) - cy) / ry);
        }
        brush.transform(gradient);
        Element lender = server.children.isEmpty() ? definitions.find(server, Attribute.HREF) : null;
        return addStops(lender == null ? server : lender);
    }

    private boolean addStops(Element server) {
        double offset = -1;
        for (int i = 0; i < server.children.size(); i++) {
            Element stop = server.children.get(i);
            if (stop.kind == Element.Kind.STOP) {
                int color = color(stop, Attribute.STOP_COLOR, stop);
                int alpha = (int) Math.round((color >>> 24) * share(stop, Attribute.STOP_OPACITY));
                offset = Math.max(offset, share(stop, Attribute.OFFSET));
                brush.stop(offset, (alpha << 24) | (color & 0xffffff));
            }
        }
        return offset >= 0;
    }

    private static int color(Element holder, Attribute attribute, Element user) {
        if (holder.object(attribute) == Values.Paint.NONE) {
            return 0;
        }
        boolean isCurrent = holder.object(attribute) == Values.Paint.CURRENT_COLOR;
        // A script gives a colour unsigned, and the native driver signed.
        return (int) (long) (isCurrent ? user.inherited(Attribute.COLOR, BLACK) : holder.number(attribute, BLACK));
    }
}
