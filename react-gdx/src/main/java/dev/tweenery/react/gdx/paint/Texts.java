package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.react.gdx.font.Fonts;
import dev.tweenery.react.gdx.font.GlyphRun;
import dev.tweenery.react.text.TextBlock;
import dev.tweenery.react.text.TextLine;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.util.List;
import java.util.function.Function;

/** Paints the lines of a text view, which are kept with the view until its paragraph or its width changes. */
final class Texts implements Disposable {
    private final Function<TextRun, Typeface<GlyphRun>> typefaces;
    private final Surface surface;
    private final GlyphAtlas atlas;

    Texts(Fonts fonts, Surface surface) {
        typefaces = fonts::typeface;
        this.surface = surface;
        atlas = new GlyphAtlas(surface.quads);
    }

    /** Whether it has nothing but glyphs, which barely overlap. */
    static boolean isPlain(Paragraph paragraph) {
        for (int i = 0; i < paragraph.runs().size(); i++) {
            TextRun run = paragraph.runs().get(i);
            if (run.shadow() != null
                    || Boxes.isSeen(run.backgroundColor())
                    || run.isStruckThrough()
                    || run.isUnderlined()) {
                return false;
            }
        }
        return true;
    }

    int runAt(View view, Paragraph paragraph, double x, double y) {
        return block(view, paragraph).runAt(x - view.inset(Side.LEFT), y - view.inset(Side.TOP));
    }

    /**
     * Paints a text.
     *
     * @param pixelRatio how many pixels a point has when nothing is scaled
     */
    void paint(View view, Paragraph paragraph, Plane plane, double pixelRatio, double opacity) {
        double left = view.inset(Side.LEFT);
        double top = view.inset(Side.TOP);
        double room = view.height() - top - view.inset(Side.BOTTOM);
        double overhang = paragraph.overhang();
        // Glyphs are made at powers of two of their usual size, so a text that grows does not need new ones each frame.
        double growth = plane.density() / pixelRatio;
        double density = Math.scalb(pixelRatio, Math.getExponent(growth * 1.6));
        boolean snaps = plane.isUpright() && Math.abs(Math.abs(plane.yy) - pixelRatio) < 1e-4;
        List<TextLine<GlyphRun>> lines = block(view, paragraph).lines();
        for (int i = 0; i < lines.size() && (i == 0 || lines.get(i).top() < room - 1); i++) {
            TextLine<GlyphRun> line = lines.get(i);
            double lineTop = top + line.top();
            if (surface.shows(
                    plane,
                    -overhang,
                    lineTop - overhang,
                    view.width() + overhang,
                    lineTop + line.height() + overhang)) {
                double baseline = top + line.baseline();
                double row = plane.y(0, baseline);
                baseline += snaps ? (Math.floor(row + 0.5) - row) / plane.yy : 0;
                paintBehind(paragraph, line, plane, left, lineTop, baseline, density, opacity);
                paintGlyphs(paragraph, line, plane, left, baseline, density, opacity);
            }
        }
    }

    @Override
    public void dispose() {
        atlas.dispose();
    }

    private void paintBehind(
            Paragraph paragraph,
            TextLine<GlyphRun> line,
            Plane plane,
            double left,
            double top,
            double baseline,
            double density,
            double opacity) {
        for (int i = 0; i < line.pieces().size(); i++) {
            TextLine.Piece<GlyphRun> piece = line.pieces().get(i);
            TextRun run = paragraph.runs().get(piece.run());
            fill(plane, left + piece.x(), top, piece.width(), line.height(), run.backgroundColor(), opacity);
            Shadow shadow = run.shadow();
            if (shadow != null && Boxes.isSeen(shadow.color())) {
                double x = left + piece.x() + shadow.offsetX();
                double y = baseline + shadow.offsetY();
                atlas.paint(
                        piece.glyphs(),
                        plane,
                        x,
                        y,
                        run.font().size(),
                        density,
                        shadow.blur() / 2,
                        shadow.color(),
                        opacity);
            }
        }
    }

    private void paintGlyphs(
            Paragraph paragraph,
            TextLine<GlyphRun> line,
            Plane plane,
            double left,
            double baseline,
            double density,
            double opacity) {
        for (int i = 0; i < line.pieces().size(); i++) {
            TextLine.Piece<GlyphRun> piece = line.pieces().get(i);
            TextRun run = paragraph.runs().get(piece.run());
            double x = left + piece.x();
            double size = run.font().size();
            atlas.paint(piece.glyphs(), plane, x, baseline, size, density, 0, run.color(), opacity);
            double thickness = Math.max(1, Math.rint(size / 16));
            if (run.isUnderlined()) {
                fill(
                        plane,
                        x,
                        baseline + Math.max(1, Math.rint(size / 10)),
                        piece.width(),
                        thickness,
                        run.color(),
                        opacity);
            }
            if (run.isStruckThrough()) {
                fill(
                        plane,
                        x,
                        baseline - Math.rint(0.28 * size + thickness / 2),
                        piece.width(),
                        thickness,
                        run.color(),
                        opacity);
            }
        }
    }

    private void fill(Plane plane, double x, double y, double width, double height, int color, double opacity) {
        if (Boxes.isSeen(color)) {
            surface.quads.box(x, y, width, height).add(plane, Quads.FILL, color, opacity);
        }
    }

    private TextBlock<GlyphRun> block(View view, Paragraph paragraph) {
        return TextBlock.of(view, paragraph, typefaces);
    }
}
