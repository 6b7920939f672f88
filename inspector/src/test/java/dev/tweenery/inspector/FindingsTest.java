package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.planted.PlantedApp;
import com.example.planted.PlantedApp.Card;
import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.engine.Scope;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsTest {
    private final PlantedApp app = new PlantedApp();

    @TempDir
    Path folder;

    private Path record(Runnable scene) throws IOException {
        return Studied.record(app, folder.resolve("planted.jsonl"), scene);
    }

    private List<String> findingsOfFrames(String... frames) throws IOException {
        StringBuilder lines = new StringBuilder("{\"format\":\"tweenery-recording\",\"version\":2}\n");
        for (String fields : frames) {
            lines.append("{\"type\":\"frame\",\"time\":0,\"wall\":0," + fields.replace('\'', '"') + "}\n");
        }
        return Studied.report(Files.writeString(folder.resolve("frames.jsonl"), lines))
                .findings();
    }

    /** Any frame may be slow on a busy machine, so the measured times are taken out. */
    private List<String> findings(Runnable scene) throws IOException {
        Path file = record(scene);
        Files.writeString(
                file, Files.readString(file).replaceAll("(\"overhead\":\\d+,)?\"phases\":\\{[^}]*}", "\"phases\":{}"));
        return Studied.report(file).findings();
    }

    @Test
    void soundUseHasNoFindings() throws IOException {
        assertThat(findings(() -> {
                    AnimationController spinner = app.spinForEver("spinner");
                    AnimatedDouble leader = app.animator.value(0);
                    app.animator.value(0).follow(leader, Motion.spring(Spring.SNAPPY));
                    leader.animateTo(100, PlantedApp.SECOND);
                    app.bindOnEveryFrame(100, true);
                    app.restartOnEveryFrame(5);
                    spinner.stop();
                    app.fight(4);
                    app.handOver(new Card());
                    Card entering = new Card();
                    entering.opacity = 0;
                    app.animator
                            .animate(entering, PlantedApp.X)
                            .to(1, PlantedApp.SECOND.delayed(Duration.ofSeconds(2)));
                    app.run(90);
                    app.slide(new Card());
                    app.run(5);
                }))
                .isEmpty();
    }

    @Test
    void aLeakedSpinnerNeverEnded() throws IOException {
        assertThat(findings(() -> {
                    app.spinForEver("spinner");
                    app.run(101);
                }))
                .singleElement()
                .asString()
                .startsWith("Never ended: AnimationController \"spinner\"@")
                .contains("2.0 s", "PlantedApp.spinForEver(");
    }

    @Test
    void aSlowListenerIsNamedWithItsPhase() throws IOException {
        Path file = record(() -> {
            app.listenSlowly();
            app.run(60);
        });
        assertThat(Studied.report(file).findings())
                .singleElement()
                .asString()
                .startsWith("Slow frames: ")
                .contains("the notify phase", "PlantedApp.dawdle(");
    }

    @Test
    void aMissedRefreshIsLateButAPauseIsNot() throws IOException {
        assertThat(findings(() -> {
                    app.slide(new Card());
                    app.run(20);
                    app.frames.step(Duration.ofMillis(80));
                    app.run(40);
                    app.slide(new Card());
                    app.frames.step(Duration.ofSeconds(5));
                }))
                .singleElement()
                .asString()
                .startsWith("Late frames: 1 of 62 frames came late, the worst 80 ms after");
    }

    @Test
    void aSleepThroughALongDelayIsNeitherLateNorEndless() throws IOException {
        assertThat(findings(() -> {
                    app.slide(new Card());
                    for (int seconds : List.of(40, 100)) {
                        app.animator
                                .animate(new Card(), PlantedApp.X)
                                .to(1, PlantedApp.SECOND.delayed(Duration.ofSeconds(seconds)));
                    }
                    app.run(51);
                    app.frames.step(Duration.ofSeconds(39));
                    app.run(51);
                }))
                .isEmpty();
    }

    @Test
    void aFrameThatTheRecorderHeldUpIsNotLate() throws IOException {
        String usual = "'animator':1,'interval':16000000,'phases':{}";
        String held = "'animator':1,'interval':64000000,'phases':{},'overhead':";
        assertThat(findingsOfFrames(usual, held + 45_000_000, usual)).isEmpty();
        assertThat(findingsOfFrames(usual, held + 5_000_000, usual))
                .singleElement()
                .asString()
                .startsWith("Late");
    }

    @Test
    void aFrameThatAnotherWindowHeldUpIsNoFindingOfItsOwn() throws IOException {
        assertThat(findingsOfFrames(
                        "'animator':1,'interval':16000000,'phases':{}",
                        "'animator':2,'interval':16000000,'phases':{}",
                        "'animator':1,'interval':16000000,'phases':{'notify':60000000}",
                        "'animator':2,'interval':16000000,'phases':{}",
                        "'animator':1,'interval':64000000,'phases':{}"))
                .singleElement()
                .asString()
                .startsWith("Slow frames");
    }

    @Test
    void aSpringMayGetANewTargetInEveryFrame() throws IOException {
        Card card = new Card();
        assertThat(findings(() -> {
                    for (int i = 1; i <= 40; i++) {
                        app.animator.animate(card, PlantedApp.X).to(i, Motion.spring(Spring.SNAPPY));
                        app.run(1);
                    }
                }))
                .isEmpty();
    }

    @Test
    void aRestartOnEveryFrameIsFound() throws IOException {
        assertThat(findings(() -> app.restartOnEveryFrame(40)))
                .singleElement()
                .asString()
                .startsWith("Restarted on every frame: x of PlantedApp$Card@")
                .contains("40 times in 40 frames", "PlantedApp.slide(");
    }

    @Test
    void twoRunsThatKeepTakingAPropertyAreOneFightAndNoRestart() throws IOException {
        assertThat(findings(() -> app.fight(20)))
                .singleElement()
                .asString()
                .matches(
                        "Two owners fight: x of .* changed hands 39 times in 0.8 s, between a run at PlantedApp.java:(\\d+)"
                                + " and a run at PlantedApp.java:(?!\\1)\\d+\\..*");
    }

    @Test
    void aRunThatKeepsTakingABindingsPropertyIsAFight() throws IOException {
        assertThat(findings(() -> {
                    Card card = new Card();
                    AnimatedDouble source = app.animator.value(0);
                    source.bind(card, PlantedApp.X);
                    source.animateTo(1, PlantedApp.SECOND);
                    for (int i = 0; i < 8; i++) {
                        Playback slide = app.slide(card);
                        app.run(2);
                        slide.finish();
                        app.run(3);
                    }
                }))
                .singleElement()
                .asString()
                .contains("Two owners fight", "a binding", "a run at PlantedApp.java:");
    }

    @Test
    void framesForATransparentViewOrForOnlyHiddenOnesAreFound() throws IOException {
        Card clear = new Card();
        clear.opacity = 0;
        Card hidden = new Card();
        hidden.visible = false;
        Motion slowly = Motion.timed(Duration.ofSeconds(2), Curves.LINEAR);
        assertThat(findings(() -> {
                    app.animator.animate(clear, PlantedApp.X).to(1, slowly);
                    app.run(101);
                }))
                .singleElement()
                .asString()
                .matches(
                        "Frames spent out of sight: x of .* ran in 100 frames, over 2.0 s, while what it moves was transparent.*");
        for (boolean alsoShown : List.of(true, false)) {
            assertThat(findings(() -> {
                        AnimatedDouble value = app.animator.value(0);
                        value.bind(hidden, PlantedApp.X);
                        if (alsoShown) {
                            value.bind(new Card(), PlantedApp.X);
                        }
                        value.animateTo(1, slowly);
                        app.run(101);
                    }))
                    .hasSize(alsoShown ? 0 : 1)
                    .allMatch(finding -> finding.contains("while what it moves was hidden"));
        }
    }

    @Test
    void aViewThatBlinksIsNotOutOfSight() throws IOException {
        Card card = new Card();
        assertThat(findings(() -> {
                    app.animator.animate(card, PlantedApp.X).to(1, Motion.timed(Duration.ofSeconds(2), Curves.LINEAR));
                    for (int frame = 0; frame < 101; frame++) {
                        card.opacity = frame % 16 / 16.0;
                        app.run(1);
                    }
                }))
                .isEmpty();
    }

    @Test
    void aRunOnAViewWithAHiddenParentIsFound() throws IOException {
        assertThat(findings(() -> {
                    app.slideHiddenCard();
                    app.run(110);
                }))
                .singleElement()
                .asString()
                .startsWith("Still running on a hidden view: x of PlantedApp$Card@")
                .contains("PlantedApp.slideHiddenCard(");
    }

    @Test
    void aViewsControllerInAHiddenWindowIsFound() throws IOException {
        assertThat(findings(() -> {
                    Animator view = app.view();
                    AnimationController spinner = new AnimationController(view, Duration.ofSeconds(1));
                    spinner.repeat();
                    app.run(5);
                    app.animator.scheduler().setVisible(false);
                    app.run(100);
                    spinner.stop();
                }))
                .singleElement()
                .asString()
                .startsWith("Still running on a hidden view: ");
    }

    @Test
    void aHiddenSpinnerIsNotBlamedForTheFramesOfOthers() throws IOException {
        assertThat(findings(() -> {
                    Scope window = HostAnimator.scopeOf(app.animator);
                    Animator view = app.view();
                    AnimationController spinner = new AnimationController(view, Duration.ofSeconds(1));
                    spinner.repeat();
                    app.run(5);
                    HostAnimator.scopeOf(view).place(window.clock(), false);
                    app.slide(new Card());
                    app.run(100);
                    spinner.stop();
                }))
                .singleElement()
                .asString()
                .startsWith("Still running on a hidden view: ");
    }

    @Test
    void framesSpentOutOfSightAreOnlyThoseOfItsOwnWindow() throws IOException {
        PlantedApp other = new PlantedApp();
        Card clear = new Card();
        clear.opacity = 0;
        Path file = folder.resolve("two.jsonl");
        try (Recording recording = Recording.start(app.animator, file)) {
            recording.add(other.animator);
            app.animator.animate(clear, PlantedApp.X).to(1, Motion.timed(Duration.ofSeconds(3), Curves.LINEAR));
            for (int i = 0; i < 151; i++) {
                app.run(1);
                other.run(1);
            }
        }
        assertThat(Studied.report(file).findings()).anyMatch(finding -> finding.contains(" ran in 150 frames"));
    }

    @Test
    void bindingsThatPileUpOnAValueAreFound() throws IOException {
        assertThat(findings(() -> app.bindOnEveryFrame(80, false)))
                .containsExactly(
                        "Nodes never dropped: value 1 gathered 80 readers over 80 frames, and never lost one.");
    }

    @Test
    void aScriptsNodesThatOutliveTheirViewAreFound() throws IOException {
        Path trace = Files.writeString(folder.resolve("leak.jsonl"), """
                {"op":"createAnimatedNode","args":[1,{"type":"value","value":0}]}
                {"op":"createAnimatedNode","args":[2,{"type":"props","props":{"opacity":1}}]}
                {"op":"connectAnimatedNodes","args":[1,2]}
                {"op":"connectAnimatedNodeToView","args":[2,7]}
                {"op":"frame","args":[0]}
                {"op":"disconnectAnimatedNodeFromView","args":[2,7]}
                {"op":"frame","args":[1000000000]}
                """);
        assertThat(Studied.report(trace).findings())
                .containsExactly("Nodes never dropped: 2 nodes lead to no view and no listener: value 1, props 2.");
    }
}
