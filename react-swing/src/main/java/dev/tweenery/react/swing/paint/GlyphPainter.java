package dev.tweenery.react.swing.paint;

import dev.tweenery.react.swing.text.Java2dGlyphs;
import dev.tweenery.react.view.Shadow;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** Paints glyphs and their shadows. */
final class GlyphPainter {
    private GlyphPainter() {}

    /**
     * Paints glyphs from a point of their baseline.
     *
     * @param pixelRatio the scale at which glyphs come from Java2D's cache, which snaps each to a whole pixel
     */
    static void paint(
            Java2dGlyphs glyphs,
            double x,
            double y,
            int color,
            Surface surface,
            AffineTransform transform,
            double pixelRatio,
            double opacity) {
        // Snapped glyphs would shiver against each other in a text that grows or turns.
        boolean cached = Surface.isUpright(transform)
                && Math.abs(transform.getScaleX() - pixelRatio) + Math.abs(transform.getScaleY() - pixelRatio) < 1e-6;
        if (!cached && !glyphs.hasEmoji()) {
            surface.fill(glyphs.vector().getOutline((float) x, (float) y), transform, Pixels.fade(color, opacity));
            return;
        }
        if (cached) {
            // So that a text that slides takes each step with all its glyphs at once.
            double column = (double) Math.round(transform.getTranslateX());
            transform.setTransform(pixelRatio, 0, 0, pixelRatio, column, transform.getTranslateY());
        }
        Graphics2D graphics = surface.graphics(transform);
        graphics.setColor(new Color(color, true));
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        graphics.drawGlyphVector(glyphs.vector(), (float) x, (float) y);
        graphics.setComposite(AlphaComposite.SrcOver);
    }

    static void paintShadow(
            Java2dGlyphs glyphs,
            double x,
            double y,
            Shadow shadow,
            Surface surface,
            AffineTransform transform,
            double opacity) {
        Shape outline = glyphs.vector().getOutline((float) (x + shadow.offsetX()), (float) (y + shadow.offsetY()));
        int color = Pixels.fade(shadow.color(), opacity);
        double deviation = shadow.blur() / 2 * Surface.density(transform);
        if (deviation == 0) {
            surface.fill(outline, transform, color);
            return;
        }
        double shrink = Math.min(1, Blur.WIDEST / deviation);
        AffineTransform toSmall = AffineTransform.getScaleInstance(shrink, shrink);
        Rectangle seen = toSmall.createTransformedShape(surface.clip()).getBounds();
        toSmall.concatenate(transform);
        Rectangle area = toSmall.createTransformedShape(outline.getBounds2D()).getBounds();
        int margin = 2 * Blur.reach(deviation * shrink);
        area.grow(margin, margin);
        seen.grow(margin, margin);
        area = area.intersection(seen);
        if (area.width > margin && area.height > margin) {
            Surface small = surface.layer(area);
            small.fill(outline, toSmall, color);
            surface.graphics(AffineTransform.getScaleInstance(1 / shrink, 1 / shrink))
                    .drawImage(Blur.of(small.picture(), deviation * shrink), area.x, area.y, null);
        }
    }
}
