package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.timeline.Timeline;
import javafx.beans.value.WritableNumberValue;
import javafx.beans.value.WritableObjectValue;
import javafx.beans.value.WritableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Window;

/**
 * Gives each window and node its {@link Animator}, and starts runs on nodes and properties. Call it on the JavaFX application
 * thread.
 */
public final class FxAnimator {
    private FxAnimator() {}

    /** The animator of a window. It inherits its settings from the window's owner, or else from the application. */
    public static Animator of(Window window) {
        FxEngine.get();
        return WindowTracker.of(window).animator();
    }

    /**
     * The animator of a node. What it starts goes from window to window with the node, waits until the node is first seen,
     * and sleeps while the node is removed. Its settings and its scheduler are those of the node's window.
     */
    public static Animator of(Node node) {
        FxEngine.get();
        return NodeTracker.of(node).animator();
    }

    /** The animator for a control's own values and controllers, which is the one that {@link #of(Node)} gives. */
    public static Animator ownedBy(Node node) {
        return of(node);
    }

    /** A number that belongs to a node. It can be combined with those of any other node or window. */
    public static AnimatedDouble value(Node node, double initial) {
        return of(node).value(initial);
    }

    /**
     * Turns reduced motion on or off for every window that has no setting of its own or of its owner's. Until this is
     * called, they follow the system's setting, which JavaFX offers from 24 on.
     */
    public static void setReducedMotion(boolean reduced) {
        FxEngine.get().setReducedMotion(reduced);
    }

    /** Makes a window take its frames from a source of your own, such as a test's, from now on. */
    public static void drive(Window window, FrameSource frames) {
        FxEngine.get();
        WindowTracker.of(window).drive(frames);
    }

    /** Begins a move of a node's number, as in {@code animate(card, TRANSLATE_X).to(240, motion)}. */
    @CheckReturnValue
    public static <T extends Node> DoubleMove<Playback> animate(T node, DoubleProperty<? super T> property) {
        return of(node).animate(node, property);
    }

    /** Begins a move of a node's colour or other property of several components. */
    @CheckReturnValue
    public static <T extends Node, V> Move<V, Playback> animate(T node, Property<? super T, V> property) {
        return of(node).animate(node, property);
    }

    /** Begins a move of any numeric property of a node, scene or window. Whole numbers are rounded as they are written. */
    @CheckReturnValue
    public static DoubleMove<Playback> animate(WritableNumberValue property) {
        return move(ofBean(property), property);
    }

    /** Begins a move of any colour or paint property of a node or scene. */
    @CheckReturnValue
    public static Move<Color, Playback> animate(WritableObjectValue<? super Color> property) {
        return ofBean(property).animate(Writables.target(property), Writables.color(property));
    }

    /** Begins a move of any property of a node, scene or window, given the converter for its type. */
    @CheckReturnValue
    public static <V> Move<V, Playback> animate(WritableValue<V> property, Converter<V> converter) {
        return ofBean(property).animate(Writables.target(property), Writables.value(property, converter));
    }

    /** Begins a move of a numeric property that goes with a node, such as its effect's or its model's. */
    @CheckReturnValue
    public static DoubleMove<Playback> animate(Node owner, WritableNumberValue property) {
        return move(of(owner), property);
    }

    /** Begins a move of a colour or paint property that goes with a node. */
    @CheckReturnValue
    public static Move<Color, Playback> animate(Node owner, WritableObjectValue<? super Color> property) {
        return of(owner).animate(Writables.target(property), Writables.color(property));
    }

    /** Begins a move of any property that goes with a node, given the converter for its type. */
    @CheckReturnValue
    public static <V> Move<V, Playback> animate(Node owner, WritableValue<V> property, Converter<V> converter) {
        return of(owner).animate(Writables.target(property), Writables.value(property, converter));
    }

    /** Begins a timeline's move of any numeric property. */
    @CheckReturnValue
    public static DoubleMove<Timeline> timeline(WritableNumberValue property) {
        return Timeline.animate(Writables.target(property), Writables.number(property));
    }

    /** Begins a timeline's move of any colour or paint property. */
    @CheckReturnValue
    public static Move<Color, Timeline> timeline(WritableObjectValue<? super Color> property) {
        return Timeline.animate(Writables.target(property), Writables.color(property));
    }

    private static DoubleMove<Playback> move(Animator animator, WritableNumberValue writable) {
        return animator.animate(Writables.target(writable), Writables.number(writable));
    }

    private static Animator ofBean(WritableValue<?> property) {
        Object bean = Writables.bean(property);
        if (bean instanceof Node node) {
            return of(node);
        }
        if (bean instanceof Scene scene) {
            return scene.getWindow() == null ? of(scene.getRoot()) : of(scene.getWindow());
        }
        if (bean instanceof Window window) {
            return of(window);
        }
        throw new IllegalArgumentException(Writables.name(property)
                + " belongs to no node, so it has no window; name a node that it goes with: animate(node, property)");
    }
}
