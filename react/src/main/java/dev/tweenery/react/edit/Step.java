package dev.tweenery.react.edit;

import dev.tweenery.geometry.Rect;

/** A way from one place in a text to another. Left and right are as seen, and back and forward as read. */
enum Step {
    LEFT,
    RIGHT,
    BACK,
    FORWARD,
    WORD_LEFT,
    WORD_RIGHT,
    WORD_BACK,
    WORD_FORWARD,
    LINE_LEFT,
    LINE_RIGHT,
    LINE_START,
    LINE_END,
    UP,
    DOWN,
    PAGE_UP,
    PAGE_DOWN,
    TEXT_START,
    TEXT_END;

    /**
     * What a step depends on.
     *
     * @param column the x that steps up and down keep to
     * @param height how much of the page can be seen
     * @param toWordStart whether a step forward by a word goes on to the start of the next
     * @param secure whether the whole text counts as one word
     */
    record Ground(Page page, double column, double height, boolean toWordStart, boolean secure) {}

    boolean isVertical() {
        return this == UP || this == DOWN || this == PAGE_UP || this == PAGE_DOWN;
    }

    Position from(Position at, Ground ground) {
        Page page = ground.page;
        String text = page.text();
        Line line = page.lineOf(at);
        boolean mirrored = line.block().rightToLeft;
        double screen = Math.max(page.lineHeight(), ground.height - page.lineHeight());
        return switch (this) {
            case LEFT -> sideways(at, line, false, text);
            case RIGHT -> sideways(at, line, true, text);
            case BACK -> Position.before(Boundaries.previous(text, at.index()));
            case FORWARD -> Position.behind(Boundaries.next(text, at.index()));
            case WORD_LEFT -> (mirrored ? WORD_FORWARD : WORD_BACK).from(at, ground);
            case WORD_RIGHT -> (mirrored ? WORD_BACK : WORD_FORWARD).from(at, ground);
            case WORD_BACK -> Position.before(ground.secure ? 0 : Boundaries.wordBefore(text, at.index()));
            case WORD_FORWARD ->
                new Position(
                        ground.secure ? text.length() : Boundaries.wordAfter(text, at.index(), ground.toWordStart),
                        !ground.toWordStart);
            case LINE_LEFT -> (mirrored ? LINE_END : LINE_START).from(at, ground);
            case LINE_RIGHT -> (mirrored ? LINE_START : LINE_END).from(at, ground);
            case LINE_START -> Position.before(line.start());
            case LINE_END -> Position.behind(line.shownEnd());
            case UP -> vertically(at, -page.lineHeight(), ground);
            case DOWN -> vertically(at, page.lineHeight(), ground);
            case PAGE_UP -> vertically(at, -screen, ground);
            case PAGE_DOWN -> vertically(at, screen, ground);
            case TEXT_START -> Position.before(0);
            case TEXT_END -> Position.behind(text.length());
        };
    }

    private static Position sideways(Position at, Line line, boolean right, String text) {
        boolean forward = right != line.block().rightToLeft;
        if (!forward && at.index() > line.shownEnd()) {
            return Position.behind(Boundaries.previous(text, at.index()));
        }
        Position beside = line.beside(at, right);
        if (beside != null) {
            return beside;
        }
        if (!forward) {
            return line.start() == 0 ? at : Position.before(Boundaries.previous(text, line.start()));
        }
        return line.shownEnd() == text.length()
                ? at
                : Position.before(Boundaries.next(text, Math.max(at.index(), line.shownEnd())));
    }

    /** Past the first line is the start of the text, and past the last its end. */
    private static Position vertically(Position at, double distance, Ground ground) {
        Rect caret = ground.page.caret(at);
        double y = (caret.top() + caret.bottom()) / 2 + distance;
        if (y < 0 || y >= ground.page.size().height()) {
            return (y < 0 ? TEXT_START : TEXT_END).from(at, ground);
        }
        return ground.page.positionAt(ground.column, y);
    }
}
