package dev.tweenery.frame;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameSchedulerTest {
    private final Stage stage = new Stage();
    private final FrameScheduler scheduler = stage.scheduler;
    private final ManualFrameSource frames = stage.frames;
    private final List<Object> log = new ArrayList<>();

    @Test
    void aFrameRunsEachKindOfCallbackInItsPhase() {
        FrameCallback record = nanos -> log.add(scheduler.phase());
        scheduler.addPostFrameCallback(record);
        scheduler.addPersistentFrameCallback(record);
        scheduler.addPersistentFrameCallback(FramePhase.NOTIFY, record);
        scheduler.addPersistentFrameCallback(FramePhase.WRITE, record);
        scheduler.addPersistentFrameCallback(FramePhase.PROPAGATE, record);
        scheduler.scheduleFrameCallback(record);
        scheduler.post(() -> record.onFrame(0));
        log.add(scheduler.phase());
        stage.step(16);
        assertThat(log).containsExactly((Object[]) FramePhase.values());
        assertThat(scheduler.phase()).isEqualTo(FramePhase.IDLE);
    }

    @Test
    void onlyOneShotCallbacksAskForAFrame() {
        scheduler.addPersistentFrameCallback(nanos -> log.add("always"));
        scheduler.addPostFrameCallback(nanos -> log.add("after"));
        assertThat(frames.isFrameRequested()).isFalse();
        scheduler.scheduleFrameCallback(nanos -> log.add("once"));
        assertThat(frames.isFrameRequested()).isTrue();
        stage.step(16);
        assertThat(frames.isFrameRequested()).isFalse();
        stage.step(16);
        assertThat(log).containsExactly("once", "always", "after", "always");
    }

    @Test
    void aCallbackScheduledDuringAFrameWaitsAndOneCancelledIsSkipped() {
        FrameCallback doomed = nanos -> log.add("doomed");
        scheduler.scheduleFrameCallback(nanos -> {
            scheduler.cancelFrameCallback(doomed);
            scheduler.scheduleFrameCallback(log::add);
        });
        scheduler.scheduleFrameCallback(doomed);
        stage.step(16);
        assertThat(log).isEmpty();
        assertThat(scheduler.pendingFrameCallbacks()).isOne();
        stage.step(10);
        assertThat(log).containsExactly(10_000_000L);
    }

    @Test
    void closingASubscriptionTwiceLeavesAnotherOfTheSameCallback() {
        FrameCallback callback = log::add;
        Subscription first = scheduler.addPersistentFrameCallback(callback);
        scheduler.addPersistentFrameCallback(callback);
        first.close();
        first.close();
        stage.step(16);
        assertThat(log).hasSize(1);
    }

    @Test
    void timeStartsAtZeroAndNeverFalls() {
        scheduler.addPersistentFrameCallback(nanos -> log.add(nanos / 1_000_000));
        stage.step(100, 16, -26, 43);
        assertThat(log).containsExactly(0L, 16L, 16L, 33L);
    }

    @Test
    void dilationScalesOnlyTheTimeThatFollowsIt() {
        scheduler.addPersistentFrameCallback(nanos -> log.add(nanos / 1000));
        stage.step(0, 100);
        scheduler.setTimeDilation(3);
        stage.step(50, 100);
        assertThat(log).containsExactly(0L, 100_000L, 100_000L, 133_333L);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scheduler.setTimeDilation(0))
                .withMessage("dilation must be positive, but was 0");
    }

    @Test
    void aCallbackThatThrowsIsReportedAndTheFrameGoesOn() {
        RuntimeException fault = new IllegalStateException();
        scheduler.scheduleFrameCallback(nanos -> {
            throw fault;
        });
        scheduler.scheduleFrameCallback(log::add);
        stage.step(16);
        assertThat(stage.errors).containsExactly(fault);
        assertThat(log).hasSize(1);
    }

    @Test
    void aFrameCannotStartInsideAnother() {
        scheduler.scheduleFrameCallback(nanos -> stage.step(16));
        stage.step(16);
        assertThat(stage.errors).singleElement().asString().contains("during the ADVANCE phase");
    }

    @Test
    void anotherThreadMayPostButNothingElse() {
        assertThat(Stage.thrownOnWorker(scheduler::requestFrame)).hasMessageContainingAll("\"worker\"", "post()");
        assertThat(frames.isFrameRequested()).isFalse();
        assertThat(Stage.thrownOnWorker(() -> scheduler.post(() -> log.add(Thread.currentThread()))))
                .isNull();
        assertThat(frames.isFrameRequested()).isTrue();
        stage.step(16);
        assertThat(log).containsExactly(Thread.currentThread());
    }

    @Test
    void aTaskThatPostsItselfRunsOnceAFrame() {
        scheduler.post(new Runnable() {
            @Override
            public void run() {
                log.add("ran");
                scheduler.post(this);
            }
        });
        stage.step(16, 16);
        assertThat(log).hasSize(2);
    }

    @Test
    void aHiddenViewIsWokenSlowlyAndAShownOneAtOnce() {
        scheduler.setVisible(false);
        scheduler.requestFrame();
        assertThat(frames.requestedDelay()).contains(ofMillis(250));
        scheduler.setVisible(true);
        assertThat(frames.requestedDelay()).contains(Duration.ZERO);
    }

    @Test
    void aDelayedRequestIsInAnimationTime() {
        scheduler.setTimeDilation(2);
        scheduler.requestFrameAfter(300_000_000);
        assertThat(frames.requestedDelay()).contains(ofMillis(600));
    }

    @Test
    void aClosedSchedulerRunsAndKeepsNothing() {
        scheduler.scheduleFrameCallback(log::add);
        stage.animator.close();
        scheduler.scheduleFrameCallback(log::add);
        scheduler.post(() -> log.add("posted"));
        assertThat(frames.isFrameRequested()).isFalse();
        assertThat(scheduler.pendingFrameCallbacks()).isZero();
        stage.step(16);
        assertThat(log).isEmpty();
    }
}
