package dev.tweenery.controller;

import static dev.tweenery.animation.AnimationStatus.COMPLETED;
import static dev.tweenery.animation.AnimationStatus.DISMISSED;
import static dev.tweenery.animation.AnimationStatus.FORWARD;
import static dev.tweenery.animation.AnimationStatus.REVERSE;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.animation.CompoundAnimation;
import dev.tweenery.animation.CurvedAnimation;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.animation.ProxyAnimation;
import dev.tweenery.animation.ReverseAnimation;
import dev.tweenery.animation.Tween;
import dev.tweenery.animation.TweenSequence;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Stage;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** What the Flutter reference data does not cover, or covers only as a quirk. */
class AnimationControllerTest {
    private final Stage stage = new Stage();
    private final AnimationController controller = new AnimationController(stage.vsync, Duration.ofSeconds(1));
    private final List<AnimationStatus> statuses = new ArrayList<>();

    @Test
    void theValueAtATimeIsTheSameAtAnyFrameRate() {
        for (int hertz : new int[] {60, 240, 1000}) {
            controller.reset();
            controller.animateTo(1, t -> t * t);
            long start = stage.frames.clockNanos();
            for (int frame = 0; frame <= hertz / 2; frame++) {
                stage.frames.stepTo(start + frame * 1_000_000_000L / hertz);
            }
            assertThat(controller.get()).isEqualTo(0.25);
        }
    }

    @Test
    void aCountedRepeatEndsExactlyWhereItsLastPassDoes() {
        AnimationController wide = AnimationController.builder(stage.vsync)
                .bounds(1, 3)
                .duration(ofMillis(500))
                .build();
        wide.addStatusListener(statuses::add);
        TickerFuture future = wide.repeat(Repeat.times(2).alternate());
        for (int frame = 0; frame < 16; frame++) {
            stage.step(70);
        }
        assertThat(future.isCompleted()).isTrue();
        assertThat(wide.get()).isEqualTo(1);
        assertThat(statuses).containsExactly(FORWARD, REVERSE, DISMISSED);

        wide.repeat(Repeat.times(2).max(2.5));
        stage.step(0, 1234);
        assertThat(wide.get()).isEqualTo(2.5);
        assertThat(wide.status()).isEqualTo(COMPLETED);
    }

    @Test
    void velocityIsNegativeOnTheWayBack() {
        controller.repeat(Repeat.forever().alternate());
        stage.step(0, 1008);
        assertThat(controller.get()).isCloseTo(0.992, within(1e-12));
        assertThat(controller.velocity()).isEqualTo(-1);
        assertThat(controller.elapsed()).isEqualTo(ofMillis(1008));
    }

    @Test
    void aRepeatCanBeStoppedAsItTurns() {
        controller.addStatusListener(status -> {
            if (status == REVERSE) {
                controller.stop();
            }
        });
        controller.repeat(Repeat.forever().alternate());
        stage.step(0, 1250, 100);
        assertThat(controller.get()).isEqualTo(0.75);
        assertThat(stage.errors).isEmpty();
    }

    @Test
    void theFirstStatusEventIsJudgedAgainstTheRealFirstStatus() {
        AnimationController full =
                AnimationController.builder(stage.vsync).value(1).build();
        full.addStatusListener(statuses::add);
        full.setValue(1);
        full.setValue(0);
        assertThat(statuses).containsExactly(DISMISSED);
    }

    @Test
    void aHiddenEndlessRepeatAsksForNoFramesAndResumesInPhase() {
        controller.repeat();
        stage.step(0, 100);
        stage.scheduler.setVisible(false);
        stage.step(16);
        assertThat(stage.frames.isFrameRequested()).isFalse();
        stage.scheduler.setVisible(true);
        assertThat(stage.frames.isFrameRequested()).isTrue();
        stage.step(60_134);
        assertThat(controller.get()).isEqualTo(0.25);
        assertThat(stage.frames.requestedDelay()).contains(Duration.ZERO);
    }

    @Test
    void aHiddenFiniteRunStillEnds() {
        stage.scheduler.setVisible(false);
        new AnimationController(stage.vsync, ofMillis(100)).repeat();
        assertThat(stage.frames.isFrameRequested()).isFalse();
        TickerFuture future = controller.repeat(Repeat.times(2));
        for (int frame = 0; frame < 20; frame++) {
            stage.frames.requestedDelay().ifPresent(stage.frames::step);
        }
        assertThat(future.isCompleted()).isTrue();
        assertThat(stage.frames.isFrameRequested()).isFalse();
    }

    @Test
    void aWindowClosedOnAnEndlessSpinnerCanBeCollected() {
        Object window = new Object();
        WeakReference<Object> reference = new WeakReference<>(window);
        TickerFuture future = spinIn(window);
        window = null;
        stage.step(0, 16);
        assertThat(Stage.isCollected(reference)).isFalse();
        stage.vsync.disposeAll();
        stage.step(16);
        assertThat(future.isCancelled()).isTrue();
        assertThat(stage.frames.isFrameRequested()).isFalse();
        assertThat(Stage.isCollected(reference)).isTrue();
    }

    @Test
    void afterItsVsyncHasClosedAControllerCanBeDisposedButNotStarted() {
        stage.vsync.close();
        assertThatIllegalStateException()
                .isThrownBy(() -> controller.forward(0.5))
                .withMessageContaining("vsync");
        assertThat(controller.get()).isZero();
        controller.dispose();
    }

    @Test
    void theActionOfACancelledRunSeesTheRunThatReplacedIt() {
        controller.forward().whenCancelled(() -> statuses.add(controller.status()));
        stage.step(0, 500);
        controller.reverse();
        assertThat(statuses).containsExactly(REVERSE);
    }

    @Test
    void aRunStartedFromAWorkerThreadIsRefusedAndHarmsNothing() {
        TickerFuture future = controller.forward();
        List<Runnable> calls = List.of(
                controller::reverse,
                controller::stop,
                controller::dispose,
                () -> controller.setValue(1),
                () -> controller.setDuration(null),
                () -> controller.addListener(() -> {}),
                () -> future.whenComplete(() -> {}),
                () -> new AnimationController(stage.vsync));
        for (Runnable call : calls) {
            assertThat(Stage.thrownOnWorker(call)).hasMessageContainingAll("\"worker\"", "post()");
        }
        stage.step(0, 1001);
        assertThat(future.isCompleted()).isTrue();
    }

    @Test
    void badNumbersAreRefusedByNameAndLeaveTheRunAlone() {
        TickerFuture future = controller.forward();
        Map<String, Runnable> calls = Map.of(
                "value", () -> controller.setValue(Double.NaN),
                "from", () -> controller.reverse(Double.NaN),
                "target", () -> controller.animateBack(Double.POSITIVE_INFINITY),
                "velocity", () -> controller.fling(Double.NaN),
                "duration", () -> controller.animateTo(0.5, ofMillis(-1)),
                "period", () -> controller.repeat(Repeat.forever().period(Duration.ZERO)));
        calls.forEach((name, call) ->
                assertThatIllegalArgumentException().isThrownBy(call::run).withMessageStartingWith(name + " must be"));
        stage.step(0, 1001);
        assertThat(future.isCompleted()).isTrue();
        assertThat(controller.status()).isEqualTo(COMPLETED);
    }

    @Test
    void anUnboundedControllerNeverGoesToInfinity() {
        AnimationController free = AnimationController.builder(stage.vsync)
                .unbounded()
                .duration(ofMillis(100))
                .label("scroll")
                .build();
        assertThatIllegalStateException().isThrownBy(free::forward).withMessageContainingAll("scroll", "bound");
        assertThatIllegalStateException().isThrownBy(free::fling);
        assertThatIllegalArgumentException().isThrownBy(free::repeat);
        assertThatIllegalArgumentException().isThrownBy(free::reset);
        assertThat(free.get()).isZero();
    }

    @Test
    void aCurveThatGivesNaNCancelsTheRunAtItsLastGoodValue() {
        TickerFuture future = controller.animateTo(1, t -> t < 0.5 ? t : Double.NaN);
        stage.step(0, 250, 500, 16);
        assertThat(controller.get()).isEqualTo(0.25);
        assertThat(future.isCancelled()).isTrue();
        assertThat(stage.errors).hasSize(1);
    }

    @Test
    void aFlingAcceptsEverySpringOfRatioOne() {
        for (int stiffness = 100; stiffness < 200; stiffness++) {
            controller.reset();
            controller.fling(1, Spring.withDampingRatio(1, stiffness, 1));
            stage.step(0, 2000);
            assertThat(controller.get()).isEqualTo(1);
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        AnimationController timed = new AnimationController(stage.vsync, Duration.ofHours(1));
        AnimationController sprung =
                AnimationController.builder(stage.vsync).unbounded().build();
        DoubleAnimation eased = new CurvedAnimation(controller, Curves.EASE_IN, Curves.EASE_OUT);
        DoubleAnimation sequence = TweenSequence.doubles()
                .then(1, Tween.of(0, 300).curved(Curves.EASE_OUT))
                .then(2, Tween.constant(300))
                .build()
                .animate(new ReverseAnimation(timed));
        DoubleAnimation all =
                new ProxyAnimation(CompoundAnimation.mean(eased, CompoundAnimation.max(sequence, sprung)));
        double[] sum = {0};
        all.addListener(() -> sum[0] += all.get() + timed.velocity());
        all.addStatusListener(status -> sum[0]++);
        controller.repeat(Repeat.forever().alternate());
        timed.animateTo(1, Curves.EASE_IN_OUT);
        sprung.animateWith(new SpringSimulation(new Spring(1, 100, 0), 0, 1, 0));

        // The least of several rounds, since loading and compiling classes can allocate on this thread.
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 300; frame++) {
                stage.frames.stepTo(stage.frames.clockNanos() + 16_666_667);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(sum[0]).isPositive();
        assertThat(stage.vsync.activeCount()).isEqualTo(3);
        assertThat(stage.errors).isEmpty();
    }

    private TickerFuture spinIn(Object window) {
        AnimationController spinner = new AnimationController(stage.vsync, ofMillis(100));
        spinner.addListener(() -> Objects.requireNonNull(window));
        return spinner.repeat();
    }
}
