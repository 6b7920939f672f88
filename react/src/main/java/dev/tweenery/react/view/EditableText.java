package dev.tweenery.react.view;

import dev.tweenery.geometry.Rect;

/**
 * A {@code TextInput} as input methods and screen readers need it. Indices count UTF-16 units, and points are in the
 * view's own coordinates. The script hears of changes as it does of the user's.
 */
public interface EditableText {
    /** Its text. If it is secure, that is all bullets. */
    String text();

    /** Whether it holds a password. */
    boolean isSecure();

    /** Whether the user can change it. */
    boolean isEditable();

    /** Whether it can have more than one line. */
    boolean isMultiline();

    /** The end of the selection that stays when it is extended. */
    int anchor();

    /** The end of the selection that moves. */
    int caret();

    /** Selects, keeping any text that is being composed as it stands. */
    void select(int anchor, int caret);

    /** Puts text in place of the selection, as pasting does. */
    void replaceSelection(String text);

    /**
     * Shows an input method's unfinished text, underlined, in place of the last. Typed text replaces it.
     *
     * @param text empty to take it away
     * @param caret counted from its start
     */
    void compose(String text, int caret);

    /** Where the unfinished text starts, or the selection if there is none. */
    int composedStart();

    /** Where the unfinished text ends, which is where it starts if there is none. */
    int composedEnd();

    /** The box of the character at an index. At the end of a line it has no width. */
    Rect bounds(int index);

    /** The index of the character that is nearest to a point. */
    int indexAt(double x, double y);
}
