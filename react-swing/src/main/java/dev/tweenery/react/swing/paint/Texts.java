package dev.tweenery.react.swing.paint;

import dev.tweenery.react.swing.text.Java2dGlyphs;
import dev.tweenery.react.text.TextBlock;
import dev.tweenery.react.text.TextLine;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.LineMetrics;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/** Paints the lines of a text view, which are kept with the view until its paragraph or its width changes. */
final class Texts {
    private Texts() {}

    static int runAt(View view, Paragraph paragraph, double x, double y) {
        return block(view, paragraph).runAt(x - view.inset(Side.LEFT), y - view.inset(Side.TOP));
    }

    /**
     * Paints a text.
     *
     * @param pixelRatio the scale at which glyphs come from Java2D's cache, which snaps each to a whole pixel
     */
    static void paint(View view, Paragraph paragraph, Surface surface, AffineTransform toView, double pixelRatio) {
        AffineTransform transform = new AffineTransform(toView);
        transform.translate(view.inset(Side.LEFT), view.inset(Side.TOP));
        double room = view.height() - view.inset(Side.TOP) - view.inset(Side.BOTTOM);
        double overhang = paragraph.overhang();
        // Snapped glyphs would shiver against each other in a text that grows or turns.
        boolean cached = Surface.isUpright(transform)
                && Math.abs(transform.getScaleX() - pixelRatio) + Math.abs(transform.getScaleY() - pixelRatio) < 1e-6;
        if (cached) {
            // So that a text that slides takes each step with all its glyphs at once.
            double x = (double) Math.round(transform.getTranslateX());
            double y = (double) Math.round(transform.getTranslateY());
            transform.setTransform(pixelRatio, 0, 0, pixelRatio, x, y);
        }

        for (TextLine<Java2dGlyphs> line : block(view, paragraph).lines()) {
            if (line.top() > 0 && line.top() >= room - 1) {
                break;
            }
            Rectangle2D reach = new Rectangle2D.Double(
                    -overhang, line.top() - overhang, view.width() + 2 * overhang, line.height() + 2 * overhang);
            if (surface.touched(reach, transform).isEmpty()) {
                continue;
            }
            for (TextLine.Piece<Java2dGlyphs> piece : line.pieces()) {
                TextRun run = paragraph.runs().get(piece.run());
                Shape behind = new Rectangle2D.Double(piece.x(), line.top(), piece.width(), line.height());
                surface.fill(behind, transform, run.backgroundColor());
                Shadow shadow = run.shadow();
                if (shadow != null && shadow.color() >>> 24 != 0) {
                    paintShadow(outline(piece, line), shadow, surface, transform);
                }
            }
            for (TextLine.Piece<Java2dGlyphs> piece : line.pieces()) {
                paintGlyphs(piece, line, paragraph.runs().get(piece.run()), surface, transform, cached);
            }
        }
    }

    private static TextBlock<Java2dGlyphs> block(View view, Paragraph paragraph) {
        return TextBlock.of(view, paragraph, Java2dGlyphs::typeface);
    }

    private static Shape outline(TextLine.Piece<Java2dGlyphs> piece, TextLine<Java2dGlyphs> line) {
        return piece.glyphs().vector().getOutline((float) piece.x(), (float) line.baseline());
    }

    private static void paintGlyphs(
            TextLine.Piece<Java2dGlyphs> piece,
            TextLine<Java2dGlyphs> line,
            TextRun run,
            Surface surface,
            AffineTransform transform,
            boolean cached) {
        if (cached || piece.glyphs().hasEmoji()) {
            Graphics2D graphics = surface.graphics(transform);
            graphics.setColor(new Color(run.color(), true));
            graphics.drawGlyphVector(piece.glyphs().vector(), (float) piece.x(), (float) line.baseline());
        } else {
            surface.fill(outline(piece, line), transform, run.color());
        }
        if (run.isUnderlined() || run.isStruckThrough()) {
            LineMetrics metrics = piece.glyphs()
                    .vector()
                    .getFont()
                    .getLineMetrics("", piece.glyphs().vector().getFontRenderContext());
            double thickness = Math.max(1, Math.round(metrics.getUnderlineThickness()));
            if (run.isUnderlined()) {
                double top = line.baseline() + Math.max(1, Math.round(run.font().size() / 10));
                surface.fill(new Rectangle2D.Double(piece.x(), top, piece.width(), thickness), transform, run.color());
            }
            if (run.isStruckThrough()) {
                double top = line.baseline() + Math.round(metrics.getStrikethroughOffset() - thickness / 2);
                surface.fill(new Rectangle2D.Double(piece.x(), top, piece.width(), thickness), transform, run.color());
            }
        }
    }

    private static void paintShadow(Shape glyphs, Shadow shadow, Surface surface, AffineTransform toText) {
        AffineTransform transform = new AffineTransform(toText);
        transform.translate(shadow.offsetX(), shadow.offsetY());
        double deviation = shadow.blur() / 2 * Surface.density(transform);
        if (deviation == 0) {
            surface.fill(glyphs, transform, shadow.color());
            return;
        }
        double shrink = Math.min(1, Blur.WIDEST / deviation);
        AffineTransform toSmall = AffineTransform.getScaleInstance(shrink, shrink);
        Rectangle seen = toSmall.createTransformedShape(surface.clip()).getBounds();
        toSmall.concatenate(transform);
        Rectangle area = toSmall.createTransformedShape(glyphs.getBounds2D()).getBounds();
        int margin = 2 * Blur.reach(deviation * shrink);
        area.grow(margin, margin);
        seen.grow(margin, margin);
        area = area.intersection(seen);
        if (area.width > margin && area.height > margin) {
            Surface small = surface.layer(area);
            small.fill(glyphs, toSmall, shadow.color());
            surface.graphics(AffineTransform.getScaleInstance(1 / shrink, 1 / shrink))
                    .drawImage(Blur.of(small.picture(), deviation * shrink), area.x, area.y, null);
        }
    }
}
