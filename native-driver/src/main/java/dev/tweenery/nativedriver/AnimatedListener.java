package dev.tweenery.nativedriver;

import java.util.List;

/**
 * Hears what flows back to the script. It is called on the frame thread, and never in the middle of a batch. What it
 * throws goes to the animator's error handler.
 */
@FunctionalInterface
public interface AnimatedListener {
    /** An operation was refused, or a batch was left unfinished. */
    void fault(Fault fault);

    /** An animation ended, whether the script or a tracking node started it. The value excludes the offset. */
    default void animationEnded(int id, boolean finished, double value, double offset) {}

    /** An update reached a node that the script listens to. The value excludes the offset. */
    default void valueUpdated(int tag, double value, double offset) {}

    /** Answers {@code getValue} with value plus offset. Answers come in the order of the questions. */
    default void valueRead(int tag, double value) {}

    /** A scroll with mapped values ended. The tags are the view's, and those of the values' children. */
    default void userDrivenAnimationEnded(List<Integer> tags) {}
}
