package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.tweenery.Animator;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.timeline.Timeline;
import java.util.function.BiFunction;

/**
 * Motions and timelines as scene2d actions.
 *
 * <p>An action starts its run when it first acts, and is done when the run ends, also if another has taken over.
 * Removing it cancels the run, and restarting it plays again. Once it is done or removed it can be added again, to any
 * actor; adding it to a second actor before that throws {@link IllegalStateException}.
 */
public final class GdxActions {
    private GdxActions() {}

    /** An action that moves a number of its actor. */
    public static Action to(DoubleProperty<Actor> property, double target, Motion motion) {
        return new RunAction(
                (animator, actor) -> animator.animate(actor, property).to(target, motion));
    }

    /** An action that moves another property of its actor. The target is copied. */
    public static <V> Action to(Property<Actor, V> property, V target, Motion motion) {
        V own = property.converter().snapshot(target);
        return new RunAction(
                (animator, actor) -> animator.animate(actor, property).to(own, motion));
    }

    /** An action that plays a timeline. */
    public static Action play(Timeline timeline) {
        return of((animator, actor) -> animator.play(timeline));
    }

    /** An action for any other run, which the function starts on the animator and actor that it is given. */
    public static Action of(BiFunction<Animator, Actor, Playback> start) {
        return new RunAction(start);
    }
}
