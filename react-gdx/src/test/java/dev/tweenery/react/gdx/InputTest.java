package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.react.component.HostComponent;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class InputTest extends GameRig {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    @Test
    void aClickReachesAPressableAndWhatReactDoesNotUseReachesTheGame() throws IOException {
        game.run(() -> {
            Actor below = listening(new Actor(), "below");
            below.setBounds(0, 0, SIDE, 100);
            stage.addActor(below);
            Gdx.input.setInputProcessor(new InputMultiplexer(stage, new InputAdapter() {
                @Override
                public boolean touchDown(int x, int y, int pointer, int button) {
                    return heard.add("world");
                }
            }));
        });
        show(component("", """
                <Pressable onPress={() => callHost('say', 'pressed')} style={[at(0, 0, 100, 50), { transform: [{ translateX: 100 }] }]} />
                <View style={[at(0, 350, 50, 50), { backgroundColor: 'red' }]} />
                """), root -> root.function("say", words -> heard.add((String) words.get(0))));

        click(150, 25);
        click(50, 25);
        click(25, 375);
        click(200, 375);

        assertThat(heard).containsExactly("pressed", "world", "below");
    }

    @Test
    void theWheelScrollsWhatIsUnderTheMouseAndTheGameGetsItsScrollFocusBack() throws IOException {
        Actor map = new Actor();
        game.run(() -> {
            stage.addActor(map);
            stage.setScrollFocus(map);
        });
        show("", """
                <ScrollView style={at(0, 0, 100, 100)}>
                  <View style={{ height: 90, backgroundColor: 'red' }} />
                  <View style={{ height: 900, backgroundColor: 'lime' }} />
                </ScrollView>
                """);
        game.movePointer(50, SIDE - 50);
        settle();
        TestGame.xdotool("click", "5");
        game.await("it scrolls", () -> {
            clock.step(0.1f);
            return root().viewAt(50, 43).box().backgroundColor() == 0xff00ff00;
        });
        stepTo(2000);
        assertThat(shoot().boundsOf(RED).height).isEqualTo(90 - 48);

        game.movePointer(300, 100);
        settle();
        assertThat(game.get(stage::getScrollFocus)).isSameAs(map);
    }

    @Test
    void theGamesOwnActorGetsInputInItsOwnCoordinatesUnlessAViewCoversIt() throws IOException {
        Actor widget = listening(new Actor(), "widget");
        show(
                component("const Widget = requireNativeComponent('Widget');", """
                <Widget style={[at(100, 100, 100, 100), { transform: [{ scale: 2 }] }]} />
                <View style={[at(200, 200, 50, 50), { backgroundColor: 'red' }]} />
                """),
                root -> root.component(HostComponent.of("Widget", () -> widget)));
        shoot();

        click(70, 90);
        click(225, 225);

        assertThat(heard).containsExactly("widget");
        assertThat(game.get(() -> widget.stageToLocalCoordinates(new Vector2(70, SIDE - 90))))
                .isEqualTo(new Vector2(10, 80));
        assertThat(game.get(() -> widget.localToStageCoordinates(new Vector2(10, 80))))
                .isEqualTo(new Vector2(70, SIDE - 90));
    }

    @Test
    void dragsThatArriveInOneFrameCountAsOneStep() throws IOException {
        show(component("", """
                <View style={at(0, 0, 400, 400)} onStartShouldSetResponder={() => true}
                  onResponderMove={event => callHost('say', String(event.nativeEvent.pageX))} />
                """), root -> root.function("say", words -> heard.add((String) words.get(0))));
        game.run(() -> {
            stage.touchDown(10, 10, 0, 0);
            stage.touchDragged(20, 10, 0);
            stage.touchDragged(30, 10, 0);
            stage.draw();
        });
        settle();
        assertThat(heard).containsExactly("30");
    }

    private Actor listening(Actor listener, String name) {
        listener.addListener(new InputListener() {
            @Override
            public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
                return heard.add(name);
            }
        });
        return listener;
    }

    /** With the real mouse, at a point counted from the top left. */
    private void click(int x, int y) {
        game.movePointer(x, SIDE - 1 - y);
        game.setPressed(true);
        settle();
        game.setPressed(false);
        settle();
    }
}
