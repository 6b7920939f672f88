package dev.tweenery.transition;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Motion;
import java.time.Duration;

/**
 * A sheet, a drawer or a dialog inside a window, over a scrim. While it is open it holds the focus, and what lies behind
 * takes no keys or clicks. Once it has closed nothing of it is in the window, so there is nothing to dispose of.
 *
 * <p>Each toolkit's module makes them. They belong to its thread.
 */
public interface Modal {
    /** The motion that is used where none is given. */
    Motion DEFAULT_MOTION = Motion.spring(Duration.ofMillis(280), 0);

    /** Brings it in, or turns it back if it is leaving. This returns at once. */
    void open();

    /** Sends it out. The focus goes back at once, and its content takes no more input. */
    void close();

    /** Whether it is open or on its way in. */
    boolean isOpen();

    /** How far in it is, from 0 to 1, whether a motion or the pointer is moving it. */
    NumberNode progress();

    /** Sets whether Escape, a click on the scrim and a drag close it, as they do at first. */
    void setDismissible(boolean dismissible);

    /** Calls back each time that it has left the window, whatever closed it. */
    Subscription onClosed(Runnable listener);
}
