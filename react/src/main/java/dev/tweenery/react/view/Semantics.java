package dev.tweenery.react.view;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a view's accessibility props tell a screen reader. A text that is not given is empty.
 *
 * @param role its {@code role} or {@code accessibilityRole}
 * @param label what to call it, in place of the text within it
 * @param hint what using it does
 * @param isWhole whether it is read as one thing with all the text within it, as a button is
 * @param states those that hold
 * @param value its value in words
 * @param range its value as a number, if it has one
 * @param actions the names that {@link dev.tweenery.react.ReactRoot#perform} takes for it
 */
public record Semantics(
        String role,
        String label,
        String hint,
        boolean isWhole,
        Set<State> states,
        String value,
        @Nullable Range range,
        List<String> actions) {
    /** Something that can hold for a view. */
    public enum State {
        /** It can have the focus. */
        FOCUSABLE,
        /** It cannot be used. */
        DISABLED,
        /** It is on. */
        CHECKED,
        /** It is partly on. */
        MIXED,
        /** It is the chosen one of several. */
        SELECTED,
        /** It is open. */
        EXPANDED,
        /** It can be opened. */
        COLLAPSED,
        /** It is being updated. */
        BUSY,
        /** What is outside it is not to be read. */
        MODAL,
        /** Neither it nor anything within it is to be read. */
        HIDDEN
    }

    /**
     * A number between two others.
     *
     * @param min the least that it can be
     * @param max the most that it can be
     * @param now what it is
     */
    public record Range(double min, double max, double now) {}

    /** Copies the collections. */
    public Semantics {
        states = Set.copyOf(states);
        actions = List.copyOf(actions);
    }
}
