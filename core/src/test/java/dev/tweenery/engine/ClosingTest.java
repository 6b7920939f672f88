package dev.tweenery.engine;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.engine.Desktop.View.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Allocation;
import dev.tweenery.engine.Desktop.View;
import dev.tweenery.engine.Desktop.Window;
import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClosingTest {
    private final Desktop desktop = new Desktop();
    private final Window window = desktop.window();
    private final FrameScheduler scheduler = window.animator.scheduler();

    @Test
    void aClosedScrubOrBindingLeavesNothingWithTheWindow() {
        View view = window.add(desktop.view());
        view.animator
                .player(Timeline.animate(view, X).to(1, linear(100)))
                .scrub(window.animator.value(0))
                .close();
        window.animator.value(0).bind(view, X).close();
        assertThat(window.clock.scopes).isEmpty();
    }

    @Test
    void aWindowsTimelineOfAViewsValueSleepsWithTheView() {
        View view = window.add(desktop.view());
        AnimatedDouble value = view.animator.value(0);
        window.animator.play(Timeline.animate(value).to(100, linear(100)).repeatForever());
        window.step(0, 25);
        view.remove();
        window.step(0, 0, 5010);
        assertThat(window.frames.isFrameRequested()).isFalse();

        window.add(view);
        window.step(16, 25);
        assertThat(value.get()).isCloseTo(50, within(1e-9));
    }

    @Test
    void cancellingTakesBackOneSchedulingOfACallback() {
        List<Long> calls = new ArrayList<>();
        FrameCallback callback = calls::add;
        scheduler.scheduleFrameCallback(callback);
        scheduler.scheduleFrameCallback(callback);
        scheduler.cancelFrameCallback(callback);
        window.step(0);
        scheduler.cancelFrameCallback(callback);
        assertThat(calls).hasSize(1);
    }

    @Test
    void cancellingManyFrameCallbacksIsLinear() {
        assertThat(Allocation.of(() -> scheduleAndCancel(5000)))
                .isLessThan(20 * Allocation.of(() -> scheduleAndCancel(500)));
        assertThat(scheduler.pendingFrameCallbacks()).isZero();
    }

    private void scheduleAndCancel(int count) {
        List<FrameCallback> callbacks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            callbacks.add(new ArrayList<Long>()::add);
        }
        callbacks.forEach(scheduler::scheduleFrameCallback);
        callbacks.forEach(scheduler::cancelFrameCallback);
    }
}
