package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Window;
import java.util.Objects;

/**
 * Gives each component its animator. Call these methods on the event thread.
 *
 * <p>The components of a window share one animator. It asks for no frames while the window is hidden or minimised,
 * except to end finite runs. Disposing of the window ends all runs, and the animator works again if the window is shown
 * again. Endless runs on a component that has been taken out of the window end too.
 */
public final class SwingAnimator {
    private SwingAnimator() {}

    /**
     * The animator for a component, which stays the same for life, in whichever window.
     *
     * <p>A component that is in no window yet gets a new one, which it shares with the components around and inside
     * it. That one waits for them to be put in a window, and then follows its frames, reduced motion and time dilation. Runs take over from each other whichever of a window's animators they are on.
     */
    public static Animator of(Component component) {
        return hostOf(component).animator;
    }

    /** Begins a move of a numeric property, as in {@code animate(card, OPACITY).to(0, motion)}. */
    public static <T extends Component> DoubleMove<Playback> animate(T component, DoubleProperty<? super T> property) {
        return of(component).animate(component, property);
    }

    /** Begins a move of a property of several components, such as a colour or a point. */
    public static <T extends Component, V> Move<V, Playback> animate(T component, Property<? super T, V> property) {
        return of(component).animate(component, property);
    }

    /**
     * A number for a component to paint with. The component is repainted whenever the number changes, and the number's
     * run ends as the component's own do.
     */
    public static AnimatedDouble value(Component component, double initial) {
        AnimatedDouble value = hostOf(component).valueOwnedBy(component, initial);
        value.onChange(component::repaint);
        return value;
    }

    /**
     * Makes a window take its frames from a source of your own, such as a test's manual clock. Any other component
     * must have no parent; it is given one that counts as showing, so that it can be laid out and painted with no display.
     */
    public static void drive(Container root, FrameSource frames) {
        checkThread();
        Objects.requireNonNull(frames, "frames");
        if (root instanceof Window) {
            Stage.on(root).drive(frames);
        } else if (root.getParent() instanceof Offscreen offscreen) {
            Stage.on(offscreen).drive(frames);
        } else if (root.getParent() == null) {
            Offscreen offscreen = new Offscreen();
            Stage.on(offscreen).drive(frames);
            offscreen.add(root);
            offscreen.addNotify();
        } else {
            throw new IllegalArgumentException("root must be a window or have no parent, but it is inside a "
                    + root.getParent().getClass().getName());
        }
    }

    private static Host hostOf(Component component) {
        checkThread();
        return Member.hostOf(Objects.requireNonNull(component, "component"));
    }

    static void checkThread() {
        if (!EventQueue.isDispatchThread()) {
            throw new IllegalStateException("Swing is animated on the event thread, but this is \""
                    + Thread.currentThread().getName() + "\"; hand the work over with EventQueue.invokeLater()");
        }
    }

    /** Programs often show and fill their windows from the main thread, and AWT tells listeners on that thread. */
    static void onEventThread(Runnable task) {
        if (EventQueue.isDispatchThread()) {
            task.run();
        } else {
            EventQueue.invokeLater(task);
        }
    }

    /** Stands in for a window. AWT expects whatever listens for events to have a parent. */
    private static final class Offscreen extends Container {
        Offscreen() {
            setSize(Short.MAX_VALUE, Short.MAX_VALUE);
        }
    }
}
