package dev.tweenery.react.svg;

import dev.tweenery.react.text.Glyphs;
import dev.tweenery.shape.Shape;
import dev.tweenery.shape.ShapeVisitor;

/** A line of text as an outline, at {@link Fonts#SIZE} and from the left end of its baseline, and what it was made of. */
public record Lettering(
        Shape outline, double width, String text, String family, int weight, boolean italic, double spacing) {
    /** Shapes a line. */
    public static Lettering of(Fonts fonts, String text, String family, int weight, boolean italic, double spacing) {
        String first = family.replaceAll(",.*|[\"']", "").strip();
        Pen pen = new Pen();
        for (Glyphs piece : fonts.shape(text.replaceAll("\\s", " "), first, weight, italic, spacing)) {
            piece.outline(pen);
            pen.left += piece.width();
        }
        return new Lettering(pen.builder.build(), pen.left, text, family, weight, italic, spacing);
    }

    boolean isOf(String text, String family, int weight, boolean italic, double spacing) {
        return this.text.equals(text)
                && this.family.equals(family)
                && this.weight == weight
                && this.italic == italic
                && this.spacing == spacing;
    }

    private static final class Pen implements ShapeVisitor {
        final Shape.Builder builder = Shape.builder();
        double left;

        @Override
        public void moveTo(double x, double y) {
            builder.moveTo(left + x, y);
        }

        @Override
        public void lineTo(double x, double y) {
            builder.lineTo(left + x, y);
        }

        @Override
        public void cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
            builder.cubicTo(left + x1, y1, left + x2, y2, left + x, y);
        }

        @Override
        public void close() {
            builder.close();
        }
    }
}
