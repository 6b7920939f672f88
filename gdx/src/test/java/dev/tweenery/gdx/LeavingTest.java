package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import dev.tweenery.transition.Effect;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LeavingTest extends StubStageFixture {
    private final Group list = new Group();
    private final Group card = new Group();
    private final GdxPresence presence = new GdxPresence(list);

    @BeforeEach
    void nest() {
        card.addActor(actor);
        list.addActor(card);
        stage.addActor(list);
    }

    @Test
    void focusGoesToTheParentAndCannotComeBackUntilTheChildDoes() {
        stage.setKeyboardFocus(actor);
        stage.setScrollFocus(actor);
        presence.exit(card, Effect.FADE, SECOND);
        play(0, 0.3f);
        stage.setKeyboardFocus(actor);
        stage.setScrollFocus(card);
        assertThat(stage.getKeyboardFocus()).isSameAs(list);
        assertThat(stage.getScrollFocus()).isSameAs(list);
        presence.enter(card, Effect.FADE, SECOND);
        assertThat(stage.setKeyboardFocus(actor)).isTrue();
    }

    @Test
    void aPressThatBeganBeforeTheExitIsNoClick() {
        AtomicInteger clicks = new AtomicInteger();
        actor.addListener(new ClickListener() {
            @Override
            public void clicked(InputEvent event, float x, float y) {
                clicks.incrementAndGet();
            }
        });
        assertThat(stage.touchDown(10, 390, 0, 0)).isTrue();
        presence.exit(card, Effect.FADE, SECOND);
        stage.touchUp(10, 390, 0, 0);
        assertThat(clicks).hasValue(0);
    }

    @Test
    void anExitThatNobodyCanSeeCompletesAtOnce() {
        list.setVisible(false);
        presence.exit(card, Effect.FADE, SECOND);
        assertThat(card.hasParent()).isFalse();
    }
}
