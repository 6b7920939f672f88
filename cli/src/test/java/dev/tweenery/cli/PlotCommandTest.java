package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlotCommandTest {
    @TempDir
    Path folder;

    @Test
    void itDrawsEachMotionInItsOwnColourWhateverDisplayIsNamed() throws Exception {
        ProcessBuilder process = Outcome.process(folder, "plot", "ease", "bouncy", "-o", "a.png");
        process.environment().put("DISPLAY", "not a display");
        assertThat(Outcome.of(process)).isEqualTo(new Outcome(0, "", ""));
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        int[] belowLegend = image.getRGB(0, 60, image.getWidth(), 300, null, 0, image.getWidth());
        assertThat(belowLegend).contains(0xff2563eb, 0xffea580c);
    }

    @Test
    void aBadMotionIsWrongUsageAndLeavesTheOldFile() throws Exception {
        Path file = Files.writeString(folder.resolve("a.png"), "old");
        Outcome outcome = Outcome.of(Outcome.process(folder, "plot", "ease", "wobble", "-o", "a.png"));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err())
                .startsWith("tweenery plot: cannot plot \"wobble\"")
                .hasLineCount(2);
        assertThat(file).hasContent("old");
    }
}
