package dev.tweenery.react.tree;

import dev.tweenery.geometry.Size;
import dev.tweenery.react.edit.Editor;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextSize;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link Field} tells the script. It counts the edits, and {@code mirror.ts} answers with that count. */
final class FieldEvents {
    private record State(String text, int start, int end, boolean composing) {}

    private final ViewNode view;
    private final Editor editor;
    private State known;
    private int count;
    private @Nullable Size contentSize;
    private double scrolled;

    FieldEvents(ViewNode view, Editor editor) {
        this.view = view;
        this.editor = editor;
        known = state();
    }

    /** Reports the editor's text and selection if they are new, and says whether the text is. */
    boolean edited() {
        State before = known;
        known = state();
        if (!known.equals(before)) {
            view.tree.emit(
                    view,
                    "onEdit",
                    Map.of(
                            "eventCount", ++count,
                            "previous", before.text,
                            "text", known.text,
                            "start", known.start,
                            "end", known.end));
        }
        return !known.text.equals(before.text);
    }

    /** An input method must find its text as it left it. Its end is an edit, so the script will answer again. */
    boolean isAnswer(double eventCount) {
        return eventCount == count && !editor.isComposing();
    }

    void corrected() {
        known = state();
    }

    void keyPressed(String key) {
        view.tree.emit(view, "onKeyPress", Map.of("key", key));
    }

    void submitted() {
        view.tree.emit(view, "onSubmitEditing", Map.of());
    }

    /** The content's size includes the insets, so that it can be given back as the view's height. */
    void arranged(TextSize text, double scrollY) {
        Size size = new Size(
                text.width() + view.inset(Side.LEFT) + view.inset(Side.RIGHT),
                text.height() + view.inset(Side.TOP) + view.inset(Side.BOTTOM));
        if (!size.equals(contentSize)) {
            contentSize = size;
            view.tree.emit(
                    view,
                    "onContentSizeChange",
                    Map.of("contentSize", Map.of("width", size.width(), "height", size.height())));
        }
        if (scrollY != scrolled) {
            scrolled = scrollY;
            view.tree.emit(view, "onScroll", Map.of("contentOffset", Map.of("x", 0, "y", scrollY)));
        }
    }

    private State state() {
        return new State(editor.text(), editor.start(), editor.end(), editor.isComposing());
    }
}
