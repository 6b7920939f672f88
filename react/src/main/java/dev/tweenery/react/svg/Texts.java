package dev.tweenery.react.svg;

import dev.tweenery.shape.raster.Matrix;
import dev.tweenery.shape.raster.Path;
import java.util.ArrayList;
import java.util.List;

/** Lays out a {@code Text}, and gives the outlines of its characters. */
final class Texts {
    /** Some characters, and where they were last put. */
    static final class Span {
        final Lettering lettering;
        final Path outline = new Path();
        double x;
        double y;
        double scale;

        Span(Lettering lettering) {
            this.lettering = lettering;
            lettering.outline().appendTo(outline);
        }
    }

    private final Fonts fonts;
    private final Viewport viewport;
    private final Matrix matrix = new Matrix();

    /** The spans since the last {@code x} or {@code y}, which are anchored together. */
    private final List<Span> chunk = new ArrayList<>();

    private double anchor;
    private double x;
    private double y;

    Texts(Fonts fonts, Viewport viewport) {
        this.fonts = fonts;
        this.viewport = viewport;
    }

    void layOut(Element text) {
        x = 0;
        y = 0;
        add(text);
        endChunk();
    }

    /** Adds the outline of characters that have been laid out to a path. */
    void outline(Element characters, Path path) {
        Span span = characters.span;
        if (span != null) {
            path.append(span.outline, matrix.set(span.scale, 0, 0, span.scale, span.x, span.y));
        }
    }

    private void add(Element element) {
        if (element.isHidden()) {
            return;
        }
        if (element.isSet(Attribute.X) || element.isSet(Attribute.Y)) {
            endChunk();
        }
        x = viewport.across(element, Attribute.X, x) + viewport.across(element, Attribute.DX, 0);
        y = viewport.down(element, Attribute.Y, y) + viewport.down(element, Attribute.DY, 0);
        if (element.object(Attribute.TEXT) instanceof String text) {
            addCharacters(element, text);
        }
        for (int i = 0; i < element.children.size(); i++) {
            add(element.children.get(i));
        }
    }

    private void addCharacters(Element element, String text) {
        double size = element.fontSize();
        if (!(size > 0)) {
            element.span = null;
            return;
        }
        String family =
                element.holder(Attribute.FONT_FAMILY).object(Attribute.FONT_FAMILY) instanceof String name ? name : "";
        int weight = (int) element.inherited(Attribute.FONT_WEIGHT, 400);
        boolean italic = element.inherited(Attribute.FONT_STYLE, 0) != 0;
        double spacing =
                element.holder(Attribute.LETTER_SPACING).length(Attribute.LETTER_SPACING, size, 0) * Fonts.SIZE / size;
        Span span = element.span;
        if (span == null || !span.lettering.isOf(text, family, weight, italic, spacing)) {
            span = new Span(Lettering.of(fonts, text, family, weight, italic, spacing));
            element.span = span;
        }
        anchor = chunk.isEmpty() ? element.inherited(Attribute.TEXT_ANCHOR, 0) / 2 : anchor;
        span.x = x;
        span.y = y + size * element.inherited(Attribute.ALIGNMENT_BASELINE, 0);
        span.scale = size / Fonts.SIZE;
        x += span.scale * span.lettering.width();
        chunk.add(span);
    }

    private void endChunk() {
        double shift = chunk.isEmpty() ? 0 : anchor * (x - chunk.get(0).x);
        for (int i = 0; i < chunk.size(); i++) {
            chunk.get(i).x -= shift;
        }
        chunk.clear();
    }
}
