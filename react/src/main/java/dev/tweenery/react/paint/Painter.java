package dev.tweenery.react.paint;

import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.View;
import java.util.List;

/** Paints trees of views on a canvas. It decides the order, the clips and the layers, and leaves out what is not seen. */
public final class Painter {
    /** Each may be a buffer of the window's size. Deeper than this, parts fade one by one and clips are rectangles. */
    private static final int MOST_LAYERS = 16;

    private final Canvas<?> canvas;
    private final Texts<?> texts;
    private final Planes planes = new Planes();
    private final Extents extents = new Extents();
    private final Bounds bounds = new Bounds();
    private double pixelRatio;
    private int layers;

    /** Creates the painter of a canvas. */
    public Painter(Canvas<?> canvas) {
        this.canvas = canvas;
        texts = new Texts<>(canvas);
    }

    /** Measures a text as it would be painted. */
    public TextSize measure(Paragraph paragraph, double maxWidth) {
        return texts.measure(paragraph, maxWidth);
    }

    /** Which run of a text view is at a point of it, or -1. */
    public int runAt(View text, double x, double y) {
        Paragraph paragraph = text.paragraph();
        return paragraph == null ? -1 : texts.runAt(text, paragraph, x, y);
    }

    /**
     * Paints a root, within the canvas's clip.
     *
     * @param plane where the root's points land
     * @param ratio how many pixels a point has when nothing is scaled
     */
    public void paint(View root, Plane plane, double ratio, double opacity) {
        pixelRatio = ratio;
        layers = 0;
        paintView(root, plane, 0, opacity);
    }

    private void paintView(View view, Plane parent, int depth, double inherited) {
        if (!view.isVisible()) {
            return;
        }
        Plane plane = planes.of(view, parent, depth);
        boolean seen = canvas.shows(plane, extents.own(view));
        // Children may stick out of a view that is itself out of sight.
        if (!seen && (view.childCount() == 0 || view.box().clips())) {
            return;
        }
        double opacity = inherited * view.opacity();
        boolean flattened = !plane.isAffine() && !canvas.hasPerspective();
        if (!flattened && (opacity == 1 || layers >= MOST_LAYERS || !Parts.overlap(view))) {
            paintGroup(view, plane, depth, seen, opacity);
            return;
        }
        Bounds extent = extents.all(view);
        Plane inLayer = canvas.shows(plane, extent) ? canvas.beginLayer(view, plane, extent) : null;
        if (inLayer != null) {
            layers++;
            paintGroup(view, inLayer, depth, seen, 1);
            layers--;
            canvas.endLayer(opacity);
        }
    }

    private void paintGroup(View view, Plane plane, int depth, boolean seen, double opacity) {
        if (seen) {
            paintBox(view, plane, opacity);
        }
        if (view.childCount() == 0 && view.paragraph() == null && view.component() == null) {
            return;
        }
        if (view.box().clips()) {
            paintClipped(view, plane, depth, opacity);
        } else {
            paintContent(view, plane, depth, seen, opacity);
        }
    }

    private void paintBox(View view, Plane plane, double opacity) {
        Box box = view.box();
        if (box.hasBorder() || box.shadowCount() > 0 || !box.gradients().isEmpty() || view.picture() != null) {
            paintDecorated(view, plane, opacity);
        } else if (Parts.isSeen(box.backgroundColor())) {
            canvas.background(view, box.backgroundColor(), plane, opacity);
        }
    }

    private void paintDecorated(View view, Plane plane, double opacity) {
        Box box = view.box();
        List<Gradient> gradients = box.gradients();
        Picture picture = view.picture();
        int background = box.backgroundColor();
        boolean bordered = box.hasBorder();
        paintShadows(view, false, plane, opacity);
        if (bordered && gradients.isEmpty() && picture == null && !Parts.hasInsetShadow(box)) {
            canvas.borders(view, background, plane, opacity);
            return;
        }
        if (Parts.isSeen(background)) {
            canvas.background(view, background, plane, opacity);
        }
        for (int i = 0; i < gradients.size(); i++) {
            canvas.gradient(view, gradients.get(i), plane, opacity);
        }
        paintShadows(view, true, plane, opacity);
        Bitmap bitmap = picture == null || picture.patches().isEmpty() ? null : picture.bitmap(plane.density());
        if (picture != null && bitmap != null) {
            canvas.picture(view, picture, bitmap, plane, opacity);
        }
        if (bordered) {
            canvas.borders(view, 0, plane, opacity);
        }
    }

    private void paintShadows(View view, boolean inset, Plane plane, double opacity) {
        Box box = view.box();
        for (int i = 0, count = box.shadowCount(); i < count; i++) {
            Shadow shadow = box.shadow(i);
            if (shadow.isInset() == inset && Parts.isSeen(shadow.color())) {
                canvas.shadow(view, shadow, plane, opacity);
            }
        }
    }

    /** A clip is a level rectangle of whole pixels. Any other shape that really cuts something is cut out of a layer. */
    private void paintClipped(View view, Plane plane, int depth, double opacity) {
        if (bounds.setInside(view).isEmpty() || !canvas.shows(plane, bounds)) {
            return;
        }
        boolean exact = (!view.box().isRounded() && bounds.isOnPixels(plane))
                || (plane.isUpright() && extents.staysInside(view));
        canvas.pushClip(plane, bounds);
        if (exact || layers >= MOST_LAYERS) {
            paintContent(view, plane, depth, true, opacity);
        } else if (canvas.beginLayer(view, plane, bounds) != null) {
            layers++;
            paintContent(view, plane, depth, true, opacity);
            layers--;
            canvas.endLayerInside(view, plane);
        }
        canvas.popClip();
    }

    private void paintContent(View view, Plane plane, int depth, boolean seen, double opacity) {
        Paragraph paragraph = view.paragraph();
        if (seen && paragraph != null) {
            texts.paint(view, paragraph, plane, pixelRatio, opacity);
        }
        if (seen && view.component() != null) {
            canvas.component(view, plane, opacity);
        }
        for (int i = 0, count = view.childCount(); i < count; i++) {
            paintView(view.child(i), plane, depth + 1, opacity);
        }
    }
}
