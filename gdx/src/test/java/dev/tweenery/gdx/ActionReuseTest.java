package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionReuseTest extends StubStageFixture {
    private final Action slide = GdxActions.to(X, 100, SECOND);
    private final Actor other = new Actor();

    @BeforeEach
    void addActors() {
        actor.setName("first");
        other.setName("second");
        stage.addActor(actor);
        stage.addActor(other);
    }

    @Test
    void aFinishedActionPlaysAgainOnTheSameActor() {
        for (int round = 0; round < 2; round++) {
            actor.setX(0);
            actor.addAction(slide);
            play(0, 0, 0.5f);
            assertThat(actor.getX()).isEqualTo(50);
            play(0.5f, 0);
            assertThat(actor.hasActions()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFinishedActionMovesTheNextActorAndNotTheFirst(boolean wrapped) {
        actor.addAction(wrapped ? Actions.sequence(Actions.delay(0, slide)) : slide);
        play(0, 0, 1, 0);
        actor.setX(0);
        other.addAction(wrapped ? Actions.sequence(Actions.delay(0, slide)) : slide);
        play(0, 0, 0.5f);
        assertThat(actor.getX()).isZero();
        assertThat(other.getX()).isEqualTo(50);
    }

    @Test
    void anActionThatIsRemovedInMidFlightStartsAfreshOnTheNextActor() {
        actor.addAction(slide);
        play(0, 0, 0.25f);
        actor.removeAction(slide);
        other.addAction(slide);
        play(0, 0, 0.5f);
        assertThat(actor.getX()).isEqualTo(25);
        assertThat(other.getX()).isEqualTo(50);
    }

    @Test
    void aTargetThatWasChosenIsKept() {
        slide.setTarget(other);
        actor.addAction(slide);
        play(0, 0, 1, 0);
        other.setX(0);
        actor.addAction(slide);
        play(0, 0, 0.5f);
        assertThat(actor.getX()).isZero();
        assertThat(other.getX()).isEqualTo(50);
    }

    @Test
    void aSecondActorAtTheSameTimeIsRefusedAndTheFirstGoesOn() {
        actor.addAction(Actions.sequence(slide));
        assertThatIllegalStateException()
                .isThrownBy(() -> other.addAction(slide))
                .withMessageContaining("to second: it is still on first");
        play(0, 0, 0.5f);
        assertThat(actor.getX()).isEqualTo(50);
        assertThat(other.hasActions()).isFalse();
    }
}
