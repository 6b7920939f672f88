package dev.tweenery.react.keyboard;

/** Keeps a toolkit's own keyboard focus in step with a root's. It is called on the animator's thread. */
public interface FocusHost {
    /** The root has gained or lost the focus, or another of its views has it. */
    void focusChanged();

    /**
     * Offers the toolkit the focus, because Tab has run off an end of the root.
     *
     * @return whether it has somewhere to put it; if not, the focus goes round to the root's other end
     */
    default boolean passOn(boolean forward) {
        return false;
    }

    /**
     * Whether keys can arrive now, which they cannot while another window is in front. A caret shows only then, and
     * follows a change in the next frame.
     */
    default boolean isActive() {
        return true;
    }
}
