package dev.tweenery.react.swing.paint;

import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Placement;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Paints trees of views. It keeps its buffers and decoded images from one frame to the next. */
public final class Painter {
    private final Pictures pictures = new Pictures();
    private @Nullable Surface target;
    private double pixelRatio = 1;

    /** Creates a painter, which has no buffers until it paints. */
    public Painter() {}

    /** Decodes an image for later painting, and gives its size. Any thread may call this. */
    public Size load(ImageSource image) throws IOException {
        return pictures.load(image);
    }

    /** Which run of a text view is at a point of it, or -1. */
    public static int runAt(View text, double x, double y) {
        Paragraph paragraph = text.paragraph();
        return paragraph == null ? -1 : Texts.runAt(text, paragraph, x, y);
    }

    /** The upright rectangle that a rectangle of a view's covers in the root. */
    public static Rectangle2D inRoot(View view, Rectangle2D bounds) {
        Rectangle2D placed = bounds;
        for (View holder = view; holder != null; holder = holder.parent()) {
            placed = Extent.placed(placed, holder.placement());
        }
        return placed;
    }

    /**
     * Replaces all of an image's pixels.
     *
     * @param image of {@code TYPE_INT_RGB} or {@code TYPE_INT_ARGB_PRE}
     * @param ratio how many pixels a point has
     * @param background the ARGB colour behind the root
     */
    public void paint(View root, BufferedImage image, double ratio, int background) {
        if (target == null || !target.image().equals(image)) {
            target = new Surface(image);
        }
        pixelRatio = ratio;
        target.begin(new Rectangle(image.getWidth(), image.getHeight()), Pixels.premultiply(background));
        paint(root, target, AffineTransform.getScaleInstance(ratio, ratio));
    }

    private void paint(View view, Surface surface, AffineTransform parent) {
        if (!view.isVisible()) {
            return;
        }
        Placement place = view.placement();
        if (!place.isAffine()) {
            Perspective.paint(view, surface, parent, (flat, transform) -> paintGroup(view, flat, transform));
            return;
        }
        AffineTransform transform = new AffineTransform(
                place.get(0, 0), place.get(1, 0), place.get(0, 1), place.get(1, 1), place.get(0, 2), place.get(1, 2));
        transform.preConcatenate(parent);
        if (isOnlyBackground(view)) {
            surface.fill(Outline.of(view, 0), transform, Pixels.fade(view.box().backgroundColor(), view.opacity()));
        } else if (view.opacity() == 1) {
            paintGroup(view, surface, transform);
        } else {
            Rectangle area = surface.touched(Extent.of(view), transform);
            if (!area.isEmpty()) {
                Surface layer = surface.layer(area);
                paintGroup(view, layer, transform);
                surface.draw(layer, view.opacity());
            }
        }
    }

    /** One shape cannot overlap itself, so it fades without a layer. */
    private static boolean isOnlyBackground(View view) {
        return view.childCount() == 0
                && !hasContent(view)
                && view.box().shadowCount() == 0
                && Borders.widest(view.box()) == 0;
    }

    private static boolean hasContent(View view) {
        return view.paragraph() != null || view.picture() != null || view.component() != null;
    }

    private void paintGroup(View view, Surface surface, AffineTransform transform) {
        Box box = view.box();
        boolean seen = !surface.touched(Extent.own(view), transform).isEmpty();
        if (seen) {
            Shadows.paint(view, false, surface, transform);
            // Stopping halfway under a border keeps the background from showing round the border's smooth edge.
            surface.fill(Outline.of(view, Borders.areOpaque(box) ? 0.5 : 0), transform, box.backgroundColor());
            Shadows.paint(view, true, surface, transform);
            Picture picture = view.picture();
            if (picture != null) {
                clipped(view, surface, transform, inside -> pictures.paint(view, picture, inside, transform));
            }
            Borders.paint(view, surface, transform);
        }
        if (!box.clips()) {
            paintContent(view, surface, transform, seen);
        } else if (seen && (view.childCount() > 0 || view.picture() == null)) {
            clipped(view, surface, transform, inside -> paintContent(view, inside, transform, true));
        }
    }

    private void paintContent(View view, Surface surface, AffineTransform transform, boolean seen) {
        Paragraph paragraph = view.paragraph();
        if (seen && paragraph != null) {
            Texts.paint(view, paragraph, surface, transform, pixelRatio);
        }
        if (seen && view.component() instanceof Component component) {
            Graphics2D graphics = (Graphics2D) surface.graphics(transform).create();
            try {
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
        for (int i = 0; i < view.childCount(); i++) {
            paint(view.child(i), surface, transform);
        }
    }

    /** Confines painting to the inner edge of a view's borders. */
    private static void clipped(View view, Surface surface, AffineTransform transform, Consumer<Surface> painting) {
        Shape inside = Outline.of(view, 1);
        Rectangle area = surface.touched(inside.getBounds2D(), transform);
        if (area.isEmpty()) {
            return;
        }
        if (!view.box().isRounded() && Surface.isUpright(transform) && fills(inside, transform, area)) {
            Rectangle before = surface.clip();
            surface.setClip(area);
            painting.accept(surface);
            surface.setClip(before);
        } else {
            Surface layer = surface.layer(area);
            painting.accept(layer);
            layer.keepOnly(inside, transform);
            surface.draw(layer, 1);
        }
    }

    private static boolean fills(Shape rectangle, AffineTransform transform, Rectangle area) {
        return transform
                .createTransformedShape(rectangle)
                .getBounds2D()
                .contains(area.x + 0.01, area.y + 0.01, area.width - 0.02, area.height - 0.02);
    }
}
