package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.react.keyboard.FocusDirection;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Real keys, on a stage that comes before the game's own input. */
class StageKeysTest extends GameRig {
    private static final int RING = 0x0b57d0;

    private final List<String> heard = new CopyOnWriteArrayList<>();

    @BeforeEach
    void showMenu() throws IOException {
        game.run(() -> Gdx.input.setInputProcessor(new InputMultiplexer(stage, new InputAdapter() {
            @Override
            public boolean keyDown(int code) {
                return heard.add("down " + Keys.toString(code));
            }

            @Override
            public boolean keyUp(int code) {
                return heard.add("up " + Keys.toString(code));
            }
        })));
        show(
                component("const say = word => () => callHost('say', word);", """
                <Pressable testID='a' onPress={say('a')} onContextMenu={say('menu')} style={at(0, 0, 100, 50)} />
                <Pressable testID='b' onPress={say('b')} style={at(0, 50, 100, 50)}>
                  <View style={{ flex: 1, backgroundColor: 'red' }} />
                </Pressable>
                <Pressable testID='c' style={at(0, 100, 100, 50)} />
                <Native.Modal visible={props.open === true}><Pressable testID='ok' style={at(0, 0, 9, 9)} /></Native.Modal>
                """),
                root -> root.function("say", words -> heard.add((String) words.get(0))));
        game.movePointer(50, SIDE - 25);
    }

    @Test
    void theGameKeepsItsKeysUntilItGivesTheFocusAndThenGetsThoseThatAreNotUsed() {
        game.setPressed(true);
        game.setPressed(false);
        settle();
        strike("space", Keys.SPACE);
        assertThat(heard).containsExactly("a", "down Space", "up Space");

        heard.clear();
        game.run(() -> stage.setKeyboardFocus(actor));
        strike("Tab", Keys.TAB);
        strike("Down", Keys.DOWN);
        strike("w", Keys.W);
        strike("Return", Keys.ENTER);
        assertThat(heard).containsExactly("down W", "up W", "b");
        Screenshot shot = shoot();
        assertThat(List.of(shot.at(0, 75), shot.at(2, 75), shot.at(4, 75))).containsExactly(RING, WHITE, RED);
    }

    @Test
    void aReleaseGoesWhereItsPressWent() {
        set("keydown", "Down", Keys.DOWN);
        game.run(() -> root().focus(FocusDirection.NEXT));
        set("keyup", "Down", Keys.DOWN);
        set("keydown", "space", Keys.SPACE);
        game.run(root()::blur);
        set("keyup", "space", Keys.SPACE);
        assertThat(heard).containsExactly("down Down", "up Down");
    }

    @Test
    void aHeldArrowRepeats() {
        game.run(() -> {
            root().focus(FocusDirection.NEXT);
            stage.keyDown(Keys.DOWN);
            stage.act(0.3f);
            heard.add(root().focusedView().testId());
            stage.act(0.2f);
            heard.add(root().focusedView().testId());
        });
        assertThat(heard).containsExactly("b", "c");
    }

    @Test
    void aModalBorrowsTheStagesKeyboardFocus() {
        Actor player = new Actor();
        game.run(() -> {
            stage.addActor(player);
            stage.setKeyboardFocus(player);
            actor.setProps(Map.of("open", true));
        });
        settle();
        assertThat(game.get(stage::getKeyboardFocus)).isSameAs(actor);
        game.run(() -> actor.setProps(Map.of()));
        settle();
        assertThat(game.get(stage::getKeyboardFocus)).isSameAs(player);
    }

    @Test
    void theRightButtonIsTheGamesUnlessAViewAsksForIt() {
        game.run(() -> {
            for (int y : new int[] {25, 75}) {
                stage.touchDown(50, y, 0, 1);
                heard.add("used " + stage.touchUp(50, y, 0, 1));
            }
        });
        settle();
        assertThat(heard).containsExactly("used true", "used false", "menu");
    }

    private void strike(String name, int code) {
        set("keydown", name, code);
        set("keyup", name, code);
    }

    private void set(String command, String name, int code) {
        TestGame.xdotool(command, name);
        game.await("the key changes", () -> Gdx.input.isKeyPressed(code) == command.equals("keydown"));
        int frame = game.renders();
        game.await("it has been handled", () -> game.renders() > frame);
        settle();
    }
}
