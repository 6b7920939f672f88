package dev.tweenery.engine;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.engine.Desktop.Window;
import dev.tweenery.graph.AnimatedDouble;
import java.util.concurrent.Executor;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StrobeTest {
    private final Desktop desktop = new Desktop();
    private final Window window = desktop.window();
    private final AnimatedDouble value = window.animator.value(0);
    private final AnimationController controller = new AnimationController(window.animator, ofMillis(300));

    @BeforeEach
    void reduceMotion() {
        window.animator.setReducedMotion(true);
    }

    @Test
    void aLoopThroughPostJumpsTwiceASecond() {
        blink(window.animator::post);
        assertThat(flipsInTwoSeconds(value::get)).isEqualTo(4);
    }

    @Test
    void aLoopThroughTheEventQueueJumpsTwiceASecond() {
        blink(desktop.events::add);
        assertThat(flipsInTwoSeconds(value::get)).isEqualTo(4);
    }

    @Test
    void anEventThatComesAfterTheCallbacksIsAnsweredAtOnce() {
        value.animateTo(1, linear(300)).onEnd(reason -> {});
        window.frames.step(ofMillis(16));
        desktop.events.add(() -> value.animateTo(0, linear(300)));
        desktop.runEvents();
        window.step(16);
        assertThat(value.get()).isZero();
    }

    @Test
    void anEventInACallbacksDialogIsAnsweredAtOnce() {
        value.animateTo(1, linear(300)).onEnd(reason -> {
            desktop.events.add(() -> value.animateTo(0, linear(300)));
            desktop.runEvents();
        });
        window.step(16, 16);
        assertThat(value.get()).isZero();
    }

    @Test
    void aControllerThatAStatusListenerTurnsRoundGoesThereAndBackAndThenTwiceASecond() {
        controller.addStatusListener(status -> {
            if (status == AnimationStatus.COMPLETED) {
                controller.reverse();
            } else if (status == AnimationStatus.DISMISSED) {
                controller.forward();
            }
        });
        controller.forward();
        assertThat(flipsInTwoSeconds(controller::get)).isEqualTo(2 + 3);
    }

    @Test
    void aControllerThatTheUserTogglesNeverWaits() {
        for (int click = 1; click <= 5; click++) {
            controller.toggle();
            window.step(16, 16);
            assertThat(controller.get()).isEqualTo(click % 2);
        }
    }

    private void blink(Executor later) {
        value.animateTo(1 - value.get(), linear(300)).onEnd(reason -> later.execute(() -> blink(later)));
    }

    private int flipsInTwoSeconds(DoubleSupplier shown) {
        int flips = 0;
        for (int frame = 0; frame < 125; frame++) {
            double before = shown.getAsDouble();
            window.step(16);
            flips += Math.abs(shown.getAsDouble() - before) > 0.5 ? 1 : 0;
        }
        return flips;
    }
}
