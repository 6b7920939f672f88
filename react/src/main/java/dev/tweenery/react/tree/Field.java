package dev.tweenery.react.tree;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.edit.Commands;
import dev.tweenery.react.edit.Editor;
import dev.tweenery.react.edit.Page;
import dev.tweenery.react.edit.Position;
import dev.tweenery.react.edit.Shortcuts;
import dev.tweenery.react.edit.Sweep;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Clipboard;
import dev.tweenery.react.view.EditableText;
import java.util.List;
import java.util.Map;

/** The content of a {@code TextInput}. It is edited here, so that typing shows at once however busy the script is. */
public final class Field implements EditableText, KeyTarget, Editor.Rules {
    /** What the fields of one tree share. */
    public interface Host {
        /** What their keys do. */
        Shortcuts shortcuts();

        /** Where they copy to. */
        Clipboard clipboard();

        /** A field has to be {@linkplain #arrange arranged} before it is next shown. */
        void invalidated(Field field);

        /** The caret of the focused field has been moved, or has just appeared. */
        void caretMoved(boolean byKeys);

        /** A field gives up the focus. */
        void blur(ViewNode view);
    }

    private final ViewNode view;
    private final Host host;
    private final Editor editor = new Editor(this);
    private final Commands commands;
    private final FieldPages pages;
    private final FieldParts parts;
    private final FieldEvents events;
    private boolean focused;
    private boolean followsCaret;
    /** Toolkits type the two halves of a pair one by one. */
    private String firstHalf = "";

    Field(ViewNode view, Host host, Typefaces<?> typefaces) {
        this.view = view;
        this.host = host;
        commands = new Commands(editor, host.shortcuts(), host.clipboard());
        pages = new FieldPages(view, editor, typefaces);
        parts = new FieldParts(view, editor, pages);
        events = new FieldEvents(view, editor);
        view.tree.flexbox.measureWith(view.layout, pages);
    }

    @Override
    public String text() {
        return isSecure() ? "•".repeat(editor.text().length()) : editor.text();
    }

    @Override
    public boolean isSecure() {
        return view.styles().flag(Key.SECURE_TEXT_ENTRY, false);
    }

    @Override
    public boolean isEditable() {
        return !view.styles().flag(Key.READ_ONLY, false);
    }

    @Override
    public boolean isMultiline() {
        return pages.isMultiline();
    }

    @Override
    public int maxLength() {
        return view.styles().has(Key.MAX_LENGTH) ? (int) view.styles().number(Key.MAX_LENGTH, 0) : Integer.MAX_VALUE;
    }

    @Override
    public void tooLong() {
        view.tree.reporter().warn("a TextInput takes at most " + Editor.LONGEST + " characters", view.place);
    }

    @Override
    public int anchor() {
        return editor.anchor();
    }

    @Override
    public int caret() {
        return editor.caret().index();
    }

    @Override
    public int composedStart() {
        return editor.isComposing() ? editor.composedStart() : editor.start();
    }

    @Override
    public int composedEnd() {
        return editor.isComposing() ? editor.composedEnd() : editor.start();
    }

    @Override
    public void select(int anchor, int caret) {
        editor.select(anchor, Position.behind(caret));
        edited(true);
    }

    @Override
    public void replaceSelection(String text) {
        if (text.isEmpty()) {
            editor.delete(caret());
        } else {
            editor.paste(text);
        }
        edited(true);
    }

    @Override
    public void compose(String text, int caret) {
        editor.compose(text, caret);
        edited(true);
    }

    @Override
    public Rect bounds(int index) {
        return inView(pages.page().bounds(index));
    }

    @Override
    public int indexAt(double x, double y) {
        return pages.page().indexAt(x - parts.left(), y - parts.top());
    }

    @Override
    public boolean keyDown(KeyPress key) {
        // They are the input method's.
        if (editor.isComposing()) {
            return true;
        }
        if (key.key().equals("Enter") && !key.isShortcut()) {
            enter(key.shift());
            return true;
        }
        if (key.key().equals("Backspace")) {
            events.keyPressed("Backspace");
        }
        boolean used = commands.run(key, pages.page(), pages.roomDown());
        if (used) {
            edited(true);
        }
        return used;
    }

    @Override
    public boolean type(String text) {
        String typed = firstHalf + text;
        int whole = typed.length() - (Character.isHighSurrogate(typed.charAt(typed.length() - 1)) ? 1 : 0);
        firstHalf = typed.substring(whole);
        if (whole > 0) {
            events.keyPressed(typed.substring(0, whole));
            editor.type(typed.substring(0, whole));
            edited(true);
        }
        return true;
    }

    @Override
    public void focusChanged(boolean now) {
        focused = now;
        firstHalf = "";
        editor.endComposition();
        if (now && selectsOnFocus()) {
            editor.selectAll();
        }
        edited(false);
    }

    /** Whether it has the focus. */
    public boolean isFocused() {
        return focused;
    }

    /** Whether all its text is selected as it gets the focus. */
    public boolean selectsOnFocus() {
        return view.styles().flag(Key.SELECT_TEXT_ON_FOCUS, false);
    }

    /** Starts a selection at a point of the view. */
    public Sweep press(double x, double y, int clicks, boolean extend) {
        editor.endComposition();
        Sweep sweep = new Sweep(editor, pages.page(), x - parts.left(), y - parts.top(), clicks, extend);
        edited(false);
        return sweep;
    }

    /** Goes on with it, and says whether that has changed the selection. */
    public boolean drag(Sweep sweep, double x, double y) {
        int anchor = anchor();
        Position before = editor.caret();
        sweep.moveTo(pages.page(), x - parts.left(), y - parts.top());
        boolean changed = !before.equals(editor.caret()) || anchor != anchor();
        if (changed) {
            edited(false);
        }
        return changed;
    }

    /** Says whether there was anywhere to scroll to. */
    public boolean scrollBy(double deltaY) {
        boolean moved = view.styles().flag(Key.SCROLL_ENABLED, true) && parts.scrollBy(deltaY);
        if (moved) {
            invalidate();
        }
        return moved;
    }

    /** Whether it has a caret now, seen or between blinks. */
    public boolean hasCaret() {
        return focused
                && isEditable()
                && editor.start() == editor.end()
                && !view.styles().flag(Key.CARET_HIDDEN, false);
    }

    /** Shows or hides the caret, as it blinks. */
    public void showCaret(boolean shown) {
        parts.showCaret(shown);
    }

    /** The caret's line, in the view's coordinates. */
    public Rect caretBounds() {
        return inView(pages.page().caret(editor.caret()));
    }

    /** Brings what is shown up to date. The view must have been laid out. */
    public void arrange() {
        if (!view.isMounted()) {
            return;
        }
        Page page = pages.page();
        // A line that is not being edited shows its beginning.
        if (focused ? followsCaret : !isMultiline()) {
            parts.reveal(page.caret(focused ? editor.caret() : Position.before(0)));
        }
        followsCaret = false;
        parts.arrange(focused, hasCaret());
        events.arranged(page.size(), parts.scrollY());
    }

    /** Takes the script's text and selection, unless the user has done something that it has yet to hear of. */
    void correct(Map<?, ?> edit) {
        if (events.isAnswer(Decoder.number(edit.get("eventCount"))) && edit.get("text") instanceof String text) {
            editor.set(text, (int) Decoder.number(edit.get("start")), (int) Decoder.number(edit.get("end")));
            if (Boolean.TRUE.equals(edit.get("replaced"))) {
                editor.clearHistory();
            }
            events.corrected();
            textChanged();
            followsCaret = true;
        }
    }

    /** In a draft, takes the text that the real field will have once it has had the same corrections. */
    void follow(Field real) {
        String text = view.props.rendered().get("edit") instanceof Map<?, ?> edit
                        && real.events.isAnswer(Decoder.number(edit.get("eventCount")))
                ? String.valueOf(edit.get("text"))
                : real.editor.text();
        if (!text.equals(editor.text())) {
            editor.set(text, 0, 0);
            textChanged();
        }
    }

    void stylesChanged() {
        pages.stylesChanged();
        textChanged();
    }

    void laidOut() {
        followsCaret |= parts.isResized();
        invalidate();
    }

    void invalidate() {
        host.invalidated(this);
    }

    List<ViewNode> parts() {
        return parts.all();
    }

    private void enter(boolean shift) {
        String behavior = view.styles().text(Key.SUBMIT_BEHAVIOR, "");
        events.keyPressed("Enter");
        if (isMultiline() && (shift || behavior.equals("newline"))) {
            editor.type("\n");
            edited(true);
        } else {
            events.submitted();
            if (!behavior.equals("submit")) {
                host.blur(view);
            }
        }
    }

    private void edited(boolean byKeys) {
        if (!view.isMounted()) {
            return;
        }
        if (events.edited()) {
            textChanged();
        }
        followsCaret = true;
        invalidate();
        if (focused) {
            host.caretMoved(byKeys);
        }
    }

    private void textChanged() {
        view.tree.flexbox.textChanged(view.layout);
        view.tree.needLayout();
        invalidate();
    }

    private Rect inView(Rect box) {
        return new Rect(
                box.left() + parts.left(),
                box.top() + parts.top(),
                box.right() + parts.left(),
                box.bottom() + parts.top());
    }
}
