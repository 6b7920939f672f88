package dev.tweenery.react.swing.paint;

import dev.tweenery.react.paint.Bounds;
import dev.tweenery.react.paint.Canvas;
import dev.tweenery.react.paint.Painter;
import dev.tweenery.react.paint.Plane;
import dev.tweenery.react.swing.text.Java2dGlyphs;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.awt.AlphaComposite;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws into an image in memory. It keeps the buffers of its layers from one frame to the next. */
public final class Java2dCanvas implements Canvas<Java2dGlyphs> {
    private final Painter painter = new Painter(this);
    private final Deque<Rectangle> clips = new ArrayDeque<>();
    private final Deque<Layer> layers = new ArrayDeque<>();
    private final Bounds scratch = new Bounds();
    private Surface target = new Surface(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
    private Surface surface = target;
    private double pixelRatio = 1;

    /** What a layer is drawn on when it ends, and the perspective that it then gets. */
    private record Layer(Surface under, @Nullable Perspective perspective) {}

    /** Creates a canvas, which has no buffers until it paints. */
    public Java2dCanvas() {}

    /** The painter that draws on it. */
    public Painter painter() {
        return painter;
    }

    /** The upright rectangle that a rectangle of a view's covers in the root. */
    public static Rectangle2D inRoot(View view, Rectangle2D rectangle) {
        Bounds bounds =
                new Bounds().set(rectangle.getMinX(), rectangle.getMinY(), rectangle.getMaxX(), rectangle.getMaxY());
        for (View holder = view; holder != null; holder = holder.parent()) {
            bounds.set(new Plane().set(new Plane(), holder.placement()), bounds);
        }
        return rectangle(bounds);
    }

    /** The point of a view's that is shown at a point of the root, unless the view is seen edge on. */
    public static Optional<Point2D> inView(View view, double x, double y) {
        View parent = view.parent();
        Optional<Point2D> outside = parent == null ? Optional.of(new Point2D.Double(x, y)) : inView(parent, x, y);
        return outside.flatMap(point -> Homography.of(new Plane().set(new Plane(), view.placement()))
                .inverse()
                .flatMap(back -> back.map(new Rectangle2D.Double(point.getX(), point.getY(), 0, 0)))
                .map(spot -> new Point2D.Double(spot.getX(), spot.getY())));
    }

    /**
     * Replaces all of an image's pixels.
     *
     * @param image of {@code TYPE_INT_RGB} or {@code TYPE_INT_ARGB_PRE}
     * @param ratio how many pixels a point has
     * @param background the ARGB colour behind the root
     */
    public void paint(View root, BufferedImage image, double ratio, int background) {
        if (!target.image().equals(image)) {
            target = new Surface(image);
        }
        surface = target;
        pixelRatio = ratio;
        clips.clear();
        layers.clear();
        target.begin(new Rectangle(image.getWidth(), image.getHeight()), Pixels.premultiply(background));
        painter.paint(root, scaled(ratio), ratio, 1);
    }

    @Override
    public boolean hasPerspective() {
        return false;
    }

    @Override
    public boolean shows(Plane plane, Bounds bounds) {
        scratch.set(plane, bounds);
        return surface.clip().intersects(scratch.left(), scratch.top(), scratch.width(), scratch.height());
    }

    @Override
    public void pushClip(Plane plane, Bounds bounds) {
        clips.push(surface.clip());
        surface.setClip(touched(plane, bounds));
    }

    @Override
    public void popClip() {
        surface.setClip(clips.pop());
    }

    @Override
    public @Nullable Plane beginLayer(View view, Plane plane, Bounds extent) {
        Rectangle area = touched(plane, extent);
        Perspective perspective = plane.isAffine() || area.isEmpty()
                ? null
                : Perspective.of(view, Homography.of(plane), rectangle(extent), area, pixelRatio);
        if (area.isEmpty() || (perspective == null && !plane.isAffine())) {
            return null;
        }
        layers.push(new Layer(surface, perspective));
        surface = surface.layer(perspective == null ? area : perspective.flatArea());
        return perspective == null ? plane : scaled(perspective.density());
    }

    @Override
    public void endLayer(double opacity) {
        Layer layer = layers.pop();
        if (layer.perspective == null) {
            layer.under.draw(surface, opacity);
        } else {
            layer.perspective.warp(surface, layer.under, opacity);
        }
        surface = layer.under;
    }

    @Override
    public void endLayerInside(View view, Plane plane) {
        surface.keepOnly(Outline.of(view, 1), transform(plane));
        endLayer(1);
    }

    @Override
    public void fill(Bounds bounds, int color, Plane plane, double opacity) {
        surface.fill(rectangle(bounds), transform(plane), Pixels.fade(color, opacity));
    }

    @Override
    public void background(View view, int color, Plane plane, double opacity) {
        surface.fill(ground(view), transform(plane), Pixels.fade(color, opacity));
    }

    @Override
    public void gradient(View view, Gradient gradient, Plane plane, double opacity) {
        Graphics2D graphics = surface.graphics(transform(plane));
        graphics.setPaint(new PremultipliedGradient(gradient, opacity));
        graphics.fill(ground(view));
    }

    @Override
    public void borders(View view, int background, Plane plane, double opacity) {
        boolean layered = opacity < 1;
        if (!layered || beginLayer(view, plane, new Bounds().set(0, 0, view.width(), view.height())) != null) {
            background(view, background, plane, 1);
            Borders.paint(view, surface, transform(plane));
            if (layered) {
                endLayer(opacity);
            }
        }
    }

    @Override
    public void shadow(View view, Shadow shadow, Plane plane, double opacity) {
        Shadows.paint(view, shadow, surface, transform(plane), opacity);
    }

    @Override
    public void picture(View view, Picture picture, Bitmap bitmap, Plane plane, double opacity) {
        Bounds inside = new Bounds().setInside(view);
        if (inside.isEmpty()) {
            return;
        }
        pushClip(plane, inside);
        boolean layered = picture.isTinted() || opacity < 1 || view.box().isRounded() || !inside.isOnPixels(plane);
        if (!layered || beginLayer(view, plane, inside) != null) {
            Pictures.paint(picture, bitmap, surface, transform(plane));
            if (layered) {
                if (picture.isTinted()) {
                    surface.tint(picture.tint());
                }
                surface.keepOnly(Outline.of(view, 1), transform(plane));
                endLayer(opacity);
            }
        }
        popClip();
    }

    @Override
    public Typeface<Java2dGlyphs> typeface(TextRun run) {
        return Java2dGlyphs.typeface(run);
    }

    @Override
    public void glyphs(
            Java2dGlyphs glyphs,
            TextRun run,
            @Nullable Shadow shadow,
            double x,
            double y,
            Plane plane,
            double opacity) {
        AffineTransform transform = transform(plane);
        if (shadow == null) {
            GlyphPainter.paint(glyphs, x, y, run.color(), surface, transform, pixelRatio, opacity);
        } else {
            GlyphPainter.paintShadow(glyphs, x, y, shadow, surface, transform, opacity);
        }
    }

    @Override
    public void component(View view, Plane plane, double opacity) {
        if (view.component() instanceof Component component) {
            Graphics2D graphics =
                    (Graphics2D) surface.graphics(transform(plane)).create();
            try {
                graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
                graphics.translate(view.inset(Side.LEFT), view.inset(Side.TOP));
                graphics.clipRect(0, 0, component.getWidth(), component.getHeight());
                // Swing lays text out, and draws its lines, for whole pixels.
                graphics.setRenderingHint(
                        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_DEFAULT);
                graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_DEFAULT);
                component.paint(graphics);
            } finally {
                graphics.dispose();
            }
        }
    }

    /** The pixels within the clip that a rectangle touches. */
    private Rectangle touched(Plane plane, Bounds bounds) {
        Rectangle area =
                rectangle(scratch.set(plane, bounds).roundOut()).getBounds().intersection(surface.clip());
        return area.isEmpty() ? new Rectangle() : area;
    }

    /** Stopping halfway under a border keeps a background from showing round the border's smooth edge. */
    private static Shape ground(View view) {
        return Outline.of(view, Borders.areOpaque(view.box()) ? 0.5 : 0);
    }

    private static Rectangle2D rectangle(Bounds bounds) {
        return new Rectangle2D.Double(bounds.left(), bounds.top(), bounds.width(), bounds.height());
    }

    private static Plane scaled(double scale) {
        return new Plane().set(scale, 0, 0, 0, scale, 0, 0, 0, 1);
    }

    private static AffineTransform transform(Plane plane) {
        return new AffineTransform(
                plane.get(0, 0), plane.get(1, 0), plane.get(0, 1), plane.get(1, 1), plane.get(0, 2), plane.get(1, 2));
    }
}
