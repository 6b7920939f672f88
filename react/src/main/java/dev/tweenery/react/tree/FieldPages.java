package dev.tweenery.react.tree;

import dev.tweenery.react.edit.Block;
import dev.tweenery.react.edit.Editor;
import dev.tweenery.react.edit.Page;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextSize;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out the text of a {@link Field} in its view's styles. */
final class FieldPages implements Flexbox.Content {
    static final double CARET_WIDTH = 1;

    private final ViewNode view;
    private final Editor editor;
    private final Typefaces<?> typefaces;

    // Yoga may measure at a width other than the one that it then gives.
    private @Nullable Page measured;
    private @Nullable Page shown;
    private @Nullable Paragraph placeholder;
    private boolean rightToLeft;

    FieldPages(ViewNode view, Editor editor, Typefaces<?> typefaces) {
        this.view = view;
        this.editor = editor;
        this.typefaces = typefaces;
    }

    void stylesChanged() {
        measured = null;
        shown = null;
        placeholder = null;
    }

    boolean isMultiline() {
        return view.styles().flag(Key.MULTILINE, false);
    }

    double roomAcross() {
        return Math.max(0, view.layout.width - view.inset(Side.LEFT) - view.inset(Side.RIGHT));
    }

    double roomDown() {
        return Math.max(0, view.layout.height - view.inset(Side.TOP) - view.inset(Side.BOTTOM));
    }

    /** Where lines wrap within some room. */
    double wrapWidth(double room) {
        return isMultiline() ? Math.max(0, Math.floor(room - CARET_WIDTH + 0.01)) : Double.POSITIVE_INFINITY;
    }

    /** The text within the view's present box. */
    Page page() {
        if (rightToLeft != view.layout.rightToLeft) {
            rightToLeft = view.layout.rightToLeft;
            stylesChanged();
        }
        shown = layOut(wrapWidth(roomAcross()), shown);
        return shown;
    }

    /** The placeholder, while it is what is shown. */
    @Nullable
    Paragraph placeholder() {
        String text = view.styles().text(Key.PLACEHOLDER, "");
        if (text.isEmpty() || !editor.text().isEmpty()) {
            return null;
        }
        if (placeholder == null) {
            placeholder = new Paragraph(
                    List.of(StyledRun.placeholder(view, text)),
                    alignOf(text),
                    isMultiline() ? 0 : 1,
                    Paragraph.Ellipsis.TAIL,
                    TextContent.directionOf(view));
        }
        return placeholder;
    }

    /** With no {@code textAlign}, text that is read from the right stands at the right. */
    Paragraph.Align alignOf(String text) {
        return view.styles().text(Key.TEXT_ALIGN, "auto").equals("auto")
                        && Block.isRightToLeft(text, TextContent.directionOf(view))
                ? Paragraph.Align.RIGHT
                : TextContent.alignOf(view);
    }

    @Override
    public TextSize measure(double maxWidth) {
        measured = layOut(wrapWidth(maxWidth), measured);
        Paragraph hint = placeholder();
        TextSize size = hint == null ? measured.size() : view.tree.layer.measure(hint, wrapWidth(maxWidth));
        double lines = Math.floor(view.styles().number(Key.NUMBER_OF_LINES, 0));
        double height = lines > 0 ? Math.min(size.height(), lines * measured.lineHeight()) : size.height();
        return new TextSize(size.width() + CARET_WIDTH, height, size.baseline());
    }

    private Page layOut(double width, @Nullable Page earlier) {
        String text = editor.shown();
        if (earlier != null && earlier.shows(text, width)) {
            return earlier;
        }
        return new Page(text, width, part -> block(part, width), earlier);
    }

    /** A single line is aligned as a whole, since it may be wider than its view. */
    private Block block(String text, double width) {
        Paragraph.Align align = Double.isFinite(width) ? alignOf(text) : Paragraph.Align.LEFT;
        return new Block(
                new Paragraph(
                        List.of(StyledRun.edited(view, text)),
                        align,
                        0,
                        Paragraph.Ellipsis.CLIP,
                        TextContent.directionOf(view)),
                width,
                typefaces);
    }
}
