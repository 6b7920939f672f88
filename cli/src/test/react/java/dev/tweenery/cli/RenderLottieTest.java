package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
@Tag("slow")
class RenderLottieTest {
    /** A red bar of 10 that moves 100 to the right in 200 ms, on 100 by 100. */
    private static final String SLIDE = """
            {"v":"5.7.0","fr":50,"ip":0,"op":10,"w":100,"h":100,"layers":[
              {"ty":1,"sc":"#ff0000","sw":10,"sh":100,"ip":0,"op":10,"st":0,"ks":{"p":{"a":1,"k":[
                {"t":0,"s":[0,0],"o":{"x":0,"y":0},"i":{"x":1,"y":1}},{"t":10,"s":[100,0]}]}}}]}
            """;

    @TempDir
    Path folder;

    @Test
    void momentsAreFittedCentredAndClippedOnWhite() throws Exception {
        Outcome outcome = render(SLIDE, "--size 300x200 --progress 0.2,0,0.95 --frames out");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err()).contains("wrote 3 frames");
        List<List<Integer>> edges = List.of(List.of(90, 110), List.of(50, 70), List.of(240, 250));
        for (int frame = 0; frame < 3; frame++) {
            BufferedImage image = ImageIO.read(
                    folder.resolve("out/frame-0000" + frame + ".png").toFile());
            assertThat(IntStream.range(0, 300).filter(x -> image.getRGB(x, 199) != 0xffffffff))
                    .isEqualTo(IntStream.range(
                                    edges.get(frame).get(0), edges.get(frame).get(1))
                            .boxed()
                            .toList());
        }
    }

    @Test
    void itPlaysOnceAndWarnsOfWhatItIgnores() throws Exception {
        Outcome outcome = render(SLIDE.replace("\"a\":1,", "\"a\":1,\"x\":\"wiggle(1, 2)\","), "--size 20x20 -o a.gif");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err()).contains("slide.json: warning:", "wrote 11 frames");
    }

    @Test
    void aFrameThatIsCutShortIsNamedInAWarning() throws Exception {
        Outcome outcome = render("""
                {"v":"5.7.0","w":100,"h":100,"fr":30,"ip":0,"op":100,"layers":[{"ty":4,"shapes":[
                {"ty":"rc","p":{"k":[50,50]},"s":{"k":[100,100]}},{"ty":"fl","c":{"k":[1,0,0]}},
                {"ty":"rp","c":{"k":1000},"tr":{}},{"ty":"rp","c":{"k":20},"tr":{}}]}]}""", "--progress 0,0.5 -o a.gif");
        assertThat(outcome.err()).containsOnlyOnce("slide.json: warning: not drawn:");
    }

    @Test
    void aDamagedFileIsNamedWithItsLineAndNothingIsWritten() throws Exception {
        for (String damaged : List.of(SLIDE.replace("\"t\":10", "\"t\"10"), SLIDE.replace("[100,0]", "\"far\""))) {
            Outcome outcome = render(damaged, "-o a.gif");
            assertThat(outcome.status()).isEqualTo(1);
            assertThat(outcome.err()).startsWith("slide.json:3: ");
            assertThat(folder.resolve("a.gif")).doesNotExist();
        }
    }

    @Test
    void aProgressOutOfRangeIsWrongUsage() throws Exception {
        Outcome outcome = render(SLIDE, "--progress 0,45 -o a.gif");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("--progress must be from 0 to 1, but was 45");
    }

    private Outcome render(String json, String options) throws Exception {
        Files.writeString(folder.resolve("slide.json"), json);
        ProcessBuilder process = Outcome.process(folder, "render", "slide.json");
        process.command().addAll(List.of(options.split(" ")));
        return Outcome.of(process);
    }
}
