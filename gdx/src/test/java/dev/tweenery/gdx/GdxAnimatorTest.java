package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.COLOR;
import static dev.tweenery.gdx.GdxProperties.POSITION;
import static dev.tweenery.gdx.GdxProperties.QUATERNION;
import static dev.tweenery.gdx.GdxProperties.TINT;
import static dev.tweenery.gdx.GdxProperties.X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class GdxAnimatorTest {
    private static final Motion SECOND = StageFixture.SECOND;

    private final GdxAnimator clock = new GdxAnimator();
    private final Animator animator = clock.animator();
    private final Actor actor = new Actor();

    private void step(float... seconds) {
        for (float delta : seconds) {
            clock.step(delta);
        }
    }

    @Test
    void pauseAndTimeScaleChangeOnlyHowMuchTimePasses() {
        animator.animate(actor, X).to(100, SECOND);
        step(0, 0.1f);
        clock.pause();
        step(9);
        assertThat(actor.getX()).isEqualTo(10);
        clock.resume();
        clock.setTimeScale(0.5);
        step(0.2f);
        assertThat(actor.getX()).isEqualTo(20);
    }

    @Test
    void stepsThatAddUpToTheDurationEndTheRun() {
        Playback run = animator.animate(actor, X).to(100, SECOND);
        step(0);
        for (int i = 0; i < 100; i++) {
            step(0.01f);
        }
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void badTimesAndOtherThreadsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> step(Float.NaN)).withMessageContaining("deltaSeconds");
        assertThatIllegalArgumentException().isThrownBy(() -> clock.setTimeScale(-1));
        assertThatThrownBy(CompletableFuture.runAsync(() -> step(1))::join).hasMessageContaining("post()");
    }

    @Test
    void aTintRestsExactlyOnACopyOfItsTargetAndLeavesAlphaAlone() {
        Color target = new Color(0.5f, 0.3f, 0, 1);
        animator.animate(actor, ALPHA).to(0.25, Motion.timed(ofMillis(100), Curves.LINEAR));
        animator.animate(actor, TINT).to(target, SECOND);
        target.set(Color.GREEN);
        step(0, 0.5f);
        assertThat(actor.getColor().a).isEqualTo(0.25f);
        step(0.5f);
        Color color = actor.getColor();
        assertThat(new float[] {color.r, color.g, color.b, color.a}).containsExactly(0.5f, 0.3f, 0, 0.25f);
    }

    @Test
    void aColourFadesInFromTransparentWithoutTurningGrey() {
        Color color = new Color(Color.CLEAR);
        animator.animate(color, COLOR).to(Color.WHITE, SECOND);
        step(0, 0.5f);
        assertThat(new float[] {color.r, color.a}).containsExactly(new float[] {1, 0.5f}, within(1e-5f));
    }

    @Test
    void aQuaternionTurnsTheShorterWayAtUnitLength() {
        Quaternion rotation = new Quaternion(Vector3.Z, 10);
        animator.animate(rotation, QUATERNION).to(new Quaternion(Vector3.Z, 310), SECOND);
        step(0, 0.5f);
        assertThat(rotation.getRoll()).isCloseTo(-20, within(0.01f));
        assertThat(rotation.len()).isCloseTo(1, within(1e-6f));
    }

    @Test
    void movingXEndsAMoveOfThePosition() {
        Playback both = GdxAnimator.animate(actor, POSITION).to(new Vector2(9, 9), SECOND);
        GdxAnimator.animate(actor, X).to(1, SECOND);
        assertThat(both.endReason()).isPresent();
    }

    @Test
    void anActionOnAnActorWithNoStageFollowsItsOwnDeltas() {
        actor.addAction(GdxActions.to(X, 100, SECOND));
        actor.act(0.25f);
        assertThat(actor.getX()).isEqualTo(25);
        actor.act(0.75f);
        assertThat(actor.hasActions()).isFalse();
    }

    @Test
    void aCurveWorksAsAnInterpolation() {
        Interpolation square = GdxConverters.interpolation(t -> t * t);
        assertThat(square.apply(10, 20, 0.5f)).isEqualTo(12.5f);
        assertThat(GdxConverters.interpolation(Curves.EASE).apply(1.0001f)).isEqualTo(1);
    }
}
