package dev.tweenery.react.edit;

/** A selection that the pointer is making: of characters after one click, of words after two, and else of paragraphs. */
public final class Sweep {
    private final Editor editor;
    private final int clicks;
    /** The start and end of what stays selected wherever the pointer goes. */
    private final int[] origin;

    /** Starts at a point of a page, or with Shift held, extends the selection to it. */
    public Sweep(Editor editor, Page page, double x, double y, int clicks, boolean extend) {
        this.editor = editor;
        this.clicks = clicks;
        origin = extend ? new int[] {editor.anchor(), editor.anchor()} : unitAt(page, x, y);
        moveTo(page, x, y);
    }

    /** Selects from the start to a point. */
    public void moveTo(Page page, double x, double y) {
        if (clicks == 1) {
            editor.select(origin[0], page.positionAt(x, y));
            return;
        }
        int[] unit = unitAt(page, x, y);
        if (unit[0] < origin[0]) {
            editor.select(origin[1], Position.before(unit[0]));
        } else {
            editor.select(origin[0], Position.behind(Math.max(origin[1], unit[1])));
        }
    }

    private int[] unitAt(Page page, double x, double y) {
        String text = page.text();
        if (clicks == 1) {
            int index = page.positionAt(x, y).index();
            return new int[] {index, index};
        }
        int index = page.indexAt(x, y);
        return clicks == 2 && !editor.rules().isSecure()
                ? Boundaries.segmentAt(text, index)
                : new int[] {Boundaries.paragraphStart(text, index), Boundaries.paragraphEnd(text, index)};
    }
}
