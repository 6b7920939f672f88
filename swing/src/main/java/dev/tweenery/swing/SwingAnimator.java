package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.check.CheckReturnValue;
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
 * <p>What a component's animator starts waits for the component to be shown, and sleeps while it is out of its window.
 * There is nothing to close. Disposing of a window ends its runs at their resting values.
 */
public final class SwingAnimator {
    private SwingAnimator() {}

    /**
     * The animator of a window or a component. A component's goes from window to window with it, and has the settings
     * and the scheduler of the one that it is in.
     */
    public static Animator of(Component component) {
        checkThread();
        return ComponentScope.animatorOf(Objects.requireNonNull(component, "component"));
    }

    /** Begins a move of a numeric property, as in {@code animate(card, OPACITY).to(0, motion)}. */
    @CheckReturnValue
    public static <T extends Component> DoubleMove<Playback> animate(T component, DoubleProperty<? super T> property) {
        return of(component).animate(component, property);
    }

    /** Begins a move of a property of several components, such as a colour or a point. */
    @CheckReturnValue
    public static <T extends Component, V> Move<V, Playback> animate(T component, Property<? super T, V> property) {
        return of(component).animate(component, property);
    }

    /**
     * A number for a component to paint with. The component is repainted whenever the number changes, and the number's
     * run sleeps and ends as the component's own do.
     */
    public static AnimatedDouble value(Component component, double initial) {
        AnimatedDouble value = of(component).value(initial);
        value.onChange(component::repaint);
        return value;
    }

    /** Turns reduced motion on or off for the application, in place of the system's setting. A window may have its own. */
    public static void setReducedMotion(boolean reduced) {
        checkThread();
        ComponentScope.ENGINE.setReducedMotion(reduced);
    }

    /**
     * Makes a window take its frames from a source of your own, such as a test's manual clock. Any other component
     * must have no parent; it is given one that counts as showing, so that it can be laid out and painted with no display.
     */
    public static void drive(Container root, FrameSource frames) {
        checkThread();
        Objects.requireNonNull(frames, "frames");
        if (root instanceof Window) {
            WindowClock.on(root).clock().drive(frames);
        } else if (root.getParent() instanceof Offscreen offscreen) {
            WindowClock.on(offscreen).clock().drive(frames);
        } else if (root.getParent() == null) {
            Offscreen offscreen = new Offscreen();
            WindowClock.on(offscreen).clock().drive(frames);
            offscreen.add(root);
            offscreen.addNotify();
        } else {
            throw new IllegalArgumentException("root must be a window or have no parent, but it is inside a "
                    + root.getParent().getClass().getName());
        }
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
