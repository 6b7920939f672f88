package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModalTest extends StubStageFixture {
    private final List<String> log = new ArrayList<>();
    private final Actor content = new Actor();
    private Modal sheet;

    @BeforeEach
    void openSheet() {
        actor.setBounds(0, 0, 400, 400);
        stage.addActor(actor);
        stage.setKeyboardFocus(actor);
        stage.addListener(listener("behind"));
        content.setSize(10, 200);
        content.addListener(listener("content"));
        sheet = GdxModal.sheet(stage, content, Edge.BOTTOM, new BaseDrawable(), SECOND);
        sheet.onClosed(() -> log.add("closed"));
        sheet.open();
        play(0, 0.5f);
    }

    private InputListener listener(String name) {
        return new InputListener() {
            @Override
            public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
                log.add(name);
                return false;
            }

            @Override
            public boolean keyDown(InputEvent event, int key) {
                log.add(name);
                return false;
            }
        };
    }

    @Test
    void risesFromTheBottomAndFollowsAResize() {
        assertThat(content.getY()).isCloseTo(-100, within(0.01f));
        play(0.5f);
        stage.getViewport().update(600, 100, true);
        play(0);
        assertThat(List.of(content.getY(), content.getWidth(), content.getHeight()))
                .containsExactly(0f, 600f, 90f);
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void holdsTheKeysUntilBackAndThenReturnsTheFocus() {
        assertThat(stage.setKeyboardFocus(actor)).isFalse();
        assertThat(stage.keyDown(Input.Keys.A)).isTrue();
        assertThat(log).containsExactly("content");
        stage.setKeyboardFocus(null);
        stage.keyDown(Input.Keys.A);
        stage.keyDown(Input.Keys.BACK);
        assertThat(stage.getKeyboardFocus()).isSameAs(actor);
        play(0, 1, 0);
        assertThat(log).containsExactly("content", "content", "closed");
        assertThat(content.getStage()).isNull();
    }

    @Test
    void aTapOnTheScrimOnlyClosesIt() {
        stage.touchDown(50, 50, 0, 0);
        stage.touchUp(50, 50, 0, 0);
        play(0, 1);
        assertThat(log).containsExactly("closed");
    }

    @Test
    void aShortFlickDownwardsClosesIt() {
        play(0.5f);
        stage.touchDown(50, 210, 0, 0);
        for (int y = 220; y <= 250; y += 10) {
            eventNanos += 10_000_000;
            stage.touchDragged(50, y, 0);
        }
        assertThat(content.getY()).isBetween(-40f, -30f);
        stage.touchUp(50, 250, 0, 0);
        play(0, 2);
        assertThat(log).containsExactly("content", "closed");
    }

    @Test
    void leavingContentTakesNoTouchAndTheSheetGoesOn() {
        sheet.close();
        play(0, 0.1f);
        stage.touchDown(50, 390, 0, 0);
        float caught = content.getY();
        play(1);
        assertThat(content.getY()).isEqualTo(caught);
        stage.touchUp(50, 390, 0, 0);
        play(0, 2);
        assertThat(log).containsExactly("closed");
    }

    @Test
    void clearingTheStageClosesItAndItOpensAgain() {
        stage.clear();
        assertThat(log).containsExactly("closed");
        sheet.open();
        play(0, 0, 1);
        assertThat(content.getY()).isZero();
        assertThat(content.getStage()).isSameAs(stage);
    }

    @Test
    void aRemovedActorIsNotKeptByItsNode() {
        Actor leader = new Actor();
        stage.addActor(leader);
        GdxAnimator.of(stage).node(leader, GdxProperties.X).bind(actor, GdxProperties.Y);
        GdxAnimator.animate(leader, GdxProperties.X).to(100, SECOND);
        play(0, 0.25f);
        assertThat(actor.getY()).isEqualTo(leader.getX()).isCloseTo(25, within(0.01f));
        leader.remove();
        play(1, 0, 0);
        WeakReference<Actor> reference = new WeakReference<>(leader);
        leader = null;
        assertCollected(reference);
    }

    @Test
    void aDialogFadesInAtTheCentreIsNotDraggedAndTakesNoKeyOnceItCloses() {
        float[] drawnAlpha = {Float.NaN};
        Actor question = new Actor() {
            @Override
            public void draw(Batch batch, float parentAlpha) {
                drawnAlpha[0] = parentAlpha;
            }
        };
        question.setSize(100, 60);
        question.addListener(listener("question"));
        Modal dialog = GdxModal.dialog(stage, question, new BaseDrawable(), SECOND);
        dialog.open();
        play(0, 0.5f);
        stage.draw();
        assertThat(drawnAlpha[0]).isCloseTo(0.5f, within(0.01f));
        assertThat(question.localToStageCoordinates(new Vector2()).x).isCloseTo(152, within(0.01f));
        play(0.5f);
        stage.touchDown(200, 200, 0, 0);
        stage.touchDragged(200, 390, 0);
        stage.touchUp(200, 390, 0, 0);
        assertThat(question.localToStageCoordinates(new Vector2())).isEqualTo(new Vector2(150, 170));
        assertThat(dialog.isOpen()).isTrue();

        log.clear();
        stage.keyDown(Input.Keys.ESCAPE);
        stage.keyDown(Input.Keys.ENTER);
        assertThat(log).containsExactly("question", "content");
        play(0, 1, 0);
        assertThat(question.getStage()).isNull();
        assertThat(sheet.isOpen()).isTrue();
    }
}
