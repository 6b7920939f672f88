package dev.tweenery.examples.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.tweenery.gdx.testing.TestGame;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Takes the animated screen and a plain one through the same changes, and compares them at rest. */
class CampAtRestTest {
    @RegisterExtension
    final TestGame game = new TestGame(640, 400);

    private CampScreen animated;
    private CampScreen plain;

    @BeforeEach
    void open() {
        game.run(() -> {
            Skin skin = CampSkin.create();
            plain = new CampScreen(new Stage(), skin);
            animated = new CampScreen(new Stage(), skin);
            CampMotion.install(animated);
        });
    }

    @AfterEach
    void close() {
        if (animated != null) {
            game.run(() -> {
                animated.stage.dispose();
                plain.stage.dispose();
                plain.skin.dispose();
            });
        }
    }

    @Test
    @Tag("slow")
    void eachChangeMovesAndThenLeavesWhatAPlainScreenShows() {
        game.run(() -> {
            assertSameAtRest("the start");
            for (Change change : tour()) {
                begin(change);
                assertThat(firstDifference())
                        .as(change.name + " is still moving")
                        .isNotNegative();
                assertSameAtRest(change.name);
            }
        });
    }

    @Test
    void changesThatInterruptEachOtherLeaveWhatAPlainScreenShows() {
        game.run(() -> {
            assertSameAtRest("the start");
            tour().forEach(this::begin);
            assertSameAtRest("the tour");
        });
    }

    private List<Change> tour() {
        Button finished = (Button) animated.quests.getChild(4);
        Actor finishedPlainly = plain.quests.getChild(4);
        Actor dragged = animated.quests.getChild(0);
        Actor draggedPlainly = plain.quests.getChild(0);
        return List.of(
                new Change("dragging", () -> dragDown(dragged, 85), () -> {
                    draggedPlainly.setZIndex(2);
                    plain.quests.invalidate();
                    plain.status.setText("Quest 1 is now quest 3.");
                }),
                new Change(
                        "a new quest", animated.newQuest::toggle, () -> plain.quests.addActorAt(0, plain.nextQuest())),
                new Change("finishing", finished::toggle, finishedPlainly::remove),
                new Change("sorting", animated.sort::toggle, plain::sortBag),
                new Change("collapsing", animated.showHelp::toggle, () -> showHelp(false)),
                new Change("buying", () -> inShop(animated.buy::toggle), plain::addPotion),
                new Change("expanding", animated.showHelp::toggle, () -> showHelp(true)),
                new Change("leaving the shop", () -> inShop(() -> animated.stage.keyDown(Keys.ESCAPE)), () -> {}));
    }

    private void showHelp(boolean shown) {
        plain.help.setVisible(shown);
        plain.page
                .getCell(plain.help)
                .height(shown ? plain.help.getPrefHeight() : 0)
                .padBottom(shown ? 12 : 0);
        plain.page.invalidate();
    }

    private void inShop(Runnable action) {
        animated.showShop.toggle();
        play(10, 0.016f);
        action.run();
    }

    private void dragDown(Actor row, int distance) {
        Stage stage = animated.stage;
        Vector2 at = stage.stageToScreenCoordinates(row.localToStageCoordinates(new Vector2(50, 15)));
        int x = (int) at.x;
        int y = (int) at.y;
        stage.touchDown(x, y, 0, Buttons.LEFT);
        for (int i = 1; i <= 5; i++) {
            stage.touchDragged(x, y + distance * i / 5, 0);
            play(1, 0.016f);
        }
        stage.touchUp(x, y + distance, 0, Buttons.LEFT);
        stage.mouseMoved(Gdx.graphics.getWidth() - 1, 0); // Nothing is there to hover over.
    }

    private void begin(Change change) {
        change.animated.run();
        change.plain.run();
        play(4, 0.016f);
    }

    private void assertSameAtRest(String after) {
        play(20, 0.1f);
        assertThat(firstDifference())
                .as("the first byte that differs after " + after)
                .isEqualTo(-1);
    }

    private void play(int frames, float seconds) {
        for (int i = 0; i < frames; i++) {
            plain.stage.act(seconds);
            animated.stage.act(seconds);
            animated.stage.draw();
        }
    }

    private int firstDifference() {
        return Arrays.mismatch(pixels(animated), pixels(plain));
    }

    private static byte[] pixels(CampScreen screen) {
        ScreenUtils.clear(CampSkin.NIGHT);
        screen.stage.draw();
        return ScreenUtils.getFrameBufferPixels(false);
    }

    private record Change(String name, Runnable animated, Runnable plain) {}
}
