package dev.tweenery;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.frame.Subscription;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerCallback;
import dev.tweenery.frame.TickerGroup;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.Graph;
import dev.tweenery.graph.node.Nodes;
import dev.tweenery.graph.plan.Plan;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.motion.move.VectorMove;
import dev.tweenery.motion.run.Engine;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import dev.tweenery.timeline.score.Player;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Animates values and properties on one frame source. An application takes it from its toolkit's module; tests and game
 * loops make one on a {@link dev.tweenery.frame.ManualFrameSource}.
 *
 * <p>It belongs to the source's thread, as do its values, nodes and playbacks. Other threads go through {@link #post}.
 */
public final class Animator implements TickerProvider, AutoCloseable {
    private final FrameScheduler scheduler;
    private final TickerGroup tickers;
    private final Engine engine;
    private final Nodes nodes;
    private @Nullable Guests guests;

    /** Creates an animator. Call this on the source's thread. */
    public Animator(FrameSource frames) {
        scheduler = new FrameScheduler(frames);
        tickers = new TickerGroup(scheduler);
        engine = new Engine(scheduler);
        Plan plan = new Plan(scheduler);
        nodes = new Nodes(plan, engine);
        scheduler.addPersistentFrameCallback(FramePhase.ADVANCE, engine::advance);
        scheduler.addPersistentFrameCallback(FramePhase.PROPAGATE, now -> plan.propagate());
        scheduler.addPersistentFrameCallback(FramePhase.WRITE, now -> plan.write());
        scheduler.addPersistentFrameCallback(FramePhase.NOTIFY, now -> {
            plan.notifyWatchers();
            if (engine.conclude()) {
                plan.settle();
            }
        });
        Recorders.INSTALLED.record(this);
    }

    /** A number that stands by itself, to animate, read, and derive other values from. */
    public AnimatedDouble value(double initial) {
        return nodes.value(initial);
    }

    /** Begins a move of a numeric property, as in {@code animate(card, X).to(240, motion)}. */
    public <T> DoubleMove<Playback> animate(T target, DoubleProperty<? super T> property) {
        return NumberMove.of(engine, target, property);
    }

    /** Begins a move of a property of several components, such as a colour or a point. */
    public <T, V> Move<V, Playback> animate(T target, Property<? super T, V> property) {
        return VectorMove.of(engine, target, property);
    }

    /** Plays a timeline once, from the values that its properties have now. */
    public Playback play(Timeline timeline) {
        return player(timeline).play();
    }

    /** A playhead on a timeline, for reversing it after it has ended, or for scrubbing it. It starts stopped. */
    public TimelinePlayer player(Timeline timeline) {
        return new Player(engine, timeline);
    }

    /** A numeric property's velocity per second in the last frame, or zero if nothing is animating it. */
    public <T> double velocity(T target, DoubleProperty<? super T> property) {
        return engine.originOf(target, property).velocity(0);
    }

    /** Cancels the runs on a property and on those that {@linkplain Property#covering overlap} it, where they stand. */
    public <T> void cancel(T target, Property<? super T, ?> property) {
        engine.stop(target, property, EndReason.CANCELLED);
    }

    /** For hosts: ends the runs on every object that passes a test, as {@link EndReason#DISPOSED}. */
    public void disposeRuns(Predicate<Object> targets) {
        engine.stopAll(targets, EndReason.DISPOSED);
        if (guests != null) {
            guests.dispose(targets);
        }
    }

    /**
     * For hosts: from now on, ends the endless and paused runs on objects that pass a test, such as those that have left
     * the view. It looks four times a second while there are frames, and covers {@linkplain GuestAnimator guests} too.
     */
    public void disposeEndlessWhen(Predicate<Object> gone) {
        guests().sweepFor(gone);
    }

    /** Makes nodes that bring in a controller, or that put several nodes together. */
    public Graph graph() {
        return nodes;
    }

    /** The scheduler, for frame callbacks, slow motion and the error handler. */
    public FrameScheduler scheduler() {
        return scheduler;
    }

    /** Adds an observer to the scheduler, and tells it at once of the runs, tickers and guests that are under way. */
    public Subscription observe(AnimationObserver observer) {
        Subscription subscription = scheduler.addObserver(observer);
        engine.runs().forEach(observer::started);
        if (guests != null) {
            guests.introduce(observer);
        }
        return subscription;
    }

    /** Whether reduced motion is on. */
    public boolean isReducedMotion() {
        return scheduler.isReducedMotion();
    }

    /**
     * Turns reduced motion on or off. While it is on, runs jump to their end and still report it, and endless ones hold
     * still, unless they are {@linkplain dev.tweenery.motion.Motion#essential essential}. Controllers follow Flutter's rules.
     */
    public void setReducedMotion(boolean reduced) {
        scheduler.setReducedMotion(reduced);
    }

    /** Runs a task at the start of the next frame. Any thread may call this. */
    public void post(Runnable task) {
        scheduler.post(task);
    }

    @Override
    public Ticker createTicker(TickerCallback onTick) {
        return tickers.createTicker(onTick);
    }

    /**
     * Ends every run as {@link EndReason#DISPOSED}, disposes of the controllers, and leaves the frame source. A run that
     * is started afterwards ends at once in the same way.
     */
    @Override
    public void close() {
        engine.close();
        tickers.disposeAll();
        scheduler.close();
        if (guests != null) {
            guests.dismiss();
        }
    }

    Engine engine() {
        return engine;
    }

    @Nullable
    Guests guestsIfAny() {
        return guests;
    }

    Guests guests() {
        if (guests == null) {
            guests = new Guests(engine);
        }
        return guests;
    }
}
