package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.example.planted.PlantedApp;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongRecordingTest {
    private static final int FRAMES = 10 * 60 * 60;

    /** Writes the report of a file. */
    public static void main(String[] arguments) throws IOException {
        try (Writer html = Files.newBufferedWriter(Path.of(arguments[1]))) {
            Studied.report(Path.of(arguments[0])).write(html);
        }
    }

    @Test
    @Tag("slow")
    void tenBusyMinutesGiveASmallPageInASmallHeapAndAnyStretchInFull(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("long.jsonl");
        Path page = folder.resolve("long.html");
        recordTenMinutes(file);

        Jvm.run("-Xmx256m", LongRecordingTest.class.getName(), file.toString(), page.toString());
        Studied whole = Studied.inPage(Files.readString(page));
        assertThat(Files.size(page)).isLessThan(16 << 20);
        assertThat(whole.frameCount()).isEqualTo(FRAMES);
        assertThat(whole.data().get("stride").asInt()).isEqualTo(2);
        assertThat(whole.node("value 1", "values", 30_000)).isCloseTo(500, within(1e-3));

        Studied stretch =
                Studied.of(Report.read(file, Duration.ofSeconds(30), Duration.ofSeconds(40), (line, why) -> {})
                        .orElseThrow());
        assertThat(stretch.data().get("stride").asInt()).isEqualTo(1);
        assertThat(stretch.frameCount()).isEqualTo(601);
        assertThat(stretch.node("value 1", "values", 1)).isCloseTo(30 + 1 / 60.0, within(1e-4));
    }

    /** A clock in seconds with 30 readers, 20 springs that never rest, and a short-lived view every tenth of a second. */
    private static void recordTenMinutes(Path file) throws IOException {
        PlantedApp app = new PlantedApp();
        Recording recording = Recording.start(app.animator, file);
        AnimatedDouble clock = app.animator.value(0);
        clock.animateTo(600, Motion.timed(Duration.ofMinutes(10), Curves.LINEAR));
        for (int i = 1; i <= 30; i++) {
            clock.dividedBy(i).bind(new PlantedApp.Card(), PlantedApp.X);
        }
        List<PlantedApp.Card> cards =
                Stream.generate(PlantedApp.Card::new).limit(20).toList();
        Random random = new Random(1);
        Subscription passing = () -> {};
        for (int frame = 0; frame < FRAMES; frame++) {
            app.animator
                    .animate(cards.get(frame % cards.size()), PlantedApp.X)
                    .to(random.nextInt(500), Motion.spring(Spring.BOUNCY));
            if (frame % 6 == 0) {
                passing.close();
                passing = clock.plus(frame).bind(new PlantedApp.Card(), PlantedApp.X);
            }
            app.frames.stepTo(frame * 1_000_000_000L / 60);
        }
        recording.close();
    }
}
