package dev.tweenery.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The moving formats are read back by ffmpeg, which shares no code with their writers. */
class SinksTest {
    private static final int WIDTH = 41;
    private static final int HEIGHT = 23;

    @TempDir
    Path folder;

    @Test
    void anAnimatedPngPlaysEveryPixelOfEveryFrameThoughItStoresRepeatsOnce() throws Exception {
        int[] places = {0, 3, 3, 3, 9, 20};
        Path file = folder.resolve("a.png");
        write(outputs -> outputs.openAnimation(file, 30), places);

        List<int[]> played = decode(file, WIDTH, HEIGHT, "-vf", "fps=30");
        assertThat(played).hasSize(places.length);
        for (int i = 0; i < places.length; i++) {
            assertThat(played.get(i)).isEqualTo(pixels(frame(places[i])));
        }
        assertThat(decode(file, WIDTH, HEIGHT, "-vsync", "0")).hasSize(4);
        assertThat(pixels(ImageIO.read(file.toFile()))).isEqualTo(pixels(frame(0)));
    }

    @Test
    void aVideoOfOddSizeUnderAnAwkwardNameKeepsItsFramesAndColours() throws Exception {
        assumeFfmpeg();
        Path file = folder.resolve("-y concat é %d.mp4");
        write(outputs -> outputs.openAnimation(file, 50), 0, 10, 20);

        List<int[]> played = decode(file, WIDTH + 1, HEIGHT + 1);
        assertThat(played).hasSize(3);
        for (int i = 0; i < 3; i++) {
            assertNear(played.get(i)[8 * (WIDTH + 1) + 10 * i + 6], 0xE5484D);
            assertNear(played.get(i)[(HEIGHT + 1) * (WIDTH + 1) - 1], 0x3E63DD);
        }
    }

    @Test
    void aVideoWithoutFfmpegSaysWhatToInstall() {
        assertThatThrownBy(() -> new Mp4Sink(folder.resolve("a.mp4"), 50, folder + "/no-ffmpeg"))
                .hasMessageContaining("MP4 needs ffmpeg");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anEncoderThatFailsIsQuotedAndTheOldVideoStays() throws IOException {
        Path program = Files.writeString(folder.resolve("broken"), "#!/bin/sh\necho Unknown encoder >&2; exit 3\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path file = Files.writeString(folder.resolve("a.mp4"), "old");
        try (OutputFile video = new OutputFile(file);
                FrameSink sink = new Mp4Sink(video.draft(), 50, program.toString())) {
            assertThatThrownBy(() -> {
                        sink.add(frame(0));
                        sink.finish();
                    })
                    .hasMessage("ffmpeg failed with status 3: Unknown encoder");
        }
        assertThat(file).hasContent("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.mp4", "strip.png", "frame-00000.png"})
    void anUnfinishedOutputLeavesNoTrace(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "old");
        try (Outputs outputs = new Outputs()) {
            switch (name) {
                case "strip.png" -> outputs.openFilmstrip(file, 50);
                case "frame-00000.png" -> outputs.openFrameFolder(folder);
                default -> {
                    assumeFfmpeg();
                    outputs.openAnimation(file, 50);
                }
            }
            outputs.add(frame(0));
            outputs.add(frame(5));
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void numberedFramesReplaceALongerRenderEvenPastAGapAndNothingElse() throws IOException {
        Path frames = folder.resolve("new/frames");
        write(outputs -> outputs.openFrameFolder(frames), 0, 1, 2, 3);
        Files.writeString(frames.resolve("notes.png"), "mine");
        Files.delete(frames.resolve("frame-00002.png"));
        write(outputs -> outputs.openFrameFolder(frames), 7, 8);

        assertThat(frames.toFile().list()).containsExactlyInAnyOrder("frame-00000.png", "frame-00001.png", "notes.png");
        assertThat(pixels(ImageIO.read(frames.resolve("frame-00001.png").toFile())))
                .isEqualTo(pixels(frame(8)));
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 13, 97, 98, 1000})
    void aFilmstripRunsEvenlyFromTheFirstFrameToTheLast(int count) throws IOException {
        Path file = folder.resolve("strip.png");
        try (Outputs outputs = new Outputs()) {
            outputs.openFilmstrip(file, 50);
            BufferedImage frame = new BufferedImage(100, 1, BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < count; i++) {
                frame.setRGB(50, 0, i);
                outputs.add(frame);
            }
            outputs.commit();
        }
        BufferedImage sheet = ImageIO.read(file.toFile());
        for (int cell = 0; cell < 12; cell++) {
            int shown = sheet.getRGB(12 + cell % 4 * 112 + 50, 12 + cell / 4 * 33) & 0xffffff;
            double slack = cell == 0 || cell == 11 ? 0 : 0.5 + count / 96.0;
            assertThat((double) shown).isCloseTo(cell * (count - 1) / 11.0, within(slack));
        }
    }

    @Test
    void progressShowsOnlyOnATerminalAndMakesWayForMessages() {
        for (boolean terminal : List.of(true, false)) {
            StringWriter err = new StringWriter();
            try (Progress progress = new Progress(new PrintWriter(err), terminal)) {
                progress.show("1%");
                progress.println("hello");
            }
            assertThat(err.toString()).isEqualTo((terminal ? "\r1%\r  \r" : "") + "hello" + System.lineSeparator());
        }
    }

    private static void write(ThrowingConsumer<Outputs> open, int... places) throws IOException {
        try (Outputs outputs = new Outputs()) {
            open.accept(outputs);
            for (int place : places) {
                outputs.add(frame(place));
            }
            outputs.commit();
        }
    }

    private static BufferedImage frame(int place) {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(0x3E63DD));
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        graphics.setColor(new Color(0xE5484D));
        graphics.fillRect(place, 2, 12, 12);
        return image;
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    }

    private static void assertNear(int actual, int expected) {
        for (int shift = 0; shift < 24; shift += 8) {
            assertThat(actual >> shift & 0xff).isCloseTo(expected >> shift & 0xff, within(10));
        }
    }

    private static void assumeFfmpeg() {
        assumeTrue(
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin, "ffmpeg"))),
                "needs ffmpeg");
    }

    private static List<int[]> decode(Path file, int width, int height, String... options) throws Exception {
        assumeFfmpeg();
        ProcessBuilder command = new ProcessBuilder("ffmpeg", "-v", "error", "-nostdin", "-i", "file:" + file);
        command.command().addAll(List.of(options));
        command.command().addAll(List.of("-f", "rawvideo", "-pix_fmt", "argb", "-"));
        Process process = command.start();
        ByteBuffer bytes = ByteBuffer.wrap(process.getInputStream().readAllBytes());
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).isEmpty();
        List<int[]> frames = new ArrayList<>();
        for (var pixels = bytes.asIntBuffer(); pixels.hasRemaining(); ) {
            frames.add(new int[width * height]);
            pixels.get(frames.get(frames.size() - 1));
        }
        return frames;
    }
}
