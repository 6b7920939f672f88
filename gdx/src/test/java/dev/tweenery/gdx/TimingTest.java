package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.ROTATION;
import static dev.tweenery.gdx.GdxProperties.X;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Stagger;
import dev.tweenery.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimingTest extends StubStageFixture {
    private Animator animator;

    @BeforeEach
    void addActor() {
        stage.addActor(actor);
        animator = GdxAnimator.of(actor);
    }

    @Test
    void underReducedMotionAToastStaysForItsPause() {
        GdxAnimator.setReducedMotion(true);
        actor.getColor().a = 0;
        animator.play(Timeline.sequence(
                Timeline.animate(actor, ALPHA).to(1, SECOND),
                Timeline.pause(ofSeconds(3)),
                Timeline.animate(actor, ALPHA).to(0, SECOND)));
        play(0, 1.5f, 1);
        assertThat(actor.getColor().a).isEqualTo(1);
        play(5);
        assertThat(actor.getColor().a).isZero();
    }

    @Test
    void aCallThatCancelsItsTimelineStopsALaterCallInTheSameFrame() {
        List<String> calls = new ArrayList<>();
        Playback[] run = new Playback[1];
        run[0] = animator.play(Timeline.sequence(
                Timeline.pause(ofMillis(50)),
                Timeline.call(() -> {
                    calls.add("cancel");
                    run[0].cancel();
                }),
                Timeline.pause(ofMillis(100)),
                Timeline.call(() -> calls.add("delete"))));
        play(0, 1, 1);
        assertThat(calls).containsExactly("cancel");
    }

    @Test
    void anEmptyStaggerThatRepeatsJustFinishes() {
        Playback run = animator.play(Timeline.stagger(
                        List.<Actor>of(),
                        Stagger.every(ofMillis(60)),
                        row -> Timeline.animate(row, X).to(1, SECOND))
                .repeat(2));
        play(0, 0.1f);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void aRunWhoseLastWriteClearsTheStageReportsItsEndOnce() {
        DoubleProperty<Actor> clearing = DoubleProperty.of("x", Actor::getX, (target, x) -> {
            if (x == 1) {
                stage.clear();
            }
        });
        List<EndReason> ends = new ArrayList<>();
        animator.animate(actor, clearing).to(1, SECOND).onEnd(ends::add);
        play(0, 1, 1);
        assertThat(ends).containsExactly(EndReason.FINISHED);
    }

    @Test
    void animationsGoOnWhileAnEndCallbackRunsALoopOfItsOwn() {
        List<Float> angles = new ArrayList<>();
        animator.animate(actor, ROTATION).to(360, SECOND.repeatForever());
        animator.animate(actor, X).to(1, SECOND).onEnd(reason -> {
            for (int frame = 0; frame < 2; frame++) {
                play(0.25f);
                angles.add(actor.getRotation());
            }
        });
        play(0, 1, 0.25f);
        assertThat(angles).containsExactly(90f, 180f);
        assertThat(actor.getRotation()).isEqualTo(270);
    }

    @Test
    void aFollowerAgreesAcrossRefreshRates() {
        assertThat(trailAfterASecond(30)).isGreaterThan(50).isCloseTo(trailAfterASecond(240), within(5.0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSequenceOfActionsKeepsInStepWithLibgdxsOwn(boolean addedAfterTheClock) {
        Actor own = new Actor();
        stage.addActor(own);
        GdxAnimator.of(stage);
        if (addedAfterTheClock) {
            actor.toFront();
        }
        Motion brief = Motion.timed(ofMillis(125), Curves.LINEAR);
        actor.addAction(Actions.repeat(
                3,
                Actions.sequence(
                        GdxActions.to(X, 80, brief),
                        Actions.parallel(GdxActions.to(X, 40, brief), GdxActions.to(ROTATION, 0, brief)),
                        Actions.moveTo(20, 0, 0.125f),
                        GdxActions.to(X, 0, brief))));
        own.addAction(Actions.repeat(
                3,
                Actions.sequence(
                        Actions.moveTo(80, 0, 0.125f),
                        Actions.parallel(Actions.moveTo(40, 0, 0.125f), Actions.rotateTo(0, 0.125f)),
                        Actions.moveTo(20, 0, 0.125f),
                        Actions.moveTo(0, 0, 0.125f))));
        for (int frame = 0; frame < 50; frame++) {
            play(1 / 32f);
            assertThat(actor.getX()).as("in frame " + frame).isCloseTo(own.getX(), within(0.01f));
            assertThat(actor.hasActions()).isEqualTo(own.hasActions());
        }
    }

    private double trailAfterASecond(int hertz) {
        AnimatedDouble leader = animator.value(0);
        AnimatedDouble trail = animator.value(0);
        trail.follow(leader, Motion.timed(ofMillis(200), Curves.EASE_IN_OUT));
        leader.animateTo(100, SECOND);
        for (int frame = 0; frame <= hertz; frame++) {
            play(1f / hertz);
        }
        return trail.get();
    }
}
