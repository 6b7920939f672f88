package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ScriptTest extends GameRig {
    @Test
    @Tag("slow")
    void withTheScriptBlockedNativePropsAndTheGamesValuesChangeOnEveryFrame() throws IOException {
        List<String> said = new CopyOnWriteArrayList<>();
        AnimatedDouble health = game.get(() -> clock.animator().value(0));
        add(
                component("""
                const Swatch = Animated.createAnimatedComponent(requireNativeComponent('Swatch'));
                const time = new Animated.Value(0);
                function run() {
                  Animated.timing(time, { toValue: 1, duration: 1000, easing: Easing.linear, useNativeDriver: true }).start();
                  setTimeout(() => callHost('say', 'ready'), 50);
                }
                const Blocker = ({ blocks }) => { while (blocks) {} return null; };
                """, """
                <Swatch level={time} onLayout={run} style={at(0, 0, 100, 100)} />
                <Animated.View style={[at(0, 200, 10, 10), { backgroundColor: 'lime', transform: [{ translateX: hostValue('health') }] }]} />
                <Blocker blocks={props.blocks} />
                """),
                root -> root.component(Swatch.COMPONENT)
                        .value("health", health)
                        .function("say", words -> said.add("ready")));
        game.await("the run has begun", () -> {
            stage.act(0);
            clock.step(0);
            return !said.isEmpty();
        });
        game.run(() -> {
            actor.setProps(Map.of("blocks", true));
            health.animateTo(200, Motion.timed(Duration.ofSeconds(1), Curves.LINEAR));
            clock.step(0);
        });

        for (int frame = 1; frame <= 20; frame++) {
            game.run(() -> clock.step(0.05f));
            Screenshot screen = shoot();
            screen.expect(50, 75, Math.round(12.75f * frame) << 16);
            assertThat(screen.boundsOf(LIME).x).isEqualTo(10 * frame);
        }
        assertThat(game.get(() -> root().isIdle())).isFalse();
    }

    @Test
    void faultsReachTheGamesHandlerWithTheirNamesAndPlacesAndTheGameGoesOn() throws IOException {
        assertThat(faultOf("throw new Error('boom');", "")).contains("App.jsx:2:", "boom");
        assertThat(faultOf("const Lost = requireNativeComponent('Lost');", "<Lost />"))
                .containsPattern("App.jsx:[23]:.*Lost");
        assertThat(faultOf("const Swatch = requireNativeComponent('Swatch');", "<Swatch level='high' />"))
                .contains("App.jsx:3:", "level", "Swatch", "number");
        assertThat(faultOf("callHost('exit');", "")).contains("App.jsx:2:", "exit");

        Files.writeString(folder.resolve("words.png"), "not a picture");
        assertThat(faultOf("require('./words.png');", "")).contains("App.jsx:2:", "words.png", "not a PNG");
        ImageIO.write(
                new BufferedImage(70_000, 1, BufferedImage.TYPE_BYTE_GRAY),
                "png",
                folder.resolve("wide.png").toFile());
        assertThat(faultOf("require('./wide.png');", "")).contains("wide.png", "70000x1");

        show("", "<View style={{ flex: 1, backgroundColor: 'lime' }} />");
        shoot().expect(200, 200, LIME);
    }

    @Test
    void absurdSizesAndDeepGroupsAreDrawnWithoutHarm() throws IOException {
        show(
                "const nest = (depth) => <View style={{ flex: 1, opacity: 0.999, backgroundColor: 'lime' }}>{depth > 0 && nest(depth - 1)}</View>;",
                """
                <Text style={{ position: 'absolute', fontSize: 1e7, textShadowRadius: 1e6, textShadowColor: 'red' }}>A</Text>
                <Text style={{ position: 'absolute', fontSize: 1e-7, textShadowRadius: 1e6, textShadowColor: 'red' }}>A</Text>
                <View style={[at(0, 0, 1e7, 1e7), { boxShadow: '0 0 1000000px red', transform: [{ perspective: 1 }, { rotateX: '80deg' }] }]} />
                <View style={at(0, 0, 20, 20)}>{nest(40)}</View>
                """);

        shoot().expect(10, 10, LIME);
    }

    private String faultOf(String statements, String jsx) throws IOException {
        show(component(statements, jsx), root -> root.component(Swatch.COMPONENT));
        shoot();
        assertThat(errors).hasSize(1);
        return errors.remove(0).toString();
    }
}
