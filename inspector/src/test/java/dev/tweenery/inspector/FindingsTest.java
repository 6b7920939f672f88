package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.planted.PlantedApp;
import com.example.planted.PlantedApp.Card;
import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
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

    /** Any frame may be slow on a busy machine, so the measured times are taken out. */
    private List<String> findings(Runnable scene) throws IOException {
        Path file = record(scene);
        Files.writeString(file, Files.readString(file).replaceAll("\"phases\":\\{[^}]*}", "\"phases\":{}"));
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
