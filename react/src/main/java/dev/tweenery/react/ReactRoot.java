package dev.tweenery.react;

import dev.tweenery.Animator;
import dev.tweenery.react.view.View;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A running React Native component. Its script has a thread of its own; this object, its views and all its callbacks
 * belong to the animator's thread, which never waits for the script outside {@link #settle}.
 *
 * <p>Data that crosses to or from the script is copied, and consists of null, booleans, numbers (which come back as
 * {@link Double}), strings, lists, and maps with string keys. Coordinates are points from the root's top left corner.
 */
public interface ReactRoot extends AutoCloseable {
    /** Begins to describe a root. */
    static RootBuilder builder(Animator animator, ScriptSource source) {
        return new RootBuilder(animator, source);
    }

    /** The top of the tree to paint. It is always the same object, and has no children before the first render. */
    View view();

    /** Whether the script's first render, or its failure, has arrived since the start or the last reload. */
    boolean isLoaded();

    /** Sets the size in points, which is the script's window, and how many pixels a point has. */
    void resize(double width, double height, double pixelRatio);

    /** Renders the component with other props. */
    void setProps(Map<String, ?> props);

    /**
     * The pointer went down.
     *
     * @return whether it is on a view that handles touches, scrolls or has a background; if not, it is the host's
     */
    boolean pointerDown(double x, double y);

    /**
     * The pointer moved, whether it is down or not.
     *
     * @return whether the root is using it
     */
    boolean pointerMove(double x, double y);

    /**
     * The pointer went up.
     *
     * @return whether the root was using it
     */
    boolean pointerUp(double x, double y);

    /** Abandons any touch and ends any hover, as when the window loses the pointer. */
    void pointerCancel();

    /**
     * Scrolls what is under a point by a distance. A positive one brings later content into view.
     *
     * @return whether anything scrolled
     */
    boolean wheel(double x, double y, double deltaX, double deltaY);

    /** The view that a touch at a point would land on, or null. */
    @Nullable
    View viewAt(double x, double y);

    /**
     * On a {@linkplain RootBuilder#virtualClock virtual clock}, waits until the script has done all that is due at the
     * last frame's time, and mounts it. Show a time with {@code do { frames.stepTo(time); } while (root.settle());}.
     * A script that keeps answering itself is put off to the next time, so that loop always ends.
     *
     * @return whether anything arrived, so that the frame has to run again
     * @throws IllegalStateException if the clock is not virtual
     */
    boolean settle();

    /**
     * Whether the script has nothing to do, and no timer or frame callback waiting. All is at rest when this is true and
     * the animator asks for no frame.
     */
    boolean isIdle();

    /** Starts the script afresh from its files. The old views stay until the new ones arrive. */
    void reload();

    /** The files that the script has read or looked for in vain, for reloading when one of them changes. */
    Set<Path> files();

    /** Stops the script, whatever it is doing, and frees the views. Its thread ends soon after. */
    @Override
    void close();
}
