package dev.tweenery.controller;

import static dev.tweenery.animation.AnimationStatus.COMPLETED;
import static dev.tweenery.animation.AnimationStatus.DISMISSED;
import static dev.tweenery.animation.AnimationStatus.FORWARD;
import static dev.tweenery.animation.AnimationStatus.REVERSE;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.Stage;
import dev.tweenery.frame.TickerFuture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ControllerListenersTest {
    private final Stage stage = new Stage();
    private final AnimationController controller = new AnimationController(stage.vsync, ofMillis(100));
    private final List<Object> log = new ArrayList<>();
    private int calls;

    @Test
    void aListenerRemovedDuringATickIsNotCalled() {
        Runnable second = () -> log.add("second");
        controller.addListener(() -> controller.removeListener(second));
        controller.addListener(second);
        controller.addListener(() -> log.add("third"));
        controller.forward();
        stage.step(16);
        assertThat(log).containsExactly("third");
    }

    @Test
    void aValueListenerAddedTwiceIsCalledOnceUntilRemovedTwice() {
        Runnable listener = () -> log.add(controller.get());
        controller.addListener(listener);
        controller.addListener(listener);
        controller.setValue(0.1);
        controller.removeListener(listener);
        controller.setValue(0.2);
        controller.removeListener(listener);
        controller.setValue(0.3);
        assertThat(log).containsExactly(0.1, 0.2);
    }

    @Test
    void aLaterListenerHearsStatusesInTheOrderTheyHappened() {
        on(COMPLETED, controller::reverse);
        controller.addStatusListener(log::add);
        controller.forward();
        stage.step(0, 101);
        assertThat(log).containsExactly(FORWARD, COMPLETED, REVERSE);
    }

    @Test
    void aStatusListenerThatSetsTheValueAndRestartsKeepsTheStackBoundedAndTheOrderRight() {
        controller.setDuration(Duration.ZERO);
        on(COMPLETED, () -> {
            if (++calls < 50_000) {
                controller.setValue(0);
                controller.forward();
            }
        });
        controller.addStatusListener(log::add);
        controller.forward();
        assertThat(log)
                .isEqualTo(IntStream.range(0, 99_999)
                        .mapToObj(i -> i % 2 == 0 ? COMPLETED : DISMISSED)
                        .toList());
        assertThat(stage.errors).isEmpty();
    }

    @Test
    void aValueListenerThatSetsTheValueKeepsTheStackBounded() {
        controller.addListener(() -> {
            if (++calls < 50_000) {
                controller.setValue(calls / 1e5);
            }
        });
        controller.setValue(0.5);
        assertThat(calls).isEqualTo(50_000);
        assertThat(stage.errors).isEmpty();
    }

    @Test
    void listenersThatNeverStopRestartingAreCutOffAndReported() {
        controller.setDuration(Duration.ZERO);
        on(COMPLETED, controller::reverse);
        on(DISMISSED, controller::forward);
        controller.forward();
        assertThat(stage.errors).singleElement().asString().contains("a run of no duration");

        controller.setDuration(ofMillis(100));
        controller.addStatusListener(log::add);
        controller.setValue(0.5);
        assertThat(log).hasSize(1);
    }

    @Test
    void aRunStartedByAListenerOfAnInstantRunKeepsItsOwnStatus() {
        controller.addListener(controller::reverse);
        controller.animateTo(1, Duration.ZERO);
        assertThat(controller.status()).isEqualTo(REVERSE);
    }

    @Test
    void aListenerThatThrowsOnEveryFrameHarmsNoOtherAndIsReportedAFewTimes() {
        stage.scheduler.setErrorHandler(ErrorHandler.limited(stage.errors::add));
        controller.addListener(() -> {
            throw new IllegalStateException();
        });
        controller.addListener(() -> calls++);
        TickerFuture future = controller.forward();
        for (int frame = 0; frame < 102; frame++) {
            stage.step(1);
        }
        assertThat(future.isCompleted()).isTrue();
        assertThat(calls).isEqualTo(102);
        assertThat(stage.errors).hasSize(5);
    }

    private void on(AnimationStatus wanted, Runnable action) {
        controller.addStatusListener(status -> {
            if (status == wanted) {
                action.run();
            }
        });
    }
}
