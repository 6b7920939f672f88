package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.example.planted.PlantedApp;
import com.example.planted.PlantedApp.Card;
import dev.tweenery.Animator;
import dev.tweenery.color.Rgba;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    private final PlantedApp app = new PlantedApp();

    @TempDir
    Path folder;

    private Studied record(Runnable scene) throws IOException {
        return Studied.of(Studied.record(app, folder.resolve("a récording.jsonl"), scene));
    }

    @Test
    void aRunHasItsValuesItsVelocityAndThePlaceWhereItWasStarted() throws IOException {
        Studied study = record(() -> {
            app.slide(new Card());
            app.run(60);
        });
        assertThat(study.lanes()).containsExactly("x of PlantedApp$Card [finished]");
        assertThat(study.data().at("/lanes/0/at/0").asText())
                .startsWith("com.example.planted.PlantedApp.slide(PlantedApp.java:");
        assertThat(study.subject(0, "values", 10)).isCloseTo(20, within(1e-4));
        assertThat(study.subject(0, "velocities", 10)).isCloseTo(100, within(1e-2));
        assertThat(study.subject(0, "values", 50)).isEqualTo(100);
        assertThat(study.subject(0, "velocities", 50)).isZero();
    }

    @Test
    void eachEndHasItsReason() throws IOException {
        Studied study = record(() -> {
            Card card = new Card();
            app.slide(card);
            app.slide(card).cancel();
            AnimationController controller = app.spinForEver("fade");
            controller.forward();
            app.run(60);
            controller.reverse();
            controller.dispose();
        });
        assertThat(study.lanes())
                .containsExactly(
                        "x of PlantedApp$Card [interrupted,cancelled]", "fade [cancelled]", "fade [finished,disposed]");
    }

    @Test
    void aTakeoverNamesItsSuccessorWhetherThatIsARunADragOrABinding() throws IOException {
        Card card = new Card();
        card.name = "front";
        Studied study = record(() -> {
            app.handOver(card);
            app.animator.value(3).bind(card, PlantedApp.X);
            app.run(1);
        });
        assertThat(study.data().at("/subjects/0/name").asText()).startsWith("x of PlantedApp$Card \"front\"@");
        assertThat(study.data().get("lanes").findValuesAsText("kind"))
                .containsExactly("binding", "run", "drag", "release", "binding");
        assertThat(IntStream.range(0, 5)
                        .mapToObj(lane -> study.bar(lane, 0, "start", "end", "reason", "by", "successor")))
                .containsExactly(
                        "0 | 10 | interrupted | run | [1,0]",
                        "10 | 20 | interrupted | drag | [2,0]",
                        "20 | 30 | released | release | [3,0]",
                        "30 | 40 | interrupted | binding | [4,0]",
                        "40 | -1 | still running | null | null");
        assertThat(study.bar(1, 0, "from", "to", "motion")).isEqualTo("[7] | [107] | 1000 ms, Curves.LINEAR");
        assertThat(study.data().at("/lanes/0/at/0").asText()).contains("PlantedApp.handOver(");
    }

    @Test
    void aWriteIsNotTakenForTheRunThatFollowsIt() throws IOException {
        Studied study = record(() -> {
            AnimatedDouble value = app.animator.value(0);
            value.animateTo(
                    1,
                    Motion.spring(Spring.BOUNCY).delayed(Duration.ofMillis(40)).repeat(2));
            app.run(5);
            value.set(4);
            value.animateTo(1, PlantedApp.SECOND);
            app.run(1);
        });
        assertThat(study.bar(0, 0, "motion", "by", "successor"))
                .isEqualTo("Spring.BOUNCY, after 40 ms, 2 times | write | null");
    }

    @Test
    void aDragThatNeedsNoFramesIsGivenSomeUntilItEnds() throws IOException {
        Drag drag =
                new Drag().horizontal(app.animator.animate(new Card(), PlantedApp.X), DragAxis.FREE.withoutMomentum());
        record(() -> {
            drag.press(0, 0, 0);
            drag.move(50, 0, 1);
            app.run(3);
            assertThat(app.frames.isFrameRequested()).isTrue();
            drag.release(50, 0, 2);
            app.run(100);
            assertThat(app.frames.isFrameRequested()).isFalse();
        });
    }

    @Test
    void aDragAndItsReleaseAreNamedByTheLineThatSetItUp() throws IOException {
        Drag drag = app.makeDraggable(new Card());
        Studied study = record(() -> {
            drag.press(0, 0, 0);
            drag.move(50, 0, 1);
            app.run(1);
            drag.release(50, 0, 2);
            app.run(1);
        });
        assertThat(study.data().get("lanes"))
                .hasSize(2)
                .allMatch(lane -> lane.at("/at/0").asText().contains("PlantedApp.makeDraggable("));
    }

    @Test
    void aTransparentColourKeepsItsChannels() throws IOException {
        Card card = new Card();
        card.tint = 0x00FF0000;
        Studied study = record(() -> {
            app.animator.animate(card, PlantedApp.TINT).to(Rgba.ofArgb(0x000000FF), PlantedApp.SECOND);
            app.run(51);
        });
        assertThat(study.bar(0, 0, "from", "to")).isEqualTo("[" + 0xFF0000 + "] | [255]");
        assertThat(study.subject(0, "values", 50)).isEqualTo(255);
    }

    @Test
    void aControllerHasItsMotion() throws IOException {
        Studied study = record(() -> {
            new AnimationController(app.animator).animateTo(0.5, Duration.ofMillis(300), Curves.EASE_OUT);
            app.spinForEver("spinner");
            app.run(1);
        });
        assertThat(study.bar(0, 0, "from", "to", "motion")).isEqualTo("[0] | [0.5] | 300 ms, Curves.EASE_OUT");
        assertThat(study.bar(1, 0, "motion")).isEqualTo("1000 ms, linear, for ever");
    }

    @Test
    void twoRecordingsOfOneEngineBothHaveItsBindings() throws IOException {
        Path other = folder.resolve("other.jsonl");
        Recording outer = Recording.start(app.animator, other);
        Studied inner = record(() -> app.handOver(new Card()));
        app.bindOnEveryFrame(1, true);
        outer.close();
        assertThat(inner.lanes()).hasSize(4);
        assertThat(Studied.of(other).lanes()).hasSize(5);
    }

    @Test
    void aFailedWriteNamesTheFile() throws IOException {
        Path full = Path.of("/dev/full");
        assumeTrue(Files.isWritable(full), "needs a device that is always full");
        Recording recording = Recording.start(app.animator, full);
        app.run(1);
        assertThatIOException().isThrownBy(recording::close).withMessageStartingWith("/dev/full: ");
    }

    @Test
    void theGraphHasEachNodesValueAndTurn() throws IOException {
        Studied study = record(() -> {
            AnimatedDouble value = app.animator.value(0);
            value.times(10).plus(value).bind(new Card(), PlantedApp.X);
            value.animateTo(1, PlantedApp.SECOND);
            app.run(60);
        });
        assertThat(study.node("value 1", "values", 25)).isEqualTo(0.5);
        assertThat(study.node("combine 3", "values", 25)).isEqualTo(5.5);
        assertThat(Stream.of("value 1", "map 2", "combine 3", "x of PlantedApp$Card")
                        .map(name -> study.node(name, "steps", 25)))
                .containsExactly(1.0, 2.0, 3.0, 4.0);
        assertThat(study.node("combine 3", "steps", 55)).isZero();
    }

    @Test
    void whatWasUnderWayBeforeTheRecordingIsInIt() throws IOException {
        app.spinForEver("spinner");
        app.slide(new Card());
        app.run(10);
        Studied study = record(() -> app.run(45));
        assertThat(study.lanes()).containsExactly("spinner [still running]", "x of PlantedApp$Card [finished]");
    }

    @Test
    void aViewIsRecordedWithinItsWindowsFrames() throws IOException {
        Studied study = record(() -> {
            Animator view = app.view();
            view.animate(new Card(), PlantedApp.X).to(100, PlantedApp.SECOND);
            app.run(60);
        });
        assertThat(study.lanes()).containsExactly("x of PlantedApp$Card [finished]");
        assertThat(study.frameCount()).isEqualTo(60);
        assertThat(study.subject(0, "values", 10)).isCloseTo(20, within(1e-4));
    }

    @Test
    void recordingAViewTakesInTheRestOfItsWindow() throws IOException {
        Path file = folder.resolve("view.jsonl");
        Animator view = app.view();
        Recording recording = Recording.start(view, file);
        view.value(0).animateTo(1, PlantedApp.SECOND);
        app.slide(new Card());
        app.run(60);
        recording.close();
        assertThat(Studied.of(file).lanes()).containsExactly("value 1 [finished]", "x of PlantedApp$Card [finished]");
        assertThat(Studied.of(file).frameCount()).isEqualTo(60);
    }

    @Test
    void recordingChangesNoValue() throws IOException {
        List<Double> recorded = new ArrayList<>();
        record(() -> recorded.addAll(chase(app)));
        assertThat(recorded).isEqualTo(chase(new PlantedApp()));
    }

    private static List<Double> chase(PlantedApp app) {
        List<Double> shown = new ArrayList<>();
        AnimatedDouble value = app.animator.value(0);
        value.diffClamp(0, 50).bind(shown::add);
        for (int target : List.of(100, -30, 70)) {
            value.animateTo(target, Motion.spring(Spring.BOUNCY));
            app.run(20);
        }
        return shown;
    }

    @Test
    void aClosedRecordingLeavesTheAnimator() throws IOException {
        record(() -> app.run(1));
        app.run(1);
        assertThat(HostAnimator.scopeOf(app.animator).observers()).isEmpty();
        assertThat(HostAnimator.scopeOf(app.animator).engine().observer()).isNull();
    }

    @Test
    void theSystemPropertyRecordsEveryAnimatorAndOverwritesNothing() throws Exception {
        String property = "-Dtweenery.record=" + folder.resolve("app.jsonl");
        Jvm.run(property, PlantedApp.class.getName(), "crash");
        Jvm.run(property, PlantedApp.class.getName());
        for (String name : List.of("app.jsonl", "app-2.jsonl")) {
            Studied study = Studied.of(folder.resolve(name));
            assertThat(study.lanes())
                    .containsExactly(
                            "x of PlantedApp$Card [finished]", "x of PlantedApp$Card [finished]", "value 1 [finished]");
            assertThat(study.frameCount()).isEqualTo(120);
            assertThat(study.data().get("notes").toString().contains("cut short"))
                    .isEqualTo(name.equals("app.jsonl"));
        }
    }

    @Test
    void aFileThatCannotBeWrittenLeavesTheProgramRunning() throws Exception {
        Path file = folder.resolve("missing/app.jsonl");
        assertThat(Jvm.run("-Dtweenery.record=" + file, PlantedApp.class.getName()))
                .contains("cannot record to " + file);
        assertThat(Files.exists(file)).isFalse();
    }
}
