package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.timeline.Timeline;
import javafx.application.Platform;
import javafx.beans.value.WritableNumberValue;
import javafx.beans.value.WritableObjectValue;
import javafx.beans.value.WritableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Window;

/**
 * Gives each window its {@link Animator}, and starts runs on nodes and properties. Call it on the JavaFX application
 * thread.
 */
public final class FxAnimator {
    private FxAnimator() {}

    /** The animator of a window. It follows the system's reduced-motion setting from JavaFX 24 on. */
    public static Animator of(Window window) {
        checkThread();
        return WindowTie.of(window).animator();
    }

    /**
     * The animator of a node's window. A node that has no window yet gets one that later runs with the window's own, the
     * two taking over from each other.
     */
    public static Animator of(Node node) {
        checkThread();
        return NodeTie.of(node).current();
    }

    /**
     * An animator that goes where a node goes, and counts as hidden while that has no window. It suits a control's own
     * values and controllers, which would otherwise run on after the control is removed.
     */
    public static Animator ownedBy(Node node) {
        checkThread();
        return NodeTie.of(node).guest().animator();
    }

    /** A number that belongs to a node, on the animator that it {@linkplain #ownedBy owns}. */
    public static AnimatedDouble value(Node node, double initial) {
        return ownedBy(node).value(initial);
    }

    /** Makes a window take its frames from a source of your own, such as a test's. Call this before its first use. */
    public static void drive(Window window, FrameSource frames) {
        checkThread();
        WindowTie.install(window, frames);
    }

    /** Begins a move of a node's number, as in {@code animate(card, TRANSLATE_X).to(240, motion)}. */
    public static <T extends Node> DoubleMove<Playback> animate(T node, DoubleProperty<? super T> property) {
        return of(node).animate(node, property);
    }

    /** Begins a move of a node's colour or other property of several components. */
    public static <T extends Node, V> Move<V, Playback> animate(T node, Property<? super T, V> property) {
        return of(node).animate(node, property);
    }

    /** Begins a move of any numeric property of a node, scene or window. Whole numbers are rounded as they are written. */
    public static DoubleMove<Playback> animate(WritableNumberValue property) {
        return move(ofBean(property), property);
    }

    /** Begins a move of any colour or paint property of a node or scene. */
    public static Move<Color, Playback> animate(WritableObjectValue<? super Color> property) {
        return ofBean(property).animate(Writables.target(property), Writables.color(property));
    }

    /** Begins a move of any property of a node, scene or window, given the converter for its type. */
    public static <V> Move<V, Playback> animate(WritableValue<V> property, Converter<V> converter) {
        return ofBean(property).animate(Writables.target(property), Writables.value(property, converter));
    }

    /** Begins a move of a numeric property that goes with a node, such as its effect's or its model's. */
    public static DoubleMove<Playback> animate(Node owner, WritableNumberValue property) {
        return move(ofOwner(owner, property), property);
    }

    /** Begins a move of a colour or paint property that goes with a node. */
    public static Move<Color, Playback> animate(Node owner, WritableObjectValue<? super Color> property) {
        return ofOwner(owner, property).animate(Writables.target(property), Writables.color(property));
    }

    /** Begins a move of any property that goes with a node, given the converter for its type. */
    public static <V> Move<V, Playback> animate(Node owner, WritableValue<V> property, Converter<V> converter) {
        return ofOwner(owner, property).animate(Writables.target(property), Writables.value(property, converter));
    }

    /** Begins a timeline's move of any numeric property. */
    public static DoubleMove<Timeline> timeline(WritableNumberValue property) {
        return Timeline.animate(Writables.target(property), Writables.number(property));
    }

    /** Begins a timeline's move of any colour or paint property. */
    public static Move<Color, Timeline> timeline(WritableObjectValue<? super Color> property) {
        return Timeline.animate(Writables.target(property), Writables.color(property));
    }

    private static DoubleMove<Playback> move(Animator animator, WritableNumberValue writable) {
        return animator.animate(Writables.target(writable), Writables.number(writable));
    }

    private static Animator ofBean(WritableValue<?> property) {
        Object bean = Writables.bean(property);
        if (bean instanceof Node node) {
            return ofOwner(node, property);
        }
        if (bean instanceof Scene scene) {
            return of(scene.getRoot());
        }
        if (bean instanceof Window window) {
            return of(window);
        }
        throw new IllegalArgumentException(Writables.name(property)
                + " belongs to no node, so it has no window; name a node that it goes with: animate(node, property)");
    }

    private static Animator ofOwner(Node owner, WritableValue<?> property) {
        Animator animator = of(owner);
        Window window = NodeTie.windowOf(owner);
        Object target = Writables.target(property);
        if (window != null && !(target instanceof Node)) {
            WindowTie.of(window).own(target, owner);
        }
        return animator;
    }

    private static void checkThread() {
        if (!Platform.isFxApplicationThread()) {
            throw new IllegalStateException("animators belong to the JavaFX application thread, but this is \""
                    + Thread.currentThread().getName() + "\"; hand the work over with Platform.runLater()");
        }
    }
}
