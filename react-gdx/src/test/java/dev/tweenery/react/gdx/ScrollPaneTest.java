package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A list with 96 points to scroll, at the top of an actor in a scroll pane. */
class ScrollPaneTest extends GameRig {
    private ScrollPane pane;

    @Test
    void aGestureStaysWithTheListAndTheNextGoesToThePane() throws IOException {
        showInPane();
        game.run(() -> {
            stage.mouseMoved(100, 100);
            stage.act(0);
            // A press gives the scroll focus to the pane.
            stage.touchDown(100, 100, 0, 0);
            stage.touchUp(100, 100, 0, 0);
            for (int notch = 0; notch < 4; notch++) {
                stage.scrolled(0, 1);
            }
        });
        assertThat(listOffset()).isEqualTo(96);
        assertThat(game.get(pane::getScrollY)).isZero();

        stepTo(1000);
        game.run(() -> stage.scrolled(0, 1));
        assertThat(game.get(pane::getScrollY)).isPositive();
    }

    @Test
    void aDragMovesTheListIfItHasRoomAndOtherwiseThePane() throws IOException {
        showInPane();
        dragUp();
        assertThat(listOffset()).isEqualTo(96);
        assertThat(game.get(pane::getScrollY)).isZero();

        stepTo(5000);
        dragUp();
        assertThat(game.get(pane::getScrollY)).isPositive();
    }

    private void showInPane() throws IOException {
        show("", "<ScrollView style={at(0, 0, 300, 300)}><View style={{ height: 396 }} /></ScrollView>");
        game.run(() -> {
            actor.setFillParent(false);
            pane = new ScrollPane(new Container<>(actor).size(SIDE, 2 * SIDE));
            pane.setFillParent(true);
            stage.addActor(pane);
            stage.draw();
        });
        settle();
    }

    private void dragUp() {
        game.run(() -> {
            stage.touchDown(100, 250, 0, 0);
            for (int y = 220; y >= 100; y -= 30) {
                stage.touchDragged(100, y, 0);
            }
            stage.touchUp(100, 100, 0, 0);
        });
    }

    private double listOffset() {
        return game.get(() -> root().view().child(0).child(0).scrollY());
    }
}
