package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.ROTATE;
import static dev.tweenery.javafx.FxProperties.SCALE;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Scene;
import javafx.scene.effect.Glow;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class LifetimeTest extends WindowFixture {
    private static final Motion BRIEF = Motion.timed(ofMillis(100), Curves.LINEAR);

    /** A window on the real pulse. */
    private static Stage show(Pane content) {
        Stage window = new Stage();
        window.setScene(new Scene(content, 50, 50));
        window.setX(400);
        window.show();
        return window;
    }

    @Test
    void aRunFromBeforeTheWindowKeepsItsClockAndCanBeTakenOver() {
        Playback early = get(() -> {
            root.getChildren().clear();
            box = new Rectangle(20, 20, Color.RED);
            Playback run = FxAnimator.animate(box, TRANSLATE_X).to(100, SECOND);
            root.getChildren().add(new Pane(box));
            step(0, 500);
            return run;
        });
        awaitEdge(50, 10);
        run(() -> {
            FxAnimator.animate(box.translateXProperty()).to(200, Motion.spring(Spring.SMOOTH));
            assertThat(animator.velocity(box, TRANSLATE_X)).isCloseTo(100, within(1e-3));
            step(5000, 16);
            assertThat(early.endReason()).contains(EndReason.INTERRUPTED);
            assertThat(frames.isFrameRequested()).isFalse();
        });
        awaitEdge(200, 10);
    }

    @Test
    void aFiniteRunEndsOnANodeThatNeverGetsAWindow() {
        Playback run = get(() -> FxAnimator.animate(new Rectangle(), OPACITY).to(0, BRIEF));
        await("it ends", () -> run.endReason().equals(Optional.of(EndReason.FINISHED)));
    }

    @Test
    void aRemovedNodesEndlessRunsLetGoOfIt() {
        List<EndReason> ends = new ArrayList<>();
        awaitCollected(get(() -> {
            Rectangle spinner = new Rectangle();
            FxAnimator.animate(spinner, OPACITY).to(0, SECOND.repeatForever());
            root.getChildren().add(spinner);
            FxAnimator.animate(spinner, ROTATE).to(360, SECOND.repeatForever()).onEnd(ends::add);
            FxAnimator.animate(spinner, new Glow().levelProperty())
                    .to(1, SECOND.repeatForever())
                    .onEnd(ends::add);
            FxAnimator.animate(spinner, SCALE).to(2, SECOND).onEnd(ends::add);
            step(0, 100);
            root.getChildren().remove(spinner);
            step(300, 1000);
            assertThat(frames.isFrameRequested()).isFalse();
            return new WeakReference<>(spinner);
        }));
        assertThat(ends).containsExactly(EndReason.DISPOSED, EndReason.DISPOSED, EndReason.FINISHED);
    }

    @Test
    void aClosedWindowWithAnEndlessAnimationIsCollected() {
        AtomicReference<Stage> window = new AtomicReference<>();
        run(() -> {
            Pane content = new Pane();
            FxAnimator.ownedBy(content).value(0).animateTo(1, SECOND.repeatForever());
            FxLayoutTransition.install(content, SECOND);
            window.set(show(content));
            FxAnimator.animate(content, ROTATE).to(360, SECOND.repeatForever());
        });
        await("it turns", () -> window.get().getScene().getRoot().getRotate() > 0);
        run(() -> window.get().close());
        awaitCollected(new WeakReference<>(window.getAndSet(null)));
    }

    @Test
    void anIdleWindowStopsThePulse() {
        AtomicInteger pulses = new AtomicInteger();
        Stage window = get(() -> show(new Pane()));
        Playback run = get(() -> {
            window.getScene().addPostLayoutPulseListener(pulses::incrementAndGet);
            return FxAnimator.animate(window.getScene().getRoot(), OPACITY).to(0, BRIEF);
        });
        await("it ends", () -> run.endReason().isPresent());
        assertThat(pulses).hasPositiveValue();
        awaitQuiet(pulses);
        run(window::close);
    }

    @Test
    void aHiddenWindowEndsFiniteRunsCostsNoFramesAndAnimatesAgainWhenShown() {
        AtomicInteger count = new AtomicInteger();
        Pane content = get(Pane::new);
        Stage window = get(() -> show(content));
        Playback finite = get(() -> {
            FxAnimator.of(window).scheduler().addPersistentFrameCallback(now -> count.incrementAndGet());
            FxAnimator.animate(content, ROTATE).to(360, SECOND.repeatForever());
            window.hide();
            return FxAnimator.animate(content, OPACITY).to(0.5, BRIEF);
        });
        await("the finite run ends", () -> finite.endReason().equals(Optional.of(EndReason.FINISHED)));
        awaitQuiet(count);

        int before = count.get();
        double angle = get(content::getRotate);
        run(window::show);
        await("it turns again", () -> count.get() > before + 5 && content.getRotate() != angle);
        run(window::close);
    }

    @Test
    void aMinimisedWindowAsksForNoFrames() {
        run(() -> {
            FxAnimator.animate(box, ROTATE).to(360, SECOND.repeatForever());
            stage.setIconified(true);
            step(16);
            assertThat(frames.isFrameRequested()).isFalse();
            stage.setIconified(false);
            assertThat(frames.isFrameRequested()).isTrue();
        });
    }

    @Test
    void aTaskPostedFromAnotherThreadWakesThePulse() {
        Stage window = get(() -> show(new Pane()));
        CompletableFuture<Boolean> ran = new CompletableFuture<>();
        get(() -> FxAnimator.of(window)).post(() -> ran.complete(Platform.isFxApplicationThread()));
        await("it runs", () -> ran.getNow(false));
        run(window::close);
    }

    @Test
    void aWindowFollowsTheReducedMotionSettingWhereThereIsOne() {
        run(() -> {
            int version =
                    Runtime.Version.parse(System.getProperty("javafx.version")).feature();
            assertThat(ReducedMotion.setting().isPresent()).isEqualTo(version >= 24);

            SimpleBooleanProperty setting = new SimpleBooleanProperty();
            WindowTie.of(stage).follow(setting);
            FxAnimator.animate(box, TRANSLATE_X).to(100, SECOND);
            setting.set(true);
            step(0);
            assertThat(box.getTranslateX()).isEqualTo(100);
        });
    }

    private static void awaitQuiet(AtomicInteger count) {
        for (int attempt = 0; attempt < 40; attempt++) {
            int before = get(count::get);
            sleep(600);
            if (get(count::get) == before) {
                return;
            }
        }
        throw new AssertionError("frames never stopped");
    }
}
