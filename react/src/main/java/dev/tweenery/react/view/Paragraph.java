package dev.tweenery.react.view;

import java.util.List;

/**
 * The content of a {@code Text}, with nested texts flattened into runs.
 *
 * @param runs the pieces in order, none of them empty; they may hold line feeds
 * @param align where lines sit within the view
 * @param maxLines the most lines to show, or 0 for all
 * @param ellipsis where text that does not fit is left out
 * @param direction the way that text in mixed scripts is read as a whole
 */
public record Paragraph(List<TextRun> runs, Align align, int maxLines, Ellipsis ellipsis, Direction direction) {
    /** Copies the runs. */
    public Paragraph {
        runs = List.copyOf(runs);
    }

    /** A paragraph that is read the way of its first letter. */
    public Paragraph(List<TextRun> runs, Align align, int maxLines, Ellipsis ellipsis) {
        this(runs, align, maxLines, ellipsis, Direction.AUTO);
    }

    /** How far glyphs and their shadows may reach past the view. */
    public double overhang() {
        double most = 0;
        for (int i = 0; i < runs.size(); i++) {
            Shadow shadow = runs.get(i).shadow();
            double cast = shadow == null ? 0 : 1.5 * shadow.blur() + Math.hypot(shadow.offsetX(), shadow.offsetY());
            most = Math.max(most, runs.get(i).font().size() + cast);
        }
        return most;
    }

    /** Where lines sit within the view. */
    public enum Align {
        /** At the left. */
        LEFT,
        /** In the middle. */
        CENTER,
        /** At the right. */
        RIGHT,
        /** Stretched to both edges. */
        JUSTIFY
    }

    /** The way that a paragraph is read. */
    public enum Direction {
        /** That of its first letter, and anew after each line feed. */
        AUTO,
        /** From left to right. */
        LTR,
        /** From right to left. */
        RTL
    }

    /** Where text that does not fit is left out. */
    public enum Ellipsis {
        /** At the start of the last line. */
        HEAD,
        /** In the middle of the last line. */
        MIDDLE,
        /** At the end. */
        TAIL,
        /** At the end, with no mark. */
        CLIP
    }
}
