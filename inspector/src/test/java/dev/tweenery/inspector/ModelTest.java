package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.example.planted.PlantedApp;
import com.example.planted.RandomScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ModelTest {
    private static final int TINT = 3;

    @Property(tries = 60)
    void everyValueInAReportIsTheEnginesOwn(@ForAll long seed) throws IOException {
        PlantedApp app = new PlantedApp();
        List<RandomScene.Truth> truths = new ArrayList<>();
        Path file = Files.createTempFile("scene", ".jsonl");
        Studied study;
        try {
            study = Studied.of(Studied.record(app, file, () -> truths.addAll(new RandomScene(app, seed).play(100))));
        } finally {
            Files.delete(file);
        }
        assertThat(study.frameCount()).isEqualTo(100);
        for (int frame = 0; frame < truths.size(); frame++) {
            RandomScene.Truth truth = truths.get(frame);
            for (int subject = 0; subject < truth.values().size(); subject++) {
                double shown = study.subject(subject, "values", frame);
                if (truth.known().get(subject) || !Double.isNaN(shown)) {
                    assertThat(shown)
                            .as("subject %d in frame %d", subject, frame)
                            .isCloseTo(truth.values().get(subject), within(subject == TINT ? 0 : 1e-3));
                }
            }
            assertThat(study.node("value 1", "values", frame)).isEqualTo(study.subject(0, "values", frame));
            assertThat(study.node("map 3", "values", frame)).isCloseTo(truth.doubled(), within(1e-3));
            double velocity = study.subject(0, "velocities", frame);
            assertThat(Double.isNaN(velocity) ? 0 : velocity)
                    .as("the velocity in frame %d", frame)
                    .isCloseTo(truth.velocity(), within(1e-2));
        }
    }
}
