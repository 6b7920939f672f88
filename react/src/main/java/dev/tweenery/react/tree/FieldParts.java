package dev.tweenery.react.tree;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.edit.Editor;
import dev.tweenery.react.edit.Page;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Shows a {@link Field} as ordinary views within it, so that no painter has to know of it: a window onto boxes for the
 * selection, texts for the blocks in sight, and boxes for the underline and the caret. It also keeps how far they are
 * scrolled.
 */
final class FieldParts {
    private static final int SELECTION_COLOR = 0xFF3390FF;
    private static final double SELECTION_OPACITY = 0.35;

    private final ViewNode view;
    private final Editor editor;
    private final FieldPages pages;
    private final ViewNode window;
    private final ViewNode caret;
    private final List<ViewNode> boxes = new ArrayList<>();
    private final List<ViewNode> texts = new ArrayList<>();
    private final List<ViewNode> shown = new ArrayList<>();
    private int boxesUsed;
    private int textsUsed;
    private double scrollX;
    private double scrollY;

    // The page's top left corner in the view.
    private double left;
    private double top;

    FieldParts(ViewNode view, Editor editor, FieldPages pages) {
        this.view = view;
        this.editor = editor;
        this.pages = pages;
        window = part("View", view);
        window.styles().set(Key.POINTER_EVENTS, "none");
        view.setParts(List.of(window));
        caret = part("View", window);
    }

    double left() {
        return left;
    }

    double top() {
        return top;
    }

    double scrollY() {
        return scrollY;
    }

    /** Whether the view's room has changed since they were arranged. */
    boolean isResized() {
        return window.width() != pages.roomAcross() || (pages.isMultiline() && window.height() != pages.roomDown());
    }

    /** Says whether there was anywhere to go. */
    boolean scrollBy(double deltaY) {
        double before = scrollY;
        scrollY = within(scrollY + deltaY, pages.isMultiline() ? overflowDown(pages.page()) : 0);
        return scrollY != before;
    }

    /** Scrolls no further than it takes to show a box of the page. */
    void reveal(Rect box) {
        scrollX = Math.min(box.left(), Math.max(scrollX, box.left() + FieldPages.CARET_WIDTH - pages.roomAcross()));
        scrollY = Math.min(box.top(), Math.max(scrollY, box.bottom() - pages.roomDown()));
    }

    void showCaret(boolean shown) {
        double opacity = shown ? 1 : 0;
        if (caret.opacity() != opacity) {
            caret.styles().setNumber(Key.OPACITY, opacity);
            view.tree.touch();
        }
    }

    void arrange(boolean focused, boolean hasCaret) {
        Page page = pages.page();
        placeWindow(page);
        shown.clear();
        boxesUsed = 0;
        textsUsed = 0;
        Styles styles = view.styles();
        int ink = styles.color(Key.COLOR, Styles.BLACK);
        double from = window.y() - top;
        double to = from + window.height();
        if (focused) {
            int color = styles.color(Key.SELECTION_COLOR, SELECTION_COLOR);
            // The same colour is the caret's, and would hide the text if it were left opaque.
            int tint = color >>> 24 == 0xFF ? Styles.faded(color, SELECTION_OPACITY) : color;
            page.boxes(editor.start(), editor.end(), from, to).forEach(box -> addBox(box, tint));
        }
        double width = pages.isMultiline()
                ? pages.wrapWidth(pages.roomAcross())
                : page.size().width();
        page.forBlocks(from, to, (block, y) -> addText(block.paragraph(), new Rect(0, y, width, y + block.height())));
        Paragraph placeholder = pages.placeholder();
        if (placeholder != null) {
            double x = window.x() - left;
            double height = pages.isMultiline() ? pages.roomDown() : page.lineHeight();
            addText(placeholder, new Rect(x, 0, x + (pages.isMultiline() ? width : pages.roomAcross()), height));
        }
        for (Rect box : page.boxes(editor.composedStart(), editor.composedEnd(), from, to)) {
            addBox(new Rect(box.left(), box.bottom() - 1, box.right(), box.bottom()), ink);
        }
        if (hasCaret) {
            Rect line = page.caret(editor.caret());
            double x = Math.floor(left + line.left() + 0.01) - left;
            int color = styles.color(Key.CURSOR_COLOR, styles.color(Key.SELECTION_COLOR, ink));
            caret.styles().setNumber(Key.BACKGROUND_COLOR, color);
            add(caret, new Rect(x, line.top(), x + FieldPages.CARET_WIDTH, line.bottom()));
        }
        window.setParts(shown);
        view.tree.touch();
    }

    /** All that it has made, in use or not. */
    List<ViewNode> all() {
        return Stream.of(List.of(window, caret), boxes, texts)
                .flatMap(List::stream)
                .toList();
    }

    private void placeWindow(Page page) {
        boolean multiline = pages.isMultiline();
        double overflowAcross = multiline ? 0 : page.size().width() + FieldPages.CARET_WIDTH - pages.roomAcross();
        double overflowDown = overflowDown(page);
        scrollX = within(scrollX, overflowAcross);
        scrollY = within(scrollY, multiline ? overflowDown : 0);
        double shareAtLeft = switch (multiline ? Paragraph.Align.LEFT : pages.alignOf(page.text())) {
            case LEFT, JUSTIFY -> 0;
            case CENTER -> 0.5;
            case RIGHT -> 1;
        };
        // One line stays in the middle of a view that is too low for it, and reaches into the padding.
        double spareHeight = multiline ? Math.max(0, -overflowDown) : -overflowDown;
        double drop = pages.placeholder() != null && multiline ? 0 : TextContent.shareAbove(view, multiline ? 0 : 0.5);
        left = view.inset(Side.LEFT) + Math.floor(shareAtLeft * Math.max(0, -overflowAcross)) - scrollX;
        top = view.inset(Side.TOP) + Math.floor(drop * spareHeight) - scrollY;
        double windowTop = multiline ? view.inset(Side.TOP) : 0;
        double height = multiline ? pages.roomDown() : view.layout.height;
        place(window, view.inset(Side.LEFT), windowTop, pages.roomAcross(), height);
        // Clipping costs a game a draw call, so it is only done where there is something to cut off.
        boolean clips = overflowAcross > 0 || page.size().height() > height;
        window.styles().set(Key.OVERFLOW, clips ? "hidden" : null);
    }

    private double overflowDown(Page page) {
        return page.size().height() - pages.roomDown();
    }

    private void addBox(Rect box, int color) {
        ViewNode part = take(boxes, boxesUsed++, "View");
        part.styles().setNumber(Key.BACKGROUND_COLOR, color);
        add(part, box);
    }

    private void addText(Paragraph paragraph, Rect box) {
        ViewNode part = take(texts, textsUsed++, "Text");
        Objects.requireNonNull(part.text).show(paragraph);
        add(part, box);
    }

    private ViewNode take(List<ViewNode> pool, int index, String type) {
        if (index == pool.size()) {
            pool.add(part(type, window));
        }
        return pool.get(index);
    }

    private void add(ViewNode part, Rect box) {
        place(part, left + box.left() - window.x(), top + box.top() - window.y(), box.width(), box.height());
        shown.add(part);
    }

    private static ViewNode part(String type, ViewNode parent) {
        return new ViewNode(parent.tree, 0, type, parent, parent.place);
    }

    private static void place(ViewNode part, double x, double y, double width, double height) {
        part.layout.x = x;
        part.layout.y = y;
        part.layout.width = width;
        part.layout.height = height;
        part.placement().invalidate();
    }

    private static double within(double offset, double overflow) {
        return Math.max(0, Math.min(offset, overflow));
    }
}
