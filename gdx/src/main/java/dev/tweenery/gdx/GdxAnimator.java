package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.Animator;
import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import dev.tweenery.engine.Clock;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import java.util.function.BiFunction;

/**
 * An {@link Animator} with a game clock of its own, which can be paused and scaled. Make one and {@link #step} it from
 * {@code render()}, or take the one that a stage steps from {@link #of(Actor)}. It belongs to the rendering thread.
 */
public final class GdxAnimator implements Disposable {
    private final RenderThread thread = RenderThread.current();
    private final GameFrames frames;
    private final ActorPoller poller;
    private HostAnimator animator;
    private double timeScale = 1;
    private boolean paused;

    /**
     * Creates an animator that moves when it is {@linkplain #step stepped}. Its endless runs on an actor sleep while that is
     * hidden or removed. An actor that has never had a stage is taken to be drawn by hand, and just moves.
     */
    public GdxAnimator() {
        this(
                () -> {},
                (frames, poller) -> RenderThread.current()
                        .engine()
                        .gameClock(
                                frames,
                                target -> target instanceof Actor actor
                                        ? ActorTracker.of(actor, poller).scope()
                                        : null));
    }

    GdxAnimator(Runnable onRequest, BiFunction<GameFrames, ActorPoller, Clock> clock) {
        GameFrames source = new GameFrames(onRequest);
        frames = source;
        poller = new ActorPoller(created -> clock.apply(source, created));
        animator = new HostAnimator(poller.clock().scope());
    }

    /**
     * The animator of a stage, which {@link Stage#act} steps. Clearing or disposing of the stage ends its runs at their
     * resting values.
     */
    public static Animator of(Stage stage) {
        return clockOf(stage).animator();
    }

    /**
     * The animator of an actor, which runs on the clock of whichever stage the actor is on. What it starts waits until the
     * actor is shown. When the actor is removed its finite runs finish, and all else sleeps until it is back.
     */
    public static Animator of(Actor actor) {
        return ActorTracker.of(actor).animator();
    }

    /** The same animator as {@link #of(Actor)}. */
    public static Animator ownedBy(Actor actor) {
        return of(actor);
    }

    /** A number that belongs to an actor. */
    public static AnimatedDouble value(Actor actor, double initial) {
        return of(actor).value(initial);
    }

    /**
     * Turns reduced motion on or off for every stage and game clock of the calling thread, except those on which it has been
     * {@linkplain Animator#setReducedMotion set}.
     */
    public static void setReducedMotion(boolean reduced) {
        RenderThread.current().engine().setReducedMotion(reduced);
    }

    /** The clock of a stage's animator, to pause or scale. */
    public static GdxAnimator clockOf(Stage stage) {
        return StageDriver.of(stage).clock();
    }

    /** Begins a move of an actor's number, as in {@code animate(button, ALPHA).to(0, motion)}. */
    @CheckReturnValue
    public static <T extends Actor> DoubleMove<Playback> animate(T actor, DoubleProperty<? super T> property) {
        return of(actor).animate(actor, property);
    }

    /** Begins a move of an actor's colour, position or other property of several components. */
    @CheckReturnValue
    public static <T extends Actor, V> Move<V, Playback> animate(T actor, Property<? super T, V> property) {
        return of(actor).animate(actor, property);
    }

    /** The animator that this clock drives. */
    public Animator animator() {
        if (animator.scope() != poller.clock().scope()) {
            animator = new HostAnimator(poller.clock().scope());
        }
        return animator;
    }

    /** Moves the clock, and runs a frame if anything wants one. This allocates nothing. */
    public void step(float deltaSeconds) {
        thread.engine().checkThread();
        Require.notNegative("deltaSeconds", deltaSeconds);
        thread.runTasks();
        poller.look();
        frames.step(deltaSeconds * rate());
        if (rate() > 0 && frames.isRequested()) {
            requestRendering();
        }
    }

    /** Stops the clock. Steps still run posted tasks and write values that are set. */
    public void pause() {
        thread.engine().checkThread();
        paused = true;
    }

    /** Lets the clock go on. */
    public void resume() {
        thread.engine().checkThread();
        paused = false;
        requestRendering();
    }

    /** Whether the clock is paused. */
    public boolean isPaused() {
        return paused;
    }

    /** How much animation time passes in a second of steps. */
    public double timeScale() {
        return timeScale;
    }

    /** Sets how fast time passes: 1 is normal, 0.25 is slow motion, and 0 stands still. */
    public void setTimeScale(double scale) {
        thread.engine().checkThread();
        timeScale = Require.notNegative("scale", scale);
        requestRendering();
    }

    /** {@linkplain Animator#close Closes} the animator. */
    @Override
    public void dispose() {
        animator().close();
    }

    ActorPoller poller() {
        return poller;
    }

    /** Matters only to a game that has turned continuous rendering off. */
    static void requestRendering() {
        if (Gdx.graphics != null) {
            Gdx.graphics.requestRendering();
        }
    }

    private double rate() {
        return paused ? 0 : timeScale;
    }
}
