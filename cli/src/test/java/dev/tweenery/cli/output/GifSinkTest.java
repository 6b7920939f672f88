package dev.tweenery.cli.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifSinkTest {
    @TempDir
    Path folder;

    private final BufferedImage image = new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB);

    @Test
    void framesOfFewColoursComeBackExactly() throws IOException {
        Path file = folder.resolve("a.GIF");
        Random random = new Random(1);
        List<int[]> written = new ArrayList<>();
        try (Outputs outputs = new Outputs()) {
            outputs.openAnimation(file, 50);
            for (int frame = 0; frame < 20; frame++) {
                for (int i = 0; i <= frame * 5; i++) {
                    image.setRGB(random.nextInt(40), random.nextInt(30), i % 3 == 1 ? 0 : random.nextInt());
                }
                written.add(pixels(image));
                outputs.add(image);
            }
            outputs.commit();
        }
        List<int[]> played = new ArrayList<>();
        Gif.play(file, (picture, delay) -> played.add(pixels(picture)));
        assertThat(played).containsExactlyElementsOf(written);
    }

    @Test
    void aFrameOfManyColoursComesBackClose() throws IOException {
        for (int i = 0; i < 1200; i++) {
            image.setRGB(i % 40, i / 40, (i % 40 * 6) << 16 | (i / 40 * 8) << 8 | 0x80);
        }
        int[] errors = new int[1200];
        Gif.play(
                write(50, 1, 1),
                (picture, delay) -> Arrays.setAll(errors, i -> {
                    int a = picture.getRGB(i % 40, i / 40);
                    int b = image.getRGB(i % 40, i / 40);
                    return IntStream.of(0, 8, 16)
                            .map(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)))
                            .max()
                            .orElseThrow();
                }));
        // 255 colours spread evenly over this square would be 15 levels apart.
        assertThat(IntStream.of(errors).average().orElseThrow()).isBetween(0.1, 7.5);
    }

    @Test
    void aFlatAreaKeepsItsExactColourAmongManyNearOnes() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 1200; i++) {
            image.setRGB(i % 40, i / 40, i < 600 ? 0x161d33 : 0x101830 + (random.nextInt() & 0x0f0f0f));
        }
        List<Integer> corners = new ArrayList<>();
        Gif.play(write(50, 1, 1), (picture, delay) -> corners.add(picture.getRGB(0, 0)));
        assertThat(corners).containsExactly(0xff161d33);
    }

    @Test
    void thirtyFramesASecondDoNotDrift() throws IOException {
        assertThat(delays(write(30, 6, 1))).containsExactly(3, 4, 3, 3, 4, 3);
    }

    @Test
    void aStillPictureIsStoredOnceWithALongerDelay() throws IOException {
        assertThat(delays(write(50, 30, 10))).containsExactly(20, 20, 20);
    }

    @Test
    void aPauseLongerThanTheFormatCanSayIsSplit() throws IOException {
        assertThat(delays(write(1, 700, 1000))).containsExactly(65_500, 4_500);
    }

    @Test
    void anUnfinishedFileLeavesTheOldOneAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.gif"), "old");
        try (Outputs outputs = new Outputs()) {
            outputs.openAnimation(file, 50);
            outputs.add(image);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> outputs.add(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB)))
                    .withMessage("every frame must be 40x30, but one was 2x2");
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.gif");
    }

    @Test
    void aDestinationThatCannotWorkIsRefusedAtOnce() throws IOException {
        Path taken = Files.createDirectory(folder.resolve("taken.gif"));
        assertThatThrownBy(() -> open(taken, 50)).hasMessageContaining("not an ordinary file");
        assertThatThrownBy(() -> open(folder.resolve("no/a.gif"), 50)).hasMessageContaining("no folder");
        assertThatThrownBy(() -> open(folder.resolve("a.txt"), 50)).hasMessageContaining("must end in .gif");
        assertThatThrownBy(() -> open(folder.resolve("a.gif"), 60)).hasMessageContaining("1 to 50");
    }

    private static void open(Path file, int rate) throws IOException {
        try (Outputs outputs = new Outputs()) {
            outputs.openAnimation(file, rate);
        }
    }

    private Path write(int rate, int frames, int changeEvery) throws IOException {
        Path file = folder.resolve("a.gif");
        try (Outputs outputs = new Outputs()) {
            outputs.openAnimation(file, rate);
            for (int frame = 0; frame < frames; frame++) {
                image.setRGB(5, 5, frame / changeEvery);
                outputs.add(image);
            }
            outputs.commit();
        }
        return file;
    }

    private static List<Integer> delays(Path file) throws IOException {
        List<Integer> delays = new ArrayList<>();
        Gif.play(file, (picture, delay) -> delays.add(delay));
        return delays;
    }

    private static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, 40, 30, null, 0, 40);
    }
}
