package dev.tweenery;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.engine.Engine;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerCallback;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.Graph;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.graph.node.Nodes;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.motion.move.VectorMove;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import dev.tweenery.timeline.schedule.Player;

/**
 * Animates values and properties. An application takes one for a window or a view from its toolkit's module; tests and
 * game loops make one on a {@link dev.tweenery.frame.ManualFrameSource}.
 *
 * <p>What a view's animator starts sleeps and ends with that view. Its settings and its scheduler are its window's.
 *
 * <p>It belongs to one thread, as do its values, nodes and playbacks. Other threads go through {@link #post}.
 */
public sealed class Animator implements TickerProvider, AutoCloseable permits HostAnimator {
    private final Scope scope;

    /** Creates an animator that shares nothing with any other. Call this on the source's thread. */
    public Animator(FrameSource frames) {
        this(Engine.standAlone(frames).scope());
    }

    /** Creates the animator of a scope. */
    protected Animator(Scope scope) {
        this.scope = scope;
    }

    /** The scope of any animator, for the one subclass to hand on. */
    protected static Scope scopeBehind(Animator animator) {
        return animator.scope;
    }

    /** A number that stands by itself, to animate, read, and derive other values from. */
    public AnimatedDouble value(double initial) {
        return new Nodes(scope).value(initial);
    }

    /** As {@link #value(double)}, for any kind of number, such as Kotlin's {@code Int}. */
    public AnimatedDouble value(Number initial) {
        return value(initial.doubleValue());
    }

    /** Begins a move of a numeric property, as in {@code animate(card, X).to(240, motion)}. */
    @CheckReturnValue
    public <T> DoubleMove<Playback> animate(T target, DoubleProperty<? super T> property) {
        return NumberMove.of(scope.runs(), target, property);
    }

    /** Begins a move of a property of several components, such as a colour or a point. */
    @CheckReturnValue
    public <T, V> Move<V, Playback> animate(T target, Property<? super T, V> property) {
        return VectorMove.of(scope.runs(), target, property);
    }

    /** Plays a timeline once, from the values that its properties have now. */
    public Playback play(Timeline timeline) {
        return player(timeline).play();
    }

    /** A playhead on a timeline, for reversing it after it has ended, or for scrubbing it. It starts stopped. */
    public TimelinePlayer player(Timeline timeline) {
        return new Player(scope, timeline);
    }

    /** A numeric property's velocity per second in the last frame, or zero if nothing is animating it. */
    public <T> double velocity(T target, DoubleProperty<? super T> property) {
        return scope.runs().originOf(target, property).velocity(0);
    }

    /** Cancels the runs on a property and on those that {@linkplain Property#covering overlap} it, where they stand. */
    public <T> void cancel(T target, Property<? super T, ?> property) {
        scope.runs().stop(target, property, EndReason.CANCELLED);
    }

    /**
     * A numeric property as a node, which follows it in the same frame whichever run, timeline, drag or binding moves
     * it. A call of the object's own setter is noticed when the node is next read. The node does not keep the object.
     */
    public <T> NumberNode node(T target, DoubleProperty<? super T> property) {
        return new Nodes(scope).property(target, property);
    }

    /** Makes nodes that bring in a controller, or that put several nodes together. */
    public Graph graph() {
        return new Nodes(scope);
    }

    /** The scheduler, for frame callbacks, slow motion and the error handler. */
    public FrameScheduler scheduler() {
        scope.locate();
        return scope.scheduler();
    }

    /** Whether reduced motion is on. */
    public boolean isReducedMotion() {
        return scheduler().isReducedMotion();
    }

    /**
     * Turns reduced motion on or off for the window, and for the dialogs that it owns. While it is on, runs wait for their
     * delay, jump to their end and report it, and endless ones hold still, unless they are {@linkplain
     * dev.tweenery.motion.Motion#essential essential}. Controllers follow Flutter's rules.
     */
    public void setReducedMotion(boolean reduced) {
        scope.setReducedMotion(reduced);
    }

    /** Runs a task at the start of the next frame. Any thread may call this. */
    public void post(Runnable task) {
        scope.post(task);
    }

    @Override
    public Ticker createTicker(TickerCallback onTick) {
        return new Ticker(scope, onTick);
    }

    /**
     * Ends its runs as {@link EndReason#DISPOSED}, disposes of its controllers and ends its followers. A run that is started
     * afterwards ends at once in the same way. A view's animator ends only what is the view's, and a window's every run in
     * the window; their toolkit makes a new one when it is asked.
     */
    @Override
    public void close() {
        scope.close();
    }
}
