package dev.tweenery.react.tree;

import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.ViewLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Flattens a text and the texts within it into a paragraph. */
final class TextContent implements Flexbox.Content {
    private final ViewNode view;
    private final ViewLayer layer;
    private @Nullable Paragraph paragraph;
    private @Nullable List<?> reportedLines;

    /** How far {@code textAlignVertical} moves the lines down. */
    double drop;

    TextContent(ViewNode view, ViewLayer layer) {
        this.view = view;
        this.layer = layer;
    }

    /** As on a device, left and right change places in a right-to-left layout. */
    static Paragraph.Align alignOf(ViewNode view) {
        boolean mirrored = view.layout.rightToLeft;
        return switch (view.styles().text(Key.TEXT_ALIGN, "")) {
            case "center" -> Paragraph.Align.CENTER;
            case "justify" -> Paragraph.Align.JUSTIFY;
            case "right", "end" -> mirrored ? Paragraph.Align.LEFT : Paragraph.Align.RIGHT;
            default -> mirrored ? Paragraph.Align.RIGHT : Paragraph.Align.LEFT;
        };
    }

    static Paragraph.Direction directionOf(ViewNode view) {
        return Paragraph.Direction.valueOf(
                view.styles().text(Key.WRITING_DIRECTION, "auto").toUpperCase(Locale.ROOT));
    }

    /** The share of a view's spare height that is above its lines. */
    static double shareAbove(ViewNode view, double fallback) {
        Styles styles = view.styles();
        return switch (styles.text(Key.VERTICAL_ALIGN, styles.text(Key.TEXT_ALIGN_VERTICAL, ""))) {
            case "top" -> 0;
            case "center", "middle" -> 0.5;
            case "bottom" -> 1;
            default -> fallback;
        };
    }

    void invalidate() {
        paragraph = null;
    }

    /** For a part of a {@code TextInput}, which has no strings of its own. */
    void show(Paragraph shown) {
        paragraph = shown;
    }

    Paragraph paragraph() {
        if (paragraph == null) {
            List<TextRun> runs = new ArrayList<>();
            collect(view, runs);
            paragraph = new Paragraph(
                    runs,
                    alignOf(view),
                    (int) Math.max(0, view.styles().number(Key.NUMBER_OF_LINES, 0)),
                    Paragraph.Ellipsis.valueOf(
                            view.styles().text(Key.ELLIPSIZE_MODE, "tail").toUpperCase(Locale.ROOT)),
                    directionOf(view));
        }
        return paragraph;
    }

    /** An empty text is one line high, so that its neighbours stay where they are when it is filled in. */
    @Override
    public TextSize measure(double maxWidth) {
        if (!paragraph().runs().isEmpty()) {
            return layer.measure(paragraph(), maxWidth);
        }
        List<TextRun> space = List.of(StyledRun.of(view, view, " "));
        TextSize line = layer.measure(
                new Paragraph(space, Paragraph.Align.LEFT, 0, Paragraph.Ellipsis.CLIP), Double.POSITIVE_INFINITY);
        return new TextSize(0, line.height(), line.baseline());
    }

    /** Follows the view's new box and direction. */
    void laidOut() {
        if (paragraph != null && paragraph.align() != alignOf(view)) {
            invalidate();
        }
        drop = 0;
        double share = shareAbove(view, 0);
        if (share > 0) {
            double room = view.layout.height - view.inset(Side.TOP) - view.inset(Side.BOTTOM);
            drop = share * Math.max(0, room - measure(roomAcross()).height());
        }
    }

    /** Calls {@code onTextLayout} if the lines are new. */
    void reportLines() {
        if (view.styles().flag(Key.ON_TEXT_LAYOUT, false) && layer instanceof Typefaces<?> typefaces) {
            List<?> lines = TextLines.of(paragraph(), roomAcross(), typefaces);
            if (!lines.equals(reportedLines)) {
                reportedLines = lines;
                view.tree.emit(view, "onTextLayout", Map.of("lines", lines));
            }
        }
    }

    /** The text view that a run was written in. */
    ViewNode ownerOf(int run) {
        List<TextRun> runs = paragraph().runs();
        return run >= 0 && run < runs.size() ? ((StyledRun) runs.get(run)).owner : view;
    }

    private double roomAcross() {
        return Math.max(0, view.layout.width - view.inset(Side.LEFT) - view.inset(Side.RIGHT));
    }

    /** Strings that are next to each other make one run, so that their glyphs are shaped together. */
    private void collect(ViewNode text, List<TextRun> runs) {
        StringBuilder pending = new StringBuilder();
        for (ViewNode child : text.children) {
            if (child.type() == ViewNode.Type.STRING && !child.styles().flag(Key.SUSPENDED, false)) {
                pending.append(child.styles().text(Key.TEXT, ""));
            } else if (child.type() == ViewNode.Type.TEXT && child.isDisplayed()) {
                addRun(text, pending, runs);
                collect(child, runs);
            }
        }
        addRun(text, pending, runs);
    }

    private void addRun(ViewNode owner, StringBuilder pending, List<TextRun> runs) {
        if (!pending.isEmpty()) {
            runs.add(StyledRun.of(view, owner, pending.toString()));
            pending.setLength(0);
        }
    }
}
