package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.ROTATE;
import static dev.tweenery.javafx.FxProperties.SCALE;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.DoubleBinding;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SubScene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.effect.Glow;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LifetimeTest extends WindowFixture {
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
    void aRunWaitsUntilItsNodeIsFirstSeen() {
        run(() -> {
            Rectangle late = new Rectangle();
            Pane page = new Pane(late);
            page.setVisible(false);
            FxAnimator.animate(late, TRANSLATE_X).to(100, SECOND);
            step(0, 5000);
            root.getChildren().add(page);
            step(0, 5000);
            page.getChildren().clear(); // On its way out it has a scene and no hidden parent.
            step(0, 5000);
            page.getChildren().add(late);
            assertThat(late.getTranslateX()).isZero();
            page.setVisible(true);
            step(0, 500);
            assertThat(late.getTranslateX()).isCloseTo(50, within(1e-9));
        });
    }

    @Test
    void aRemovedPageFinishesItsFiniteRunsCostsNoFramesAndIsCollected() {
        List<EndReason> ends = new ArrayList<>();
        AnimatedDouble lasting = get(() -> animator.value(0));
        awaitCollected(get(() -> {
            Rectangle spinner = new Rectangle();
            Pane page = new Pane(spinner);
            FxAnimator.animate(spinner, OPACITY).to(0, SECOND.repeatForever());
            root.getChildren().add(page);
            animator.animate(spinner, ROTATE).to(360, SECOND.repeatForever()).onEnd(ends::add);
            FxAnimator.animate(spinner, new Glow().levelProperty())
                    .to(1, SECOND.repeatForever())
                    .onEnd(ends::add);
            FxAnimator.animate(spinner, SCALE).to(2, SECOND).onEnd(ends::add);
            AnimationController controller = new AnimationController(FxAnimator.of(spinner), ofMillis(800));
            controller.addListener(() -> spinner.setWidth(controller.value()));
            controller.repeat();
            lasting.bind(spinner, TRANSLATE_X);
            FxAnimator.value(spinner, 0).follow(lasting, SECOND);
            spinner.yProperty().bind(FxBindings.of(lasting));
            step(0, 100);
            root.getChildren().remove(page);
            step(300, 1000);
            assertThat(frames.isFrameRequested()).isFalse();
            return new WeakReference<>(page);
        }));
        assertThat(ends).containsExactly(EndReason.FINISHED);
        run(() -> lasting.set(1));
    }

    @Test
    void whatSleptWakesInWhicheverWindowItsNodeComesTo() {
        run(() -> {
            Glow glow = new Glow(0);
            AnimatedDouble lasting = animator.value(0);
            lasting.bind(box, TRANSLATE_X);
            FxAnimator.animate(box, glow.levelProperty()).to(1, SECOND.repeatForever());
            step(0, 250);
            root.getChildren().clear();
            step(0, 100);
            lasting.set(7);
            step(100);
            assertThat(box.getTranslateX()).isZero();

            Stage other = show(new Pane());
            ManualFrameSource otherFrames = new ManualFrameSource();
            FxAnimator.drive(other, otherFrames);
            other.getScene().setRoot(new Pane(box));
            otherFrames.step(ofMillis(0));
            otherFrames.step(ofMillis(250));
            other.close();
            assertThat(box.getTranslateX()).isEqualTo(7);
            assertThat(glow.getLevel()).isCloseTo(0.5, within(1e-6));
        });
    }

    @Test
    void aRemovedNodeWithAnEndlessRunOnItsOwnPropertyIsCollected() {
        awaitCollected(get(() -> {
            Rectangle bar = new Rectangle(10, 10);
            root.getChildren().add(bar);
            FxAnimator.animate(bar.widthProperty()).to(100, SECOND.repeatForever());
            step(0, 100);
            root.getChildren().remove(bar);
            step(16, 16);
            return new WeakReference<>(bar);
        }));
    }

    @Test
    void aSpinnerInAHiddenSubSceneCostsNoFrames() {
        Pane page = get(() -> {
            Rectangle spinner = new Rectangle(10, 10);
            FxAnimator.animate(spinner, ROTATE).to(360, SECOND.repeatForever());
            Pane holder = new Pane(new SubScene(new Pane(spinner), 50, 50));
            root.getChildren().add(holder);
            return holder;
        });
        run(() -> {
            for (Node hidden : List.of(page, page.getChildren().get(0))) {
                hidden.setVisible(false);
                step(16, 16);
                assertThat(frames.isFrameRequested()).isFalse();
                hidden.setVisible(true);
                step(16, 16);
                assertThat(frames.isFrameRequested()).isTrue();
            }
        });
    }

    @Test
    void aBindingIsKeptByAListenerButNotByItsSource() {
        List<Number> seen = new ArrayList<>();
        AnimatedDouble lasting = get(() -> animator.value(0));
        awaitCollected(get(() -> {
            FxBindings.of(lasting).addListener((value, was, is) -> seen.add(is));
            box.xProperty().bind(FxBindings.of(lasting));
            DoubleBinding unused = FxBindings.of(lasting);
            new Rectangle().xProperty().bind(unused);
            InvalidationListener passing = value -> seen.add(-1);
            unused.addListener(passing);
            unused.removeListener(passing);
            return new WeakReference<>(unused);
        }));
        run(() -> {
            lasting.set(3);
            step(16);
            assertThat(box.getX()).isEqualTo(3);
        });
        assertThat(seen).containsExactly(3.0);
    }

    @Test
    void aSpinnerOnAnUnselectedTabAsksForNoFrames() {
        TabPane tabs = get(() -> new TabPane(new Tab("Busy", new Pane(box)), new Tab("Other", new Pane())));
        run(() -> {
            FxAnimator.animate(box, ROTATE).to(360, SECOND.repeatForever());
            root.getChildren().add(tabs);
        });
        awaitLayout();
        run(() -> {
            step(0, 250);
            assertThat(box.getRotate()).isCloseTo(90, within(1e-6));
            tabs.getSelectionModel().select(1);
            step(250);
            assertThat(frames.isFrameRequested()).isFalse();
            tabs.getSelectionModel().select(0);
            step(0, 250);
            assertThat(box.getRotate()).isCloseTo(270, within(1e-6));
        });
    }

    @Test
    void closingANodesAnimatorEndsOnlyWhatIsTheNodes() {
        run(() -> {
            Animator own = FxAnimator.of(box);
            assertThat(FxAnimator.ownedBy(box)).isSameAs(own);
            Playback mine = FxAnimator.animate(box, TRANSLATE_X).to(100, SECOND);
            Playback other = FxAnimator.animate(root, TRANSLATE_X).to(100, SECOND);
            own.close();
            assertThat(mine.endReason()).contains(EndReason.DISPOSED);
            assertThat(other.endReason()).isEmpty();
            animator.close();
            assertThat(other.endReason()).contains(EndReason.DISPOSED);

            FxAnimator.animate(box, TRANSLATE_X).to(0, SECOND);
            FxAnimator.of(stage).animate(root, TRANSLATE_X).to(0, SECOND);
            step(0, 500);
            assertThat(box.getTranslateX() + root.getTranslateX()).isCloseTo(100, within(1e-9));
        });
    }

    @Test
    void nodesThatAreAnimatedBeforeTheyAreAddedCostTheSameEachHoweverManyAndDeep() {
        run(() -> {
            bytesToAnimateAddAndHide(400, 10);
            assertThat(bytesToAnimateAddAndHide(4000, 100)).isLessThan(15 * bytesToAnimateAddAndHide(400, 10));
        });
    }

    private long bytesToAnimateAddAndHide(int count, int depth) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        List<Rectangle> nodes = Stream.generate(Rectangle::new).limit(count).toList();
        nodes.forEach(node -> FxAnimator.animate(node, OPACITY).to(0, SECOND));
        Pane page = new Pane(nodes.toArray(Node[]::new));
        for (int i = 0; i < depth; i++) {
            page = new Pane(page);
        }
        root.getChildren().setAll(page);
        step(0, 500);
        page.setVisible(false);
        root.getChildren().clear();
        step(500);
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(nodes).allMatch(node -> node.getOpacity() == 0);
        return bytes;
    }

    @Test
    void aClosedWindowWithAnEndlessAnimationIsCollected() {
        AtomicReference<Stage> window = new AtomicReference<>();
        AnimatedDouble lasting = get(() -> animator.value(0));
        run(() -> {
            Pane content = new Pane();
            FxAnimator.ownedBy(content).value(0).animateTo(1, SECOND.repeatForever());
            FxLayoutTransition.install(content, SECOND);
            lasting.bind(content, TRANSLATE_X);
            window.set(show(content));
            FxAnimator.animate(content, ROTATE).to(360, SECOND.repeatForever());
        });
        await("it turns", () -> window.get().getScene().getRoot().getRotate() > 0);
        run(() -> window.get().close());
        awaitCollected(new WeakReference<>(window.getAndSet(null)));
        run(() -> lasting.set(1));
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

    @Test
    void aBindingDoesNotKeepAWindowThatIsNeverShown() {
        AnimatedDouble source = get(() -> animator.value(0));
        awaitCollected(get(() -> {
            Stage unused = new Stage();
            unused.setScene(new Scene(new Pane()));
            source.bind(unused.getScene().getRoot(), TRANSLATE_X);
            return new WeakReference<>(unused);
        }));
        run(() -> source.set(1));
    }

    @Test
    void aWindowThatIsShownLaterTakesItsSizeFromItsBindingsAndPlaysItsRuns() {
        AnimatedDouble width = get(() -> animator.value(100));
        Pane page = new Pane();
        Stage later = get(Stage::new);
        Playback run = get(() -> {
            later.setScene(new Scene(page));
            page.setPrefHeight(50);
            width.bind(page, FxProperties.PREF_WIDTH);
            return FxAnimator.animate(page, TRANSLATE_X).to(10, BRIEF);
        });
        run(() -> {
            width.set(180);
            step(16);
            assertThat(run.endReason()).isEmpty();
            later.show();
            assertThat(page.getWidth()).isEqualTo(180);
        });
        await("it has played", () -> run.endReason().isPresent());
        run(later::close);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void anEndlessRunOnAClipAsksForFramesOnlyWhileItsHolderIsVisible() {
        run(() -> {
            Rectangle clip = new Rectangle(10, 10);
            box.setClip(clip);
            FxAnimator.animate(clip, TRANSLATE_X).to(10, SECOND.repeatForever());
            step(0, 16);
            box.setVisible(false);
            step(16);
            assertThat(frames.isFrameRequested()).isFalse();
            box.setVisible(true);
            assertThat(frames.isFrameRequested()).isTrue();
        });
    }
}
