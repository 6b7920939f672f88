package dev.tweenery.inspector;

import static com.example.planted.PlantedApp.SECOND;
import static com.example.planted.PlantedApp.X;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.example.planted.PlantedApp;
import com.example.planted.PlantedApp.Card;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.timeline.TimelinePlayer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimelineTest {
    private final PlantedApp app = new PlantedApp();
    private final Card card = new Card();

    @TempDir
    Path folder;

    private Studied record(Runnable scene) throws IOException {
        return Studied.of(Studied.record(app, folder.resolve("timeline.jsonl"), scene));
    }

    @Test
    void eachTrackHasALaneWithItsValues() throws IOException {
        Studied study = record(() -> {
            app.animator.play(sequence(
                    animate(card, X).to(100, SECOND), animate(new Card(), X).to(-50, SECOND)));
            app.run(110);
        });
        assertThat(study.data().get("lanes").findValuesAsText("kind")).containsExactly("timeline", "track", "track");
        assertThat(study.bar(2, 0, "start", "end", "to", "reason")).isEqualTo("0 | 100 | [-50] | finished");
        assertThat(study.subject(1, "values", 25)).isCloseTo(50, within(1e-4));
        assertThat(study.subject(2, "values", 25)).isZero();
        assertThat(study.subject(2, "velocities", 25)).isZero();
        assertThat(study.subject(2, "velocities", 75)).isCloseTo(-50, within(1e-2));
        assertThat(study.subject(2, "values", 100)).isEqualTo(-50);
    }

    @Test
    void aTrackTakesOverAndIsTakenOverWhileItsTimelineGoesOn() throws IOException {
        AnimatedDouble value = app.animator.value(0);
        Studied study = record(() -> {
            app.slide(card);
            app.run(5);
            app.animator.play(
                    sequence(animate(card, X).to(0, SECOND), animate(value).to(1, SECOND)));
            app.run(5);
            app.slide(card);
            app.run(5);
            app.animator.play(animate(value).to(2, SECOND));
            app.run(5);
            value.set(3);
            app.run(1);
        });
        assertThat(study.data().get("lanes").findValuesAsText("kind"))
                .containsExactly("run", "timeline", "track", "track", "timeline");
        assertThat(study.bar(0, 0, "end", "by", "successor")).isEqualTo("5 | track | [2,0]");
        assertThat(study.bar(2, 0, "end", "by", "successor")).isEqualTo("10 | run | [0,1]");
        assertThat(study.bar(3, 0, "end", "by", "successor")).isEqualTo("15 | track | [3,1]");
        assertThat(study.bar(3, 1, "end", "by")).isEqualTo("20 | write");
    }

    @Test
    void aTimelineThatTurnsBackIsItsOwnSuccessorAndEndsAtItsStart() throws IOException {
        AnimatedDouble value = app.animator.value(5);
        Studied study = record(() -> {
            TimelinePlayer player = app.animator.player(animate(value).to(9, SECOND));
            player.play();
            app.run(10);
            player.reverse();
            app.run(20);
        });
        assertThat(study.bar(1, 0, "reason", "by", "successor")).isEqualTo("interrupted | track | [1,1]");
        assertThat(study.bar(1, 1, "reason")).isEqualTo("finished");
        assertThat(study.subject(1, "values", 25)).isEqualTo(5);
        assertThat(study.bar(0, 1, "reason", "to")).isEqualTo("finished | [0]");
    }

    @Test
    void anEndlessTimelineHasNoEndValueAndAnswersForItsTracks() throws IOException {
        Studied study = record(() -> {
            app.animator.play(animate(card, X).to(100, SECOND).repeatForever());
            app.run(80);
        });
        assertThat(study.bar(0, 0, "to") + study.bar(1, 0, "to")).isEqualTo("nullnull");
        assertThat(study.subject(1, "values", 75)).isCloseTo(50, within(1e-4));
        assertThat(study.data().get("findings").findValuesAsText("detail"))
                .filteredOn(detail -> detail.contains("still going"))
                .singleElement()
                .asString()
                .startsWith("timeline of x of ")
                .doesNotContain("So did");
    }

    @Test
    void aScrubbedTrackHasItsValuesAndItsFights() throws IOException {
        AnimatedDouble progress = app.animator.value(0.5);
        Studied study = record(() -> {
            Subscription scrub =
                    app.animator.player(animate(card, X).to(200, SECOND)).scrub(progress);
            app.run(5);
            for (int i = 0; i < 8; i++) {
                app.slide(card);
                app.run(2);
                progress.set(i / 10.0);
                app.run(2);
            }
            scrub.close();
        });
        assertThat(study.subject(0, "values", 3)).isEqualTo(100);
        assertThat(study.subject(0, "values", 36)).isCloseTo(140, within(1e-4));
        assertThat(study.lanes()).hasSize(2).first().asString().endsWith("interrupted,cancelled]");
        assertThat(study.data().get("findings").toString()).contains("Two owners fight", "a scrub");
    }
}
