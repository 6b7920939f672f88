package dev.tweenery.react.tree;

import dev.tweenery.react.keyboard.KeyPress;

/**
 * The content of a view that is typed into. Such a view is focusable, a press on it gives the root the focus, and while
 * it has the focus it is offered each key before anything else.
 */
public interface KeyTarget {
    /**
     * A key went down or repeated. One that {@linkplain KeyPress#isTyping types} counts as used whatever the answer, and
     * its character follows in {@link #type}.
     *
     * @return whether it was used; if not, it may move the focus, go back or reach the game
     */
    boolean keyDown(KeyPress key);

    /** Text was typed. Says whether it was used. */
    boolean type(String text);

    /** The view has gained or lost the focus. It may have left the tree already. */
    void focusChanged(boolean focused);
}
