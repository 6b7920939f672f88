package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.cli.output.Gif;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class RenderCommandTest {
    /** After a tap, and then a timer of 30 ms, a square of a random shade crosses 100 points in 200 ms. */
    private static final String APP = """
            import { Animated, Pressable } from 'react-native';
            const x = new Animated.Value(0);
            const go = () => Animated.timing(x, { toValue: 100, duration: 200, easing: (t) => t, useNativeDriver: true }).start();
            const backgroundColor = `rgb(0, 0, ${Math.floor(Math.random() * 200)})`;
            export default () => (
              <Pressable style={{ flex: 1 }} onPress={() => setTimeout(go, 30)}>
                <Animated.View style={{ width: 10, height: 10, backgroundColor, transform: [{ translateX: x }] }} />
              </Pressable>
            );
            """;

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void itPlaysItsInputUntilRestAndALowerRateShowsTheSamePixelsLessOften() throws Exception {
        Files.writeString(folder.resolve("my app.jsx"), APP);
        Files.writeString(folder.resolve("tap.input"), "tweenery-input 1\n100ms tap 50 15 hold 150ms");
        String common = "--input=tap.input --size=120x20 --scale=2 ";
        Outcome full = render("my app.jsx", common + "--frames=all --output=-a.gif --filmstrip=strip.png");
        assertThat(full.status()).as(full.err()).isZero();
        assertThat(full.out()).isEmpty();
        assertThat(full.err()).containsPattern("^tweenery render: wrote 2[56] frames to -a.gif, strip.png, all\\R$");

        for (int frame = 0; frame < 25; frame++) {
            int left = 2 * 10 * Math.max(0, frame - 14);
            BufferedImage image = ImageIO.read(frame("all", frame).toFile());
            assertThat(IntStream.range(0, 240).filter(x -> image.getRGB(x, 19) != 0xffffffff))
                    .as("frame %d", frame)
                    .isEqualTo(IntStream.range(left, left + 20).boxed().toList());
        }
        AtomicInteger hundredths = new AtomicInteger();
        Gif.play(folder.resolve("-a.gif"), (image, delay) -> hundredths.addAndGet(delay));
        assertThat(hundredths.get())
                .isEqualTo(2 * folder.resolve("all").toFile().list().length);

        assertThat(render("my app.jsx", common + "--frames=few --fps=10 --duration=0.5s")
                        .status())
                .isZero();
        assertThat(folder.resolve("few").toFile().list()).hasSize(5);
        for (int frame = 0; frame < 5; frame++) {
            assertThat(frame("few", frame)).hasSameBinaryContentAs(frame("all", 5 * frame));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de"})
    void neitherTheLocaleNorTheWayThatTheFilesWereSavedChangesAPixel(String language) throws IOException {
        String app = """
                import { Animated, Pressable, Text } from 'react-native';
                const größe = new Animated.Value(0);
                const go = () => Animated.timing(größe, { toValue: 1, duration: 60, useNativeDriver: true }).start();
                const rotate = größe.interpolate({ inputRange: [0, 1], outputRange: ['1.5deg', '12.5deg'] });
                export default () => (
                  <Pressable style={{ flex: 1, alignItems: 'center', justifyContent: 'center' }} onPressIn={go}>
                    <Animated.View style={{ width: '80.5%', backgroundColor: 'pink', transform: [{ rotate }] }}>
                      <Text style={{ fontStyle: 'italic', textTransform: 'uppercase' }}>
                        Café mini {`${1234.5}
                i`}
                      </Text>
                    </Animated.View>
                  </Pressable>
                );
                """;
        String input = "tweenery-input 1\n0.02s tap 100.5 30 # café\n";
        Path clean = renderSaved("clean", app, input);

        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            UnaryOperator<String> onWindows = text -> "\uFEFF" + text.replace("\n", "\r\n");
            assertThat(renderSaved("my files", onWindows.apply(app), onWindows.apply(input)))
                    .hasSameBinaryContentAs(clean);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void anErrorHalfwayNamesItsLineAndLeavesEarlierOutputAlone() throws Exception {
        Files.writeString(folder.resolve("App.jsx"), "\nsetTimeout(() => { throw new Error('late'); }, 100);\n" + APP);
        Path old = Files.writeString(folder.resolve("a.gif"), "old");
        Outcome outcome = render("App.jsx", "-o a.gif --frames frames");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err().lines())
                .singleElement()
                .asString()
                .startsWith("App.jsx:2: ")
                .contains("late");
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("App.jsx", "a.gif");
    }

    @Test
    void anEndlessAnimationIsCutOffWithAWord() throws Exception {
        Files.writeString(folder.resolve("App.jsx"), "setInterval(() => {}, 5000);\n" + APP);
        Outcome outcome = render("App.jsx", "-o a.png --size 9x9 --fps 2");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).contains("not at rest after 30s", "wrote 60 frames");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--fps=50|say where to write",
                "-o=@/a.webm|must end in .gif, .png or .mp4",
                "-o=@/none/a.gif|there is no folder",
                "-o=@/a.gif --fps=60|a GIF plays at 1 to 50",
                "-o=@/a.png --fps=0|--fps must be from 1 to 240",
                "-o=@/a.png --filmstrip=@/./a.png|a name of their own",
                "-o=@/a.gif --filmstrip=@/b.jpg|must end in .png",
                "-o=@/a.gif --size=400|--size must be like 400x300",
                "-o=@/a.gif --size=4097x1|from 1 to 4096",
                "-o=@/a.gif --size=3000x10 --scale=2|make one 6000",
                "-o=@/a.gif --scale=NaN|--scale must be from 0.1 to 8",
                "-o=@/a.gif --duration=2|such as 300ms or 1.5s",
                "-o=@/a.gif --duration=2000.02s|100000 frames, but this could have 100001",
                "-o=@/a.gif --input=@/none|no such file",
                "--frames=@/App.jsx|is not a folder"
            })
    void wrongUsageIsNamedBeforeAnythingIsWritten(String options, String words) throws IOException {
        Path app = Files.writeString(folder.resolve("App.jsx"), APP);
        Outcome outcome = Outcome.of(Stream.concat(
                        Stream.of("render", app.toString()),
                        Arrays.stream(options.split(" ")).map(option -> option.replace("@", folder.toString())))
                .toArray(String[]::new));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(words);
        assertThat(folder.toFile().list()).containsExactly("App.jsx");
    }

    @Test
    void aFaultyInputScriptIsTheInputsFault() throws IOException {
        Path app = Files.writeString(folder.resolve("App.jsx"), APP);
        Path input = Files.writeString(folder.resolve("a.input"), "tweenery-input 1\n1s tip 1 1");
        Outcome outcome = Outcome.of("render", app.toString(), "--input=" + input, "-o=" + folder.resolve("a.gif"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).startsWith(input + ":2: ");
    }

    private Path renderSaved(String name, String app, String input) throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve(name)).resolve(name + ".jsx"), app);
        Path script = Files.writeString(file.resolveSibling(name + ".input"), input);
        Path film = file.resolveSibling(name + ".png");
        Outcome outcome = Outcome.of(
                "render", file.toString(), "--input=" + script, "--size=200x60", "--duration=0.1s", "-o=" + film);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return film;
    }

    private Path frame(String name, int number) {
        return folder.resolve(name).resolve(String.format(Locale.ROOT, "frame-%05d.png", number));
    }

    private Outcome render(String file, String options) throws Exception {
        ProcessBuilder process = Outcome.process(folder, "render", file);
        process.command().addAll(List.of(options.split(" ")));
        process.environment().remove("DISPLAY");
        return Outcome.of(process);
    }
}
