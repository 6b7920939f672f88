package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.Bundler;
import java.awt.Rectangle;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class LottieViewTest extends RenderRig {
    /** A red square of 10 that moves 100 to the right in a second, on 200 by 100. */
    private static final String SLIDE = """
            {"v":"5.7.0","fr":50,"ip":0,"op":50,"w":200,"h":100,"layers":[
              {"ty":1,"nm":"Box","sc":"#ff0000","sw":10,"sh":10,"ip":0,"op":50,"st":0,"ks":{"p":{"a":1,"k":[
                {"t":0,"s":[0,40],"o":{"x":0,"y":0},"i":{"x":1,"y":1}},{"t":50,"s":[100,40]}]}}}]}
            """;

    private final List<String> console = new ArrayList<>();

    private Path app(String statements, String props) throws IOException {
        Files.writeString(folder.resolve("slide.json"), SLIDE);
        return component(
                folder,
                """
                import LottieView from 'lottie-react-native';
                import slide from './slide.json';
                const Lottie = Animated.createAnimatedComponent(LottieView);
                const ref = React.createRef();
                const finish = (isCancelled) => console.log('finished', isCancelled);
                """ + statements,
                "<Lottie source={slide} ref={ref} style={at(0, 0, 200, 100)} onAnimationFinish={finish} " + props
                        + " />");
    }

    private void play(Path file) {
        start(file, 1, root -> root.onConsole((level, text) -> console.add(text)));
    }

    private int leftAt(long millis) {
        playTo(millis);
        return boundsOf(RED).x;
    }

    @Test
    void itLoopsAtItsSpeedUnlessItIsToPlayOnce() throws IOException {
        play(app("", "autoPlay speed={2}"));
        assertThat(leftAt(200)).isEqualTo(40);
        assertThat(leftAt(600)).isEqualTo(20);
        assertThat(console).isEmpty();

        play(app("", "autoPlay loop={false} speed={-1}"));
        assertThat(leftAt(200)).isEqualTo(80);
        assertThat(leftAt(1200)).isZero();
        assertThat(console).containsExactly("finished false");
        assertThat(renderer.isAtRest()).isTrue();
    }

    @Test
    void itObeysItsCommands() throws IOException {
        play(app("""
                setTimeout(() => ref.current.play(10, 40), 100);
                setTimeout(() => ref.current.pause(), 300);
                setTimeout(() => ref.current.resume(), 500);
                setTimeout(() => ref.current.reset(), 1100);
                """, ""));
        assertThat(leftAt(80)).isZero();
        assertThat(leftAt(400)).isEqualTo(40);
        assertThat(leftAt(600)).isEqualTo(50);
        assertThat(leftAt(1000)).isEqualTo(30);
        assertThat(leftAt(1200)).isZero();
        assertThat(console).containsExactly("finished true");
    }

    @Test
    void eitherDriverMovesItsProgress() throws IOException {
        for (boolean natively : List.of(true, false)) {
            play(app("""
                    const progress = new Animated.Value(0);
                    Animated.timing(progress, { toValue: 0.5, duration: 400, easing: (t) => t, useNativeDriver: %s }).start();
                    """.formatted(natively), "progress={progress} containerStyle={{ flex: 1 }}"));
            assertThat(leftAt(200)).isBetween(22, 25);
            assertThat(leftAt(500)).isEqualTo(50);
        }
    }

    @Test
    void itCoversItsBoxAndTakesColoursByLayer() throws IOException {
        play(app("", """
                progress={0.9} resizeMode="cover" style={at(0, 0, 200, 200)}
                colorFilters={[{ keypath: 'Box', color: 'blue' }, { keypath: 'Lid', color: 'lime' }]}
                """));
        assertThat(boundsOf(BLUE)).isEqualTo(new Rectangle(80, 80, 20, 20));
        assertThat(console).singleElement().asString().contains("Lid is ignored");
    }

    @Test
    void aViewThatIsRemovedStopsPlaying() throws IOException {
        play(app("""
                function Brief() {
                  const [shown, setShown] = React.useState(true);
                  React.useEffect(() => void setTimeout(() => setShown(false), 100), []);
                  return shown && <LottieView source={slide} autoPlay style={at(0, 100, 200, 100)} />;
                }
                """, "/><Brief"));
        playTo(60);
        assertThat(pixel(12, 145)).isEqualTo(RED);
        playTo(200);
        assertThat(renderer.isAtRest()).isTrue();
    }

    @Test
    void aLoopSleepsWhileItsViewIsNotDisplayed() throws IOException {
        play(app("""
                function Hidden() {
                  const [display, setDisplay] = React.useState('none');
                  React.useEffect(() => void DeviceEventEmitter.addListener('url', () => setDisplay('flex')), []);
                  return <View style={{ display }}><LottieView source={slide} autoPlay style={at(0, 100, 200, 100)} /></View>;
                }
                import { DeviceEventEmitter } from 'react-native';
                """, "/><Hidden"));
        playTo(400);
        assertThat(renderer.isAtRest()).isTrue();
        renderer.root().sendUrl(URI.create("app:show"));
        playTo(620);
        assertThat(boundsOf(RED, 100, new Rectangle(0, 100, 400, 100)).x).isBetween(18, 22);
    }

    @Test
    void underReducedMotionALoopStandsStill() throws IOException {
        start(app("", "autoPlay"), 1, root -> root.animator().setReducedMotion(true));
        assertThat(leftAt(200)).isEqualTo(leftAt(700)).isEqualTo(leftAt(1300));
    }

    @Test
    void anArchivePlaysFromABundle() throws Exception {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("slide.lottie")))) {
            zip.putNextEntry(new ZipEntry("manifest.json"));
            zip.write("{\"animations\":[{\"id\":\"slide\"}]}".getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("animations/slide.json"));
            zip.write(SLIDE.replace("#ff0000", "#0000ff").getBytes(StandardCharsets.UTF_8));
        }
        Path bundle = folder.resolve("app.bundle");
        Bundler.bundle(app("", "source={require('./slide.lottie')} progress={0.3}"), bundle);
        Files.delete(folder.resolve("slide.lottie"));
        play(bundle);
        assertThat(boundsOf(BLUE)).isEqualTo(new Rectangle(30, 40, 10, 10));
    }

    @Test
    void aDamagedSourceIsReportedToTheScript() throws IOException {
        play(app("", "source={{ layers: 3 }} onAnimationFailure={() => console.log('failed')}"));
        playTo(40);
        assertThat(console).hasSize(2).contains("failed").anyMatch(text -> text.contains("cannot load the source"));
    }
}
