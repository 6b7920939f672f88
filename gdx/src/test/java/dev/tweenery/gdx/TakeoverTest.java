package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.POSITION;
import static dev.tweenery.gdx.GdxProperties.SCALE;
import static dev.tweenery.gdx.GdxProperties.X;
import static dev.tweenery.gdx.GdxProperties.Y;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.math.Vector2;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.transition.Effect;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TakeoverTest extends StubStageFixture {
    private static final Motion SPRING = Motion.spring(ofMillis(400), 0.2);
    private static final int ROW = 390;
    private static final float FRAME = 0.016f;

    @BeforeEach
    void makeDraggable() {
        GdxDrag.horizontal(actor, DragAxis.between(0, 1200).snappingEvery(120)).slop(0);
        stage.addActor(actor);
    }

    private void press(int x) {
        stage.touchDown(x, ROW, 0, Input.Buttons.LEFT);
    }

    private void dragTo(int x) {
        eventNanos += 8_000_000;
        stage.touchDragged(x, ROW, 0);
    }

    private void fling() {
        actor.setX(0);
        press(10);
        for (int x = 26; x <= 74; x += 16) {
            dragTo(x);
        }
        stage.touchUp(74, ROW, 0, Input.Buttons.LEFT);
        play(FRAME, FRAME, FRAME);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPressCatchesAnActorInMidSpring(boolean byPosition) {
        Playback run = byPosition
                ? GdxAnimator.animate(actor, POSITION).to(new Vector2(120, 0), SPRING)
                : GdxAnimator.animate(actor, X).by(120, SPRING);
        play(0, 0.1f);
        float caught = actor.getX();
        assertThat(caught).isBetween(40f, 110f);
        press((int) caught + 50);
        play(FRAME, 0.2f);
        assertThat(run.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(actor.getX()).isCloseTo(caught, within(0.01f));
        dragTo((int) caught + 10);
        play(FRAME);
        assertThat(actor.getX()).isCloseTo(caught - 40, within(0.01f));
    }

    @Test
    void aSpringAfterAFlingKeepsItsSpeedAndCountsFromItsRest() {
        fling();
        play(10);
        float rest = actor.getX();
        assertThat(rest).isGreaterThanOrEqualTo(240);

        fling();
        double speed = GdxAnimator.of(actor).velocity(actor, X);
        assertThat(speed).isGreaterThan(500);
        GdxAnimator.animate(actor, X).by(120, SPRING);
        assertThat(GdxAnimator.of(actor).velocity(actor, X)).isCloseTo(speed, within(1e-3));
        play(10);
        assertThat(actor.getX()).isEqualTo(rest + 120);
    }

    @Test
    void aDragDuringAnEntranceTakesTheActorWhereItIsShownAndMovesItsOwnX() {
        new GdxPresence(stage.getRoot()).enter(actor, Effect.slide(200, 0), SECOND);
        play(0, 0.5f);
        press(150);
        dragTo(180);
        play(0.25f, 1);
        assertThat(actor.getX()).isEqualTo(30);
    }

    @Test
    void aRunSuspendsABindingUntilItsSourceNextChanges() {
        AnimatedDouble scroll = GdxAnimator.of(stage).value(0);
        scroll.bind(actor, Y);
        scroll.animateTo(400, Motion.timed(ofSeconds(2), t -> t));
        play(0, 0.25f);
        Playback run = GdxAnimator.animate(actor, Y).to(-50, SECOND);
        play(0, 0.5f);
        assertThat(actor.getY()).isZero();
        play(0.5f);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
        assertThat(actor.getY()).isEqualTo(-50);
        play(0.25f);
        assertThat(actor.getY()).isEqualTo(300);
    }

    @Test
    void quickPulsesLeaveNoDrift() {
        for (int click = 0; click < 5; click++) {
            GdxAnimator.animate(actor, SCALE).to(1.2, SECOND.repeat(2).alternate());
            play(0, 0.4f);
        }
        assertThat(actor.getScaleX()).isGreaterThan(1);
        play(5);
        assertThat(actor.getScaleX()).isEqualTo(1);
    }
}
