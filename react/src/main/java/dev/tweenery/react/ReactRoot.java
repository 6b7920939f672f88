package dev.tweenery.react;

import dev.tweenery.Animator;
import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.FocusHost;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.view.View;
import java.net.URI;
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

    /** Gives a URL to the script's {@code Linking} listeners. One to start on is {@link RootBuilder#initialUrl}. */
    void sendUrl(URI url);

    /**
     * Sends an event to the script's {@code useHostEvent} listeners. Unlike props, every one arrives, and in order.
     *
     * @return false if it was refused, because the root is closed or {@link EventChannel#CAPACITY} events are waiting
     */
    boolean send(String name, @Nullable Object payload);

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

    /**
     * The pointer went down at a time that the host knows. Only the differences between the times of one touch matter,
     * so they may be on any clock. Give all its steps a time, or none.
     */
    boolean pointerDown(double x, double y, long nanos);

    /** The pointer moved while it was down, at a time on the clock of {@link #pointerDown(double, double, long)}. */
    boolean pointerMove(double x, double y, long nanos);

    /** The pointer went up, at a time on the clock of {@link #pointerDown(double, double, long)}. */
    boolean pointerUp(double x, double y, long nanos);

    /**
     * The right button was pressed.
     *
     * @return whether a view there has an {@code onContextMenu} handler; if not, it is the host's
     */
    boolean contextMenu(double x, double y);

    /** Whether the present touch has become a drag of the root's, which a scroll pane around it should leave alone. */
    boolean claimsPointer();

    /** Abandons any touch and ends any hover, as when the window loses the pointer. */
    void pointerCancel();

    /**
     * Scrolls what is under a point by a distance, as a trackpad does. A positive one brings into view what is below or to
     * the right. Calls less than 300 ms apart are one gesture, which stays with the scroll view that it first moved.
     *
     * @return whether the gesture is the root's; if not, nothing has room to scroll, and the host may use it
     */
    default boolean wheel(double x, double y, double deltaX, double deltaY) {
        return wheel(x, y, deltaX, deltaY, false);
    }

    /**
     * As {@link #wheel(double, double, double, double)}, for either kind of device.
     *
     * @param notches whether a wheel has clicked round, so that each call may turn a page, and not only each swipe
     */
    boolean wheel(double x, double y, double deltaX, double deltaY, boolean notches);

    /**
     * As {@link #wheel(double, double, double, double, boolean)}, for events that may have waited in a queue.
     *
     * @param millis when it happened, on any one clock
     */
    boolean wheel(double x, double y, double deltaX, double deltaY, boolean notches, long millis);

    /**
     * Gives the root the keyboard, until {@link #blur}. The focus goes back to the view that last had it. If none has,
     * the first Tab or arrow picks one.
     */
    void focus();

    /**
     * Gives the root the keyboard as Tab does from outside: at its first view, as soon as there is one, or at its last
     * for {@code PREVIOUS}.
     */
    void focus(FocusDirection from);

    /** Takes the keyboard from the root, whether it was given or the script took it. */
    void blur();

    /** Whether the root takes keys: after {@link #focus}, or while the script or a text field has taken the focus. */
    boolean hasFocus();

    /** The view that has the focus, or null. */
    @Nullable
    View focusedView();

    /**
     * Moves the focus as an arrow key or Tab does, for a gamepad. It does nothing unless the root {@link #hasFocus}.
     *
     * @return whether the focus moved or something scrolled
     */
    boolean moveFocus(FocusDirection direction);

    /**
     * A key went down. Until {@link #keyUp}, further calls are repeats, and get the same answer.
     *
     * @return whether the root uses it; if not, it is the host's
     */
    boolean keyDown(KeyPress key);

    /**
     * A key went up.
     *
     * @return whether the root used its press, wherever the focus has gone since
     */
    boolean keyUp(KeyPress key);

    /** Lets go of all keys and presses nothing, as when the window loses the keyboard. */
    void keyCancel();

    /**
     * Text was typed. A host reports a letter with {@link #keyDown} and then with this.
     *
     * @return whether a text field took it
     */
    boolean type(String text);

    /**
     * Goes back as Escape does, for a gamepad's B button, whether or not the root has the focus. The top {@code Modal}
     * is asked to close, or else the listeners of {@code BackHandler} are called.
     *
     * @return whether there was either
     */
    boolean back();

    /**
     * Does what a screen reader asks of a view: {@code "focus"}, or one of the actions of its {@link View#semantics}.
     *
     * @return false if it has no such action, is disabled, or is behind a modal view
     */
    boolean perform(View view, String action);

    /** Ties the root's focus to a toolkit's. A panel or an actor does this for its own root. */
    void setFocusHost(FocusHost host);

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
