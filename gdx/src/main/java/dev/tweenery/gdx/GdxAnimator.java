package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * An {@link Animator} with a game clock of its own, which can be paused and scaled. Make one and {@link #step} it from
 * {@code render()}, or take the one that a stage steps from {@link #of(Actor)}. It belongs to the rendering thread.
 */
public final class GdxAnimator implements Disposable {
    private final GameFrames frames;
    private final Animator animator;
    private double timeScale = 1;
    private boolean paused;

    /** Creates an animator that moves when it is {@linkplain #step stepped}. */
    public GdxAnimator() {
        this(() -> {});
        // An actor that has never had a stage is being drawn by hand, and has not been removed from anything.
        Set<Actor> staged = Collections.newSetFromMap(new WeakHashMap<>());
        animator.disposeEndlessWhen(target -> {
            if (!(target instanceof Actor actor)) {
                return false;
            }
            if (actor.getStage() != null) {
                staged.add(actor);
            }
            return actor.getStage() == null && staged.contains(actor);
        });
    }

    GdxAnimator(Runnable onRequest) {
        frames = new GameFrames(onRequest);
        animator = new Animator(frames);
    }

    /** The animator of a stage, which {@link Stage#act} steps. Clearing or disposing of the stage ends its runs. */
    public static Animator of(Stage stage) {
        return clockOf(stage).animator;
    }

    /**
     * The animator of an actor's stage. An actor that has no stage yet gets one that waits for it, and then runs with
     * the stage's own, the two taking over from each other.
     */
    public static Animator of(Actor actor) {
        return ActorTie.animatorOf(actor);
    }

    /**
     * An animator that goes where an actor goes, and stands still while that has no stage. It suits a widget's own values
     * and controllers, which would otherwise run on after the widget is removed.
     */
    public static Animator ownedBy(Actor actor) {
        return ActorTie.of(actor).own();
    }

    /** A number that belongs to an actor, on the animator that it {@linkplain #ownedBy owns}. */
    public static AnimatedDouble value(Actor actor, double initial) {
        return ownedBy(actor).value(initial);
    }

    /** The clock of a stage's animator, to pause or scale. */
    public static GdxAnimator clockOf(Stage stage) {
        return StageDriver.of(stage).clock();
    }

    /** Begins a move of an actor's number, as in {@code animate(button, ALPHA).to(0, motion)}. */
    public static <T extends Actor> DoubleMove<Playback> animate(T actor, DoubleProperty<? super T> property) {
        return of(actor).animate(actor, property);
    }

    /** Begins a move of an actor's colour, position or other property of several components. */
    public static <T extends Actor, V> Move<V, Playback> animate(T actor, Property<? super T, V> property) {
        return of(actor).animate(actor, property);
    }

    /** The animator that this clock drives. */
    public Animator animator() {
        return animator;
    }

    /** Moves the clock, and runs a frame if anything wants one. This allocates nothing. */
    public void step(float deltaSeconds) {
        animator.scheduler().checkThread();
        frames.step(Require.notNegative("deltaSeconds", deltaSeconds) * rate());
        if (rate() > 0 && frames.isRequested()) {
            requestRendering();
        }
    }

    /** Stops the clock. Steps still run posted tasks and write values that are set. */
    public void pause() {
        animator.scheduler().checkThread();
        paused = true;
    }

    /** Lets the clock go on. */
    public void resume() {
        animator.scheduler().checkThread();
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
        animator.scheduler().checkThread();
        timeScale = Require.notNegative("scale", scale);
        requestRendering();
    }

    /** {@linkplain Animator#close Closes} the animator. */
    @Override
    public void dispose() {
        animator.close();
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
