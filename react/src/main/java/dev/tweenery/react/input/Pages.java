package dev.tweenery.react.input;

import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import java.util.Map;

/** Tells a scroll view's offset in pages, as a pager's events do. */
public final class Pages {
    /** Sizes are rounded to pixels, so the last page may rest this many points short of its place. */
    private static final double TOLERANCE = 0.75;

    private Pages() {}

    /** The first page in view, and the share of it that has passed. */
    public static Map<String, Double> positionOf(ViewNode view) {
        double size = view.styles().flag(Key.HORIZONTAL, false) ? view.width() : view.height();
        double step = Math.max(1, view.styles().number(Key.SNAP_TO_INTERVAL, size));
        double pages = (view.scrollX() + view.scrollY()) / step;
        pages = Math.abs(pages - Math.round(pages)) * step < TOLERANCE ? Math.round(pages) : pages;
        double position = Math.max(0, Math.floor(pages));
        return Map.of("position", position, "offset", pages - position);
    }
}
