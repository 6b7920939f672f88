package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No subcommand replaces what it reads, and one that fails leaves what was there. In a command, ~ is the folder. */
@Tag("slow")
class KeptFilesTest {
    private static final String APP = """
            import { Image } from 'react-native';
            import { unused } from './parts';
            const late = (name) => require(`./${name}.png`);
            setTimeout(() => late('computed'), 30);
            export default () => <Image source={require('./logo.png')} />;
            """;
    private static final String LOTTIE = """
            {"v":"5.7.0","fr":50,"ip":0,"op":2,"w":9,"h":9,
             "assets":[{"id":"a","w":9,"h":9,"u":"images/","p":"frame-00007.png"}],
             "layers":[{"ty":2,"refId":"a","ip":0,"op":2,"ks":{}}]}
            """;
    private static final String TRACE = """
            {"op":"createAnimatedNode","args":[1,{"type":"value","value":0}]}
            {"op":"frame","args":[0]}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeAProject() throws IOException {
        write("App.jsx", APP);
        write("parts.js", "export const unused = () => require('./pressed.png');");
        write("taps.input", "tweenery-input 1");
        write("done.json", LOTTIE);
        write("trace.html", TRACE);
        Files.createDirectory(folder.resolve("images"));
        for (String name : List.of("logo", "logo@2x", "pressed", "computed", "images/frame-00007")) {
            ImageIO.write(
                    new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB),
                    "png",
                    folder.resolve(name + ".png").toFile());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "render ~/App.jsx -o ~/logo.png",
                "render ~/App.jsx -o ~/images/../logo@2x.png",
                "render ~/App.jsx --filmstrip ~/pressed.png",
                "render ~/App.jsx -o ~/computed.png",
                "render ~/done.json -o ~/images/frame-00007.png",
                "render ~/done.json --frames ~/images",
                "inspect ~/trace.html -o ~/./trace.html"
            })
    void anOutputThatIsAnInputIsRefused(String command) throws IOException {
        assertChangesNothing(command, 2, "would replace the input");
    }

    @ParameterizedTest
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a symbolic link needs a privilege")
    @CsvSource({
        "App.jsx, a.gif, render ~/App.jsx -o ~/a.gif",
        "parts.js, a.jsonl, render ~/App.jsx -o ~/a.gif --record ~/a.jsonl",
        "taps.input, a.jsonl, render ~/App.jsx --input ~/taps.input -o ~/a.gif --record ~/a.jsonl",
        "logo.png, images/frame-00000.png, render ~/App.jsx --frames ~/images",
        "done.json, a.png, render ~/done.json --filmstrip ~/a.png",
        "trace.html, a.html, inspect ~/trace.html -o ~/a.html",
        "parts.js, a.bundle, bundle ~/parts.js -o ~/a.bundle"
    })
    void soIsALinkToAnInput(String input, String link, String command) throws IOException {
        Files.createSymbolicLink(folder.resolve(link), folder.resolve(input));
        assertChangesNothing(command, 2, "would replace the input");
        Files.delete(folder.resolve(link));
        Files.createLink(folder.resolve(link), folder.resolve(input));
        assertChangesNothing(command, 2, "would replace the input");
    }

    @ParameterizedTest
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a symbolic link needs a privilege")
    @ValueSource(
            strings = {
                "-o ~/images/a.png --filmstrip ~/link/a.png",
                "-o ~/link/frame-00001.png --frames ~/images",
                "-o ~/a.gif --frames ~/a.gif/frames",
                "-o ~/a.gif --frames ~/a.jsonl --record ~/a.jsonl"
            })
    void twoOutputsWithOneNameAreRefused(String options) throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("images"));
        assertChangesNothing("render ~/App.jsx " + options, 2, "a name of their own");
    }

    @Test
    void anEarlierOutputThatIsNoInputIsReplaced() throws IOException {
        Path film = write("images/film.png", "earlier");
        Path recording = write("a.jsonl", "earlier");
        assertThat(run("render ~/App.jsx --size 9x9 -o ~/images/film.png --frames ~/images --record ~/a.jsonl")
                        .status())
                .isZero();
        assertThat(ImageIO.read(film.toFile()).getWidth()).isEqualTo(9);
        assertThat(recording).content().contains("tweenery-recording", "\"stop\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"export default (;", "throw new Error('early');", "import './missing';"})
    void aComponentThatNeverStartsLeavesEveryEarlierOutput(String source) throws IOException {
        write("App.jsx", source);
        write("a.gif", "earlier");
        write("a.jsonl", "earlier");
        assertChangesNothing("render ~/App.jsx -o ~/a.gif --frames ~/images --record ~/a.jsonl", 1, "App.jsx:1: ");
    }

    @Test
    void aComponentThatFailsHalfwayLeavesItsRecording() throws IOException {
        write("App.jsx", APP + "setTimeout(() => { throw new Error('late'); }, 100);");
        Path recording = write("a.jsonl", "earlier");
        assertThat(run("render ~/App.jsx -o ~/a.gif --record ~/a.jsonl").status())
                .isEqualTo(1);
        assertThat(recording).content().contains("tweenery-recording", "\"frame\"");
    }

    @ParameterizedTest
    @CsvSource({"App.jsx, windows-1252, 2", "parts.js, windows-1252, 2", "App.jsx, UTF-16, 1"})
    void aSourceThatIsNotUtf8IsNamedWithItsLine(String name, String encoding, int line) throws IOException {
        write("App.jsx", "import './parts';\nexport default () => null;");
        Files.writeString(folder.resolve(name), "\nexport default () => 'Café';", Charset.forName(encoding));
        for (String command : List.of("render ~/App.jsx -o ~/a.gif", "bundle ~/App.jsx -o ~/a.bundle")) {
            assertChangesNothing(command, 1, name + ":" + line + ": ", "is not UTF-8 text");
        }
    }

    @Test
    void theCaseOfAnEndingDoesNotMatter() throws IOException {
        write("SIZE.JSON", "{\"side\": 3}");
        write("CAST.TS", "export const same = <T>(value: unknown) => <T>value;");
        write(
                "BOX.TSX",
                "import { View } from 'react-native';\nexport const Box = (props: object) => <View {...props} />;");
        write("MAIN.JSX", """
                import size from './SIZE.JSON';
                import { same } from './CAST.TS';
                import { Box } from './BOX.TSX';
                console.log('side', same(size.side));
                export default () => <Box />;
                """);
        assertThat(run("render ~/MAIN.JSX -o ~/A.GIF").err()).contains("side 3", "wrote 1 frame");
        assertThat(run("bundle ~/MAIN.JSX -o ~/A.BUNDLE").status()).isZero();
        assertThat(run("render ~/A.BUNDLE -o ~/A.GIF").err()).contains("side 3", "wrote 1 frame");
    }

    /** A limit on the size of files makes writing fail as a full disk does. Of a render's two, only the sheet is past it. */
    @ParameterizedTest
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no ulimit")
    @CsvSource({
        "a.html, inspect trace.html -o a.html",
        "a.png, render done.json --size 9x9 --duration 1s -o a.gif --filmstrip a.png"
    })
    void aFullDiskIsReportedWithTheFileAndLeavesEveryEarlierOutput(String name, String command) throws Exception {
        write(name, "earlier");
        write("a.gif", "earlier");
        Map<Path, String> before = contents();
        ProcessBuilder process = Outcome.process(folder, command.split(" "));
        process.command().addAll(0, List.of("sh", "-c", "ulimit -f 4 && exec \"$@\"", "sh"));
        Outcome outcome = Outcome.of(process);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(": " + name + ": ");
        assertThat(contents()).isEqualTo(before);
    }

    private void assertChangesNothing(String command, int status, String... words) throws IOException {
        Map<Path, String> before = contents();
        Outcome outcome = run(command);
        assertThat(outcome.err()).contains(words);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(contents()).isEqualTo(before);
    }

    private Outcome run(String command) {
        return Outcome.of(Arrays.stream(command.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toArray(String[]::new));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                contents.put(file, Files.isDirectory(file) ? "" : HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
