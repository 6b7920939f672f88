package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.ROTATION;
import static dev.tweenery.gdx.GdxProperties.TINT;
import static dev.tweenery.gdx.GdxProperties.X;
import static dev.tweenery.gdx.GdxProperties.Y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.actions.TimeScaleAction;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import dev.tweenery.Animator;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.transition.Effect;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class StageTest extends StageFixture {
    @Test
    void anActorIsDrawnWhereTheStagesClockSays() {
        game.run(() -> {
            stage.addActor(box);
            assertThat(GdxAnimator.of(box).scheduler())
                    .isSameAs(GdxAnimator.of(stage).scheduler());
            GdxAnimator.animate(box, X).to(200, SECOND);
            GdxAnimator.animate(box, ALPHA).to(0, SECOND);
            act(0, 0.5f);
        });
        assertThat(game.pixel(99, 10)).isEqualTo(Color.BLACK);
        assertThat(game.pixel(100, 10).r).isCloseTo(0.5f, within(0.01f));
        assertThat(game.pixel(120, 10)).isEqualTo(Color.BLACK);
    }

    @Test
    void aRunFromBeforeTheStageWaitsForItAndCanBeTakenOver() {
        game.run(() -> {
            Playback early = GdxAnimator.animate(box, X).to(100, SECOND);
            act(5);
            Group group = new Group();
            group.addActor(box);
            stage.addActor(group);
            act(0, 0, 0.5f);
            assertThat(box.getX()).isEqualTo(50);

            GdxAnimator.of(stage).animate(box, X).to(0, Motion.spring(Spring.SMOOTH));
            assertThat(GdxAnimator.of(stage).velocity(box, X)).isCloseTo(100, within(1e-3));
            assertThat(early.endReason()).contains(EndReason.INTERRUPTED);
            act(5);
            assertThat(box.getX()).isZero();
            assertThat(box.hasActions()).isFalse();
        });
    }

    @Test
    void anEarlyRunSurvivesClearingTheActorsActions() {
        Playback early = game.get(() -> {
            Playback run = GdxAnimator.animate(box, X).to(100, SECOND);
            box.clearActions();
            stage.addActor(box);
            return run;
        });
        game.await("it ends", () -> {
            act(0.5f);
            return early.endReason().isPresent();
        });
        assertThat(box.getX()).isEqualTo(100);
    }

    @Test
    void aPooledActorTakesOverFromTheRunThatItLeftWith() {
        game.run(() -> {
            stage.addActor(box);
            GdxAnimator.animate(box, ALPHA).to(0, SECOND);
            act(0, 0.1f);
            box.remove();
            GdxAnimator.animate(box, ALPHA).snapTo(1);
            stage.addActor(box);
            act(1, 1);
            assertThat(box.getColor().a).isEqualTo(1);
        });
    }

    @Test
    void aRemovedActorsEndlessRunSleepsAndLetsGoOfIt() {
        List<EndReason> ends = new ArrayList<>();
        awaitCollected(game.get(() -> {
            Actor spinner = new Actor();
            GdxAnimator.animate(spinner, Y).to(9, SECOND.repeatForever());
            stage.addActor(spinner);
            GdxAnimator.animate(spinner, ROTATION)
                    .to(360, SECOND.repeatForever())
                    .onEnd(ends::add);
            GdxAnimator.animate(spinner, X).to(1, SECOND).onEnd(ends::add);
            act(0, 0.1f);
            spinner.remove();
            act(0.3f, 1, 1);
            return new WeakReference<>(spinner);
        }));
        assertThat(ends).containsExactly(EndReason.FINISHED);
    }

    @Test
    void aDisposedStageEndsItsRunsAndIsCollected() {
        List<EndReason> ends = new ArrayList<>();
        awaitCollected(game.get(() -> {
            Stage other = new Stage();
            other.addActor(box);
            GdxAnimator.animate(box, ROTATION).to(360, SECOND.repeatForever()).onEnd(ends::add);
            GdxAnimator.ownedBy(box)
                    .value(0)
                    .animateTo(1, SECOND.repeatForever())
                    .onEnd(ends::add);
            other.act(0);
            other.dispose();
            return new WeakReference<>(other);
        }));
        assertThat(ends).containsExactly(EndReason.DISPOSED, EndReason.DISPOSED);
    }

    @Test
    void aClearedStageKeepsItsAnimatorAndItsClock() {
        game.run(() -> {
            Animator animator = GdxAnimator.of(stage);
            GdxAnimator.clockOf(stage).setTimeScale(0.5);
            stage.clear();
            stage.addActor(box);
            animator.animate(box, X).to(100, SECOND);
            act(0, 1);
            assertThat(box.getX()).isEqualTo(50);
            assertThat(GdxAnimator.of(stage)).isSameAs(animator);
        });
    }

    @Test
    void withoutContinuousRenderingARunAsksForFramesAndAnIdleStageForNone() throws Exception {
        CompletableFuture<EndReason> ended = new CompletableFuture<>();
        game.onRender(() -> act(0.1f));
        game.run(() -> {
            Gdx.graphics.setContinuousRendering(false);
            stage.addActor(box);
            GdxAnimator.animate(box, X).to(100, SECOND).onEnd(ended::complete);
        });
        assertThat(ended.get(60, TimeUnit.SECONDS)).isEqualTo(EndReason.FINISHED);
        int before = game.get(game::renders);
        Thread.sleep(500);
        // Asking for the count costs one frame itself.
        assertThat(game.renders() - before).isLessThanOrEqualTo(1);
    }

    @Test
    void motionsAndTimelinesTakeTheirTurnAmongActions() {
        game.run(() -> {
            stage.addActor(box);
            box.addAction(Actions.sequence(
                    Actions.repeat(
                            2,
                            GdxActions.of((animator, actor) ->
                                    animator.animate(actor, X).by(30, SECOND))),
                    GdxActions.to(TINT, Color.BLUE, SECOND),
                    GdxActions.play(Timeline.animate(box, Y).to(50, SECOND)),
                    Actions.moveBy(5, 0)));
            for (int frame = 0; frame < 60; frame++) {
                act(0.1f);
            }
            assertThat(box.hasActions()).isFalse();
        });
        assertThat(game.pixel(65, 50)).isEqualTo(Color.BLUE);
        assertThat(game.pixel(64, 50)).isEqualTo(Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHandOverBetweenActionsCostsNoFrame(boolean stageStepsFirst) {
        game.run(() -> {
            if (stageStepsFirst) {
                GdxAnimator.of(stage);
            }
            stage.addActor(box);
            GdxAnimator.of(stage);
            box.addAction(Actions.sequence(GdxActions.to(X, 100, SECOND), GdxActions.to(Y, 100, SECOND)));
            for (int frame = 0; frame < 100 && box.getX() < 100; frame++) {
                act(0.02f);
            }
            act(0.02f);
            assertThat(box.getY()).isEqualTo(2);
        });
    }

    @Test
    void anActionFollowsTheTimeScalesAroundIt() {
        game.run(() -> {
            stage.addActor(box);
            GdxAnimator.of(stage);
            TimeScaleAction slow = Actions.timeScale(0.25f, Actions.sequence(GdxActions.to(X, 100, SECOND)));
            box.addAction(Actions.timeScale(2, slow));
            act(0, 0.5f);
            assertThat(box.getX()).isEqualTo(25);
            slow.setScale(0);
            act(5);
            assertThat(box.getX()).isEqualTo(25);
            slow.setScale(0.5f);
            act(0, 0.25f);
            assertThat(box.getX()).isEqualTo(50);
        });
    }

    @Test
    void aTableIsDrawnScaledAndALabelDoesNotDrift() {
        Table table = game.get(Table::new);
        game.run(() -> {
            table.add(box).size(20);
            table.pack();
            Label label = new Label("Quit", new Label.LabelStyle(new BitmapFont(), Color.WHITE));
            label.setX(200);
            stage.addActor(table);
            stage.addActor(label);
            GdxAnimator.animate(table, GdxProperties.SCALE).to(5, SECOND);
            new GdxPresence(stage.getRoot()).exit(label, Effect.scale(0), SECOND);
            act(0, 0.5f);
            assertThat(label.getX()).isEqualTo(200);
        });
        assertThat(List.of(game.pixel(59, 59), game.pixel(60, 59))).containsExactly(Color.RED, Color.BLACK);
    }

    @Test
    void anEndlessActionGoesOnWhenItsActorReturnsAndStopsWhenCleared() {
        game.run(() -> {
            stage.addActor(box);
            box.addAction(GdxActions.to(X, 100, SECOND.repeatForever()));
            act(0);
            box.remove();
            act(1, 1);
            stage.addActor(box);
            act(0, 0, 0.25f);
            assertThat(box.getX()).isEqualTo(25);
            box.clearActions();
            act(0.25f);
            assertThat(box.getX()).isEqualTo(25);
        });
    }

    @Test
    void aChildStaysUntilItsExitHasPlayedAndCanComeBack() {
        GdxPresence presence = game.get(() -> new GdxPresence(stage.getRoot()));
        Effect away = Effect.slide(100, 0).and(Effect.scale(0));
        game.run(() -> {
            stage.addActor(box);
            presence.exit(box, away, SECOND);
            act(0, 0.5f);
            assertThat(stage.hit(60, 10, true)).isNull();
        });
        // Half the size about its centre, which has moved from 10 to 60.
        assertThat(List.of(game.pixel(54, 10), game.pixel(55, 10), game.pixel(64, 10), game.pixel(65, 10)))
                .containsExactly(Color.BLACK, Color.RED, Color.RED, Color.BLACK);
        game.run(() -> {
            presence.enter(box, away, SECOND);
            act(2);
            assertThat(stage.hit(1, 1, true)).isSameAs(box);
            presence.exit(box, away.and(Effect.FADE), SECOND);
            act(0, 1);
            assertThat(box.hasParent()).isFalse();
            assertThat(List.of(box.getX(), box.getScaleX(), box.getColor().a)).containsExactly(0f, 1f, 1f);
        });
    }

    @Test
    void aLeavingChildThatTheGameMovesElsewhereIsLetGo() {
        game.run(() -> {
            Group other = new Group();
            stage.addActor(other);
            stage.addActor(box);
            new GdxPresence(stage.getRoot()).exit(box, Effect.FADE, SECOND);
            act(0, 0.25f);
            other.addActor(box);
            act(0.25f);
            assertThat(box.getColor().a).isEqualTo(1);
            act(1);
            assertThat(box.getParent()).isSameAs(other);
        });
    }
}
