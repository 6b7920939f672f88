package dev.tweenery.react.paint;

import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.text.TextBlock;
import dev.tweenery.react.text.TextLine;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.View;
import java.util.List;
import java.util.function.Function;

/** Paints the lines of a text view, which are kept with the view until its paragraph or its width changes. */
final class Texts<G extends Glyphs> {
    private final Canvas<G> canvas;
    private final Function<TextRun, Typeface<G>> typefaces;
    private final Bounds bounds = new Bounds();

    Texts(Canvas<G> canvas) {
        this.canvas = canvas;
        typefaces = canvas::typeface;
    }

    TextSize measure(Paragraph paragraph, double maxWidth) {
        return TextBlock.of(paragraph, maxWidth, typefaces).size();
    }

    int runAt(View view, Paragraph paragraph, double x, double y) {
        return TextBlock.of(view, paragraph, typefaces).runAt(x - view.inset(Side.LEFT), y - view.inset(Side.TOP));
    }

    void paint(View view, Paragraph paragraph, Plane plane, double pixelRatio, double opacity) {
        double left = view.inset(Side.LEFT);
        double top = view.inset(Side.TOP);
        double room = view.height() - top - view.inset(Side.BOTTOM);
        double overhang = paragraph.overhang();
        // Snapped lines would shiver in a text that grows or turns. One that slides takes each step as a whole.
        boolean snaps = plane.hasScale(pixelRatio);
        top = snaps ? onPixel(top, plane) : top;
        List<TextLine<G>> lines = TextBlock.of(view, paragraph, typefaces).lines();
        for (int i = 0; i < lines.size() && (i == 0 || lines.get(i).top() < room - 1); i++) {
            TextLine<G> line = lines.get(i);
            double lineTop = top + line.top();
            bounds.set(-overhang, lineTop - overhang, view.width() + overhang, lineTop + line.height() + overhang);
            if (canvas.shows(plane, bounds)) {
                double baseline = snaps ? onPixel(top + line.baseline(), plane) : top + line.baseline();
                paintBehind(paragraph, line, left, lineTop, baseline, plane, opacity);
                paintGlyphs(paragraph, line, left, baseline, plane, opacity);
            }
        }
    }

    private void paintBehind(
            Paragraph paragraph,
            TextLine<G> line,
            double left,
            double top,
            double baseline,
            Plane plane,
            double opacity) {
        for (int i = 0; i < line.pieces().size(); i++) {
            TextLine.Piece<G> piece = line.pieces().get(i);
            TextRun run = paragraph.runs().get(piece.run());
            double x = left + piece.x();
            fill(x, top, piece.width(), line.height(), run.backgroundColor(), plane, opacity);
            Shadow shadow = run.shadow();
            if (shadow != null && Parts.isSeen(shadow.color())) {
                canvas.glyphs(piece.glyphs(), run, shadow, x, baseline, plane, opacity);
            }
        }
    }

    private void paintGlyphs(
            Paragraph paragraph, TextLine<G> line, double left, double baseline, Plane plane, double opacity) {
        for (int i = 0; i < line.pieces().size(); i++) {
            TextLine.Piece<G> piece = line.pieces().get(i);
            TextRun run = paragraph.runs().get(piece.run());
            double x = left + piece.x();
            canvas.glyphs(piece.glyphs(), run, null, x, baseline, plane, opacity);
            double size = run.font().size();
            double thickness = Math.max(1, Math.rint(size / 16));
            if (run.isUnderlined()) {
                double y = baseline + Math.max(1, Math.rint(size / 10));
                fill(x, y, piece.width(), thickness, run.color(), plane, opacity);
            }
            if (run.isStruckThrough()) {
                double y = baseline - Math.rint(0.28 * size + thickness / 2);
                fill(x, y, piece.width(), thickness, run.color(), plane, opacity);
            }
        }
    }

    private void fill(double x, double y, double width, double height, int color, Plane plane, double opacity) {
        if (Parts.isSeen(color)) {
            canvas.fill(bounds.set(x, y, x + width, y + height), color, plane, opacity);
        }
    }

    /** The nearest y that lies between two rows of pixels. A tie goes down, whichever way the rows are counted. */
    private static double onPixel(double y, Plane plane) {
        double perPoint = Math.abs(plane.get(1, 1));
        double row = plane.y(0, y) * Math.signum(plane.get(1, 1));
        return y + (Math.floor(row + 0.501) - row) / perPoint;
    }
}
