package dev.tweenery.react.view;

import java.util.List;

/**
 * The content of a {@code Text}, with nested texts flattened into runs.
 *
 * @param runs the pieces in order, none of them empty; they may hold line feeds
 * @param align where lines sit within the view
 * @param maxLines the most lines to show, or 0 for all
 * @param ellipsis where text that does not fit is left out
 */
public record Paragraph(List<TextRun> runs, Align align, int maxLines, Ellipsis ellipsis) {
    /** Copies the runs. */
    public Paragraph {
        runs = List.copyOf(runs);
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
