package dev.tweenery.react.swing;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.EditableText;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.text.BreakIterator;
import javax.accessibility.AccessibleEditableText;
import javax.swing.text.AttributeSet;
import javax.swing.text.SimpleAttributeSet;
import org.jspecify.annotations.Nullable;

/** The text of a {@code TextInput}, for a screen reader. That of a password is all bullets. */
record AccessibleField(EditableText field) implements AccessibleEditableText {
    @Override
    public int getIndexAtPoint(Point point) {
        return field.indexAt(point.x, point.y);
    }

    @Override
    public @Nullable Rectangle getCharacterBounds(int index) {
        if (index < 0 || index > getCharCount()) {
            return null;
        }
        Rect box = field.bounds(index);
        return new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height()).getBounds();
    }

    @Override
    public int getCharCount() {
        return field.text().length();
    }

    @Override
    public int getCaretPosition() {
        return field.caret();
    }

    @Override
    public @Nullable String getAtIndex(int part, int index) {
        return piece(part, index, 0);
    }

    @Override
    public @Nullable String getAfterIndex(int part, int index) {
        return piece(part, index, 1);
    }

    @Override
    public @Nullable String getBeforeIndex(int part, int index) {
        return piece(part, index, -1);
    }

    @Override
    public AttributeSet getCharacterAttribute(int index) {
        return SimpleAttributeSet.EMPTY;
    }

    @Override
    public int getSelectionStart() {
        return Math.min(field.anchor(), field.caret());
    }

    @Override
    public int getSelectionEnd() {
        return Math.max(field.anchor(), field.caret());
    }

    @Override
    public @Nullable String getSelectedText() {
        return field.anchor() == field.caret() ? null : field.text().substring(getSelectionStart(), getSelectionEnd());
    }

    @Override
    public @Nullable String getTextRange(int start, int end) {
        return start >= 0 && start <= end && end <= getCharCount()
                ? field.text().substring(start, end)
                : null;
    }

    @Override
    public void selectText(int start, int end) {
        field.select(start, end);
    }

    @Override
    public void replaceText(int start, int end, String replacement) {
        field.select(start, end);
        field.replaceSelection(replacement);
    }

    @Override
    public void setTextContents(String contents) {
        replaceText(0, getCharCount(), contents);
    }

    @Override
    public void insertTextAtIndex(int index, String inserted) {
        replaceText(index, index, inserted);
    }

    @Override
    public void delete(int start, int end) {
        replaceText(start, end, "");
    }

    @Override
    public void cut(int start, int end) {
        String text = getTextRange(start, end);
        if (text != null && !field.isSecure() && new SystemClipboard().write(text)) {
            delete(start, end);
        }
    }

    @Override
    public void paste(int index) {
        insertTextAtIndex(index, new SystemClipboard().read());
    }

    /** The text is plain, and its style is the script's. */
    @Override
    public void setAttributes(int start, int end, AttributeSet attributes) {}

    /** The character, word or sentence that is some steps from the one at an index. */
    private @Nullable String piece(int part, int index, int steps) {
        String text = field.text();
        if (index < 0 || index >= text.length()) {
            return null;
        }
        BreakIterator breaks = switch (part) {
            case WORD -> BreakIterator.getWordInstance();
            case SENTENCE -> BreakIterator.getSentenceInstance();
            default -> BreakIterator.getCharacterInstance();
        };
        breaks.setText(text);
        breaks.following(index);
        int start = breaks.next(steps - 1);
        int end = breaks.next();
        return start == BreakIterator.DONE || end == BreakIterator.DONE ? null : text.substring(start, end);
    }
}
