package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.ROTATION;
import static dev.tweenery.gdx.GdxProperties.X;
import static dev.tweenery.gdx.GdxProperties.Y;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LifetimeTest extends StubStageFixture {
    private WeakReference<Actor> showAndRemove(Consumer<Actor> animate) {
        Actor page = new Actor();
        stage.addActor(page);
        animate.accept(page);
        play(0, 0.1f);
        page.remove();
        play(0.1f, 0.1f);
        return new WeakReference<>(page);
    }

    private static AnimationController controllerOf(Actor actor) {
        return new AnimationController(GdxAnimator.of(actor), ofSeconds(1));
    }

    private void idle() {
        play(new float[40]);
    }

    @Test
    void aControllerDoesNotKeepARemovedActorOrItsFrames() {
        assertCollected(showAndRemove(page -> {
            AnimationController controller = controllerOf(page);
            controller.addListener(() -> page.setX(controller.value().floatValue()));
            controller.repeat();
        }));
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void aControllerThatStartsAfterALongRestStillSleepsAndWakesWithItsActor() {
        stage.addActor(actor);
        AnimationController controller = controllerOf(actor);
        idle();
        controller.repeat();
        assertThat(asksForFrames()).isTrue();
        actor.remove();
        assertThat(asksForFrames()).isFalse();
        stage.addActor(actor);
        assertThat(asksForFrames()).isTrue();
    }

    @Test
    void bindingsFollowersAndEndlessTimelinesDoNotKeepARemovedActor() {
        AnimatedDouble scroll = GdxAnimator.of(stage).value(0);
        assertCollected(showAndRemove(page -> scroll.bind(page, Y)));
        assertCollected(showAndRemove(page -> {
            AnimatedDouble trail = GdxAnimator.value(page, 0);
            trail.follow(scroll, SECOND);
            trail.bind(page, X);
        }));
        assertCollected(showAndRemove(page -> GdxAnimator.of(page)
                .play(Timeline.animate(page, X).to(1, SECOND).repeatForever())));
        scroll.set(1);
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void aBindingSleepsWhileItsActorIsRemovedAndCatchesUp() {
        AnimatedDouble scroll = GdxAnimator.of(stage).value(1);
        stage.addActor(actor);
        scroll.bind(actor, Y);
        idle();
        actor.remove();
        play(0, 0);
        scroll.set(7);
        play(0);
        assertThat(actor.getY()).isEqualTo(1);
        stage.addActor(actor);
        play(0, 0);
        assertThat(actor.getY()).isEqualTo(7);
    }

    @Test
    void aSpinnerInAnInvisibleGroupAsksForNoFrames() {
        Group tab = new Group();
        tab.addActor(actor);
        stage.addActor(tab);
        GdxAnimator.animate(actor, ROTATION).to(360, SECOND.repeatForever());
        assertThat(asksForFrames()).isTrue();
        tab.setVisible(false);
        assertThat(asksForFrames()).isFalse();
        idle();
        tab.setVisible(true);
        play(0.1f);
        float before = actor.getRotation();
        play(0.25f);
        assertThat(actor.getRotation() - before).isCloseTo(90, within(0.01f));
    }

    @Test
    void aRunWaitsForAnActorThatHasNeverBeenVisibleButAnActionDoesNot() {
        actor.setVisible(false);
        stage.addActor(actor);
        GdxAnimator.animate(actor, X).to(100, SECOND);
        play(0, 5);
        actor.setVisible(true);
        play(0, 0.5f);
        assertThat(actor.getX()).isEqualTo(50);

        Actor hidden = new Actor();
        hidden.setVisible(false);
        stage.addActor(hidden);
        hidden.addAction(Actions.sequence(GdxActions.to(X, 100, SECOND), Actions.show()));
        play(0, 0, 1, 0, 0);
        assertThat(hidden.isVisible()).isTrue();
    }

    @Test
    void theValuesOfTwoActorsAndAGameClockCanBeCombined() {
        Actor other = new Actor();
        AnimatedDouble a = GdxAnimator.value(actor, 1);
        AnimatedDouble b = GdxAnimator.value(other, 2);
        a.plus(b).plus(new GdxAnimator().animator().value(4)).bind(actor, X);
        stage.addActor(actor);
        stage.addActor(other);
        b.animateTo(102, SECOND);
        play(0, 0.5f);
        assertThat(actor.getX()).isEqualTo(57);
    }

    @Test
    void aRunFromBeforeTheStageGetsItsErrorHandler() {
        List<Throwable> errors = new ArrayList<>();
        RuntimeException failure = new IllegalStateException("broken");
        GdxAnimator.of(stage).scheduler().setErrorHandler(errors::add);
        GdxAnimator.animate(actor, ALPHA).to(0, SECOND).onEnd(reason -> {
            throw failure;
        });
        stage.addActor(actor);
        play(0, 0, 1);
        assertThat(errors).containsExactly(failure);
    }

    @Test
    void clearingAStageEndsItsRunsWhereTheyWouldRestAndSparesAnActorThatHasMovedOn() {
        Stage next = newStage();
        Actor moved = new Actor();
        stage.addActor(actor);
        stage.addActor(moved);
        Playback fade = GdxAnimator.animate(actor, ALPHA).from(0, SECOND);
        GdxAnimator.animate(moved, X).to(100, SECOND);
        play(0, 0.25f);
        next.addActor(moved);
        stage.clear();
        assertThat(fade.endReason()).contains(EndReason.DISPOSED);
        assertThat(actor.getColor().a).isEqualTo(1);
        next.act(0);
        next.act(0.25f);
        assertThat(moved.getX()).isEqualTo(50);
    }

    @Test
    void aStageThatIsClearedTwiceKeepsItsAnimator() {
        Animator animator = GdxAnimator.of(stage);
        stage.clear();
        stage.clear();
        animator.animate(actor, X).to(100, SECOND);
        play(0, 0.5f);
        assertThat(actor.getX()).isEqualTo(50);
    }

    @Test
    void aDisposedStageIsKeptNeitherByItsActorsNorByTheValuesTheyAreBoundTo() {
        AnimatedDouble score = GdxAnimator.of(stage).value(0);
        WeakReference<Stage> other = new WeakReference<>(populate(newStage(), score, Stage::dispose));
        assertCollected(other);
        score.set(1);
    }

    @Test
    void anAbandonedStageIsCollectedInMidRun() {
        assertCollected(new WeakReference<>(populate(newStage(), null, other -> actor.remove())));
    }

    private Stage populate(Stage other, AnimatedDouble score, Consumer<Stage> end) {
        Actor spinner = new Actor();
        other.addActor(spinner);
        GdxAnimator.animate(spinner, ROTATION).to(360, SECOND.repeatForever());
        if (score != null) {
            other.addActor(actor);
            score.bind(actor, X);
            score.bind(spinner, X);
        }
        other.act(0);
        other.act(0.1f);
        end.accept(other);
        return other;
    }

    @Test
    void closingAnActorsAnimatorEndsOnlyItsOwnRuns() {
        Actor other = new Actor();
        stage.addActor(actor);
        stage.addActor(other);
        Animator first = GdxAnimator.of(actor);
        assertThat(GdxAnimator.ownedBy(actor)).isSameAs(first);
        Playback own = GdxAnimator.animate(actor, X).to(100, SECOND);
        GdxAnimator.animate(other, X).to(100, SECOND);
        first.close();
        GdxAnimator.animate(actor, Y).to(100, SECOND);
        play(0, 0.5f);
        assertThat(own.endReason()).contains(EndReason.DISPOSED);
        assertThat(List.of(actor.getY(), other.getX())).containsExactly(50f, 50f);
    }

    @Test
    void anEarlyRunSurvivesClearingItsActorEvenWithNoApplication() {
        Application app = Gdx.app;
        Gdx.app = null;
        GdxAnimator.of(stage);
        GdxAnimator.animate(actor, X).to(100, SECOND);
        actor.clear();
        Gdx.app = app; // A stage cannot act without one.
        stage.addActor(actor);
        play(0, 0.5f);
        assertThat(actor.getX()).isEqualTo(50);
    }

    @Test
    void onAGameClockAnEndlessRunSleepsOnceItsActorHasHadAStageAndLostIt() {
        GdxAnimator world = new GdxAnimator();
        Playback spin = world.animator().animate(actor, X).to(100, SECOND.repeatForever());
        world.step(0);
        world.step(0.1f);
        assertThat(actor.getX()).isEqualTo(10);
        stage.addActor(actor);
        world.step(0.1f);
        actor.remove();
        world.step(0);
        world.step(0.3f);
        assertThat(actor.getX()).isEqualTo(20);
        stage.addActor(actor);
        play(0);
        world.step(0);
        world.step(0.1f);
        assertThat(actor.getX()).isEqualTo(30);
        actor.remove();
        world.step(0);
        world.dispose();
        assertThat(spin.endReason()).contains(EndReason.DISPOSED);
    }

    @Test
    void aGameClockKeepsNoRemovedActorAndEndsItsRunsWhereTheyStand() {
        GdxAnimator world = new GdxAnimator();
        WeakReference<Actor> spinner =
                showAndRemove(page -> world.animator().animate(page, ROTATION).to(360, SECOND.repeatForever()));
        world.animator().animate(actor, X).to(100, SECOND);
        world.step(0);
        world.step(0.5f);
        assertCollected(spinner);
        world.dispose();
        assertThat(actor.getX()).isEqualTo(50);
    }

    @Test
    void reducedMotionIsSetOnceForStagesAndGameClocksAndKeepsDelays() {
        GdxAnimator world = new GdxAnimator();
        GdxAnimator.setReducedMotion(true);
        stage.addActor(actor);
        GdxAnimator.animate(actor, X).to(100, SECOND.delayed(ofSeconds(1)));
        world.animator().animate(actor, Y).to(100, SECOND);
        world.step(0);
        play(0, 0.9f);
        assertThat(List.of(actor.getX(), actor.getY())).containsExactly(0f, 100f);
        play(0.1f);
        assertThat(actor.getX()).isEqualTo(100);
    }

    @Test
    void anotherThreadIsRefusedAndLeavesTheActorUsable() {
        GdxAnimator.of(stage);
        stage.addActor(actor);
        assertThatThrownBy(CompletableFuture.runAsync(
                        () -> GdxAnimator.animate(actor, X).to(1, SECOND))::join)
                .hasMessageContaining("post()");
        GdxAnimator.animate(actor, X).to(100, SECOND);
        play(0, 0.5f);
        assertThat(actor.getX()).isEqualTo(50);
    }
}
