package dev.tweenery.react.swing;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.view.EditableText;
import dev.tweenery.react.view.View;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputMethodEvent;
import java.awt.event.InputMethodListener;
import java.awt.font.TextHitInfo;
import java.awt.im.InputContext;
import java.awt.im.InputMethodRequests;
import java.text.AttributedCharacterIterator;
import java.text.AttributedCharacterIterator.Attribute;
import java.text.AttributedString;
import java.text.CharacterIterator;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Joins the system's input methods to the focused {@code TextInput}. They are off at all other times, so that they keep
 * no key from the views, and as in Swing's own fields they are off for a password.
 */
final class InputMethods implements InputMethodListener, InputMethodRequests {
    private record Target(ReactRoot root, View view, EditableText field) {}

    private final JComponent panel;
    private final Supplier<Optional<ReactRoot>> root;
    private boolean enabled;
    private String composed = "";
    /** Composed text that a field has kept by itself, and that the input method may still commit. */
    private String kept = "";

    InputMethods(JComponent panel, Supplier<Optional<ReactRoot>> root) {
        this.panel = panel;
        this.root = root;
        panel.addInputMethodListener(this);
        panel.enableInputMethods(false);
    }

    /** Follows the focus, and a click that has ended a composition. */
    void update() {
        Target target = target();
        if (!composed.isEmpty() && (target == null || target.field.composedStart() == target.field.composedEnd())) {
            kept = composed;
            composed = "";
            InputContext context = panel.getInputContext();
            if (context != null) {
                context.endComposition();
            }
        }
        if (enabled != (target != null)) {
            enabled = target != null;
            panel.enableInputMethods(enabled);
        }
    }

    @Override
    public void inputMethodTextChanged(InputMethodEvent event) {
        // Or AWT would type the committed text as well.
        event.consume();
        String text = plain(event.getText());
        String committed = text.substring(0, event.getCommittedCharacterCount());
        boolean repeated = committed.equals(kept);
        kept = text.isEmpty() ? kept : "";
        composed = "";
        Target target = target();
        if (target != null && !repeated) {
            target.root.type(committed);
        }
        compose(text.substring(committed.length()), event.getCaret());
    }

    @Override
    public void caretPositionChanged(InputMethodEvent event) {
        event.consume();
        compose(composed, event.getCaret());
    }

    @Override
    public Rectangle getTextLocation(@Nullable TextHitInfo offset) {
        Target target = target();
        Rectangle place = new Rectangle();
        if (target != null) {
            EditableText field = target.field;
            int index = offset == null ? field.caret() : field.composedStart() + offset.getInsertionIndex();
            place = FieldGeometry.inPanel(target.view, field.bounds(index));
            place.width = 0;
        }
        Point corner = place.getLocation();
        SwingUtilities.convertPointToScreen(corner, panel);
        place.setLocation(corner);
        return place;
    }

    @Override
    public @Nullable TextHitInfo getLocationOffset(int x, int y) {
        Target target = target();
        if (target == null) {
            return null;
        }
        Point point = new Point(x, y);
        SwingUtilities.convertPointFromScreen(point, panel);
        int index = FieldGeometry.indexAt(target.view, target.field, point);
        int start = target.field.composedStart();
        return index >= start && index < target.field.composedEnd() ? TextHitInfo.leading(index - start) : null;
    }

    @Override
    public int getInsertPositionOffset() {
        Target target = target();
        return target == null ? 0 : target.field.composedStart();
    }

    @Override
    public AttributedCharacterIterator getCommittedText(int start, int end, Attribute @Nullable [] attributes) {
        String text = committed();
        return new AttributedString(text.substring(Math.min(start, text.length()), Math.min(end, text.length())))
                .getIterator();
    }

    @Override
    public int getCommittedTextLength() {
        return committed().length();
    }

    /** Null says that committed text cannot be taken back. */
    @Override
    public @Nullable AttributedCharacterIterator cancelLatestCommittedText(Attribute @Nullable [] attributes) {
        return null;
    }

    @Override
    public AttributedCharacterIterator getSelectedText(Attribute @Nullable [] attributes) {
        Target target = target();
        int anchor = target == null ? 0 : target.field.anchor();
        int caret = target == null ? 0 : target.field.caret();
        return getCommittedText(Math.min(anchor, caret), Math.max(anchor, caret), attributes);
    }

    private void compose(String text, @Nullable TextHitInfo caret) {
        Target target = target();
        if (target != null) {
            composed = text;
            target.field.compose(text, caret == null ? text.length() : caret.getInsertionIndex());
        }
    }

    private String committed() {
        Target target = target();
        if (target == null) {
            return "";
        }
        String text = target.field.text();
        return text.substring(0, target.field.composedStart()) + text.substring(target.field.composedEnd());
    }

    private @Nullable Target target() {
        ReactRoot running = root.get().orElse(null);
        View view = running == null ? null : running.focusedView();
        EditableText field = view == null ? null : view.editableText();
        return running != null && view != null && field != null && field.isEditable() && !field.isSecure()
                ? new Target(running, view, field)
                : null;
    }

    private static String plain(@Nullable CharacterIterator characters) {
        StringBuilder text = new StringBuilder();
        if (characters != null) {
            for (char next = characters.first(); next != CharacterIterator.DONE; next = characters.next()) {
                text.append(next);
            }
        }
        return text.toString();
    }
}
