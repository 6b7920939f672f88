package dev.tweenery.lottie;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.shape.raster.Surface;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Designers' files beside the frames that Skottie drew of them, which are not part of this project. */
@EnabledIfSystemProperty(
        named = "lottie.reference",
        matches = ".*",
        disabledReason = "set lottie.reference to the folder whose files/ holds the animations and their strips")
@Tag("slow")
class LottieReferenceTest {
    private static final int SIDE = 200;
    private static final double[] MOMENTS = {0, 0.2, 0.45, 0.7, 0.95};
    private static final int WHITE = 0xffffffff;

    @Test
    void filesMatchSkottiesFrames() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Path.of(System.getProperty("lottie.reference"), "files"))) {
            files = all.filter(file -> file.toString().endsWith(".json")).toList();
        }
        Map<String, Double> different = new TreeMap<>();
        for (Path file : files) {
            double worst = worstFrame(file);
            if (worst > 0.03) {
                different.put(file.getFileName().toString(), worst);
            }
        }
        assertThat(files).hasSizeGreaterThanOrEqualTo(140);
        assertThat(different).as("the share of pixels that differ").isEmpty();
    }

    private static double worstFrame(Path file) throws IOException {
        LottieRenderer renderer = Lottie.read(Files.readAllBytes(file)).renderer(Png.HOST);
        Surface strip = Objects.requireNonNull(
                Png.HOST.decodeImage(Files.readAllBytes(Path.of(file.toString().replaceFirst("json$", "png")))));
        double worst = 0;
        for (int i = 0; i < MOMENTS.length; i++) {
            int[] expected = new int[SIDE * SIDE];
            for (int y = 0; y < SIDE; y++) {
                System.arraycopy(strip.pixels(), y * strip.width() + i * SIDE, expected, y * SIDE, SIDE);
            }
            Surface surface = new Surface(SIDE, SIDE);
            renderer.setProgress(MOMENTS[i]);
            renderer.draw(surface);
            worst = Math.max(worst, difference(onWhite(expected), onWhite(surface.pixels())));
        }
        return worst;
    }

    private static int[] onWhite(int[] premultiplied) {
        return Arrays.stream(premultiplied)
                .map(pixel -> pixel + (255 - (pixel >>> 24)) * 0x01010101)
                .toArray();
    }

    /** The share of the drawn pixels that are more than 28 apart after a blur. A backdrop is not counted as drawn. */
    private static double difference(int[] expected, int[] actual) {
        int backdrop = backdrop(expected);
        int wrong = 0;
        int drawn = 0;
        for (int i = 0; i < expected.length; i++) {
            int one = blurred(expected, i % SIDE, i / SIDE);
            int other = blurred(actual, i % SIDE, i / SIDE);
            if (apart(one, other, 28)) {
                wrong++;
            } else if ((apart(one, WHITE, 8) && apart(one, backdrop, 8))
                    || (apart(other, WHITE, 8) && apart(other, backdrop, 8))) {
                drawn++;
            }
        }
        return wrong / Math.max(400.0, wrong + drawn);
    }

    private static int backdrop(int[] pixels) {
        Map<Integer, Integer> areas = new HashMap<>();
        Arrays.stream(pixels).filter(pixel -> pixel != WHITE).forEach(pixel -> areas.merge(pixel, 1, Integer::sum));
        return areas.entrySet().stream()
                .filter(area -> area.getValue() > pixels.length / 4)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(WHITE);
    }

    private static int blurred(int[] pixels, int x, int y) {
        int redAndBlue = 0;
        int green = 0;
        for (int i = 0; i < 9; i++) {
            int column = Math.max(0, Math.min(SIDE - 1, x + i % 3 - 1));
            int row = Math.max(0, Math.min(SIDE - 1, y + i / 3 - 1));
            redAndBlue += pixels[row * SIDE + column] & 0xff00ff;
            green += pixels[row * SIDE + column] >> 8 & 255;
        }
        return ((((redAndBlue >> 16) + 4) / 9) << 16) | (((green + 4) / 9) << 8) | (((redAndBlue & 0xffff) + 4) / 9);
    }

    private static boolean apart(int one, int other, int tolerance) {
        return Math.abs((one >> 16 & 255) - (other >> 16 & 255)) > tolerance
                || Math.abs((one >> 8 & 255) - (other >> 8 & 255)) > tolerance
                || Math.abs((one & 255) - (other & 255)) > tolerance;
    }
}
