package dev.tweenery.swing;

import static java.awt.EventQueue.invokeAndWait;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.Animator;
import dev.tweenery.frame.FrameScheduler;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Robot;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.swing.JComponent;
import javax.swing.JWindow;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** These run on the real clock, so they check order and lower bounds, which hold on a machine of any speed. */
@Timeout(60)
class SwingFrameSourceTest {
    private static final long PERIOD = 10_000_000;

    private final List<String> events = new CopyOnWriteArrayList<>();
    private final List<Long> times = new CopyOnWriteArrayList<>();
    private Animator animator;
    private FrameScheduler scheduler;

    @BeforeEach
    void createScheduler() throws Exception {
        SwingFrameSource source = new SwingFrameSource(new Screen() {
            @Override
            public int refreshRate() {
                return 100;
            }

            @Override
            public void sync() {
                events.add("sync");
            }
        });
        invokeAndWait(() -> {
            animator = new Animator(source);
            scheduler = animator.scheduler();
            scheduler.addPersistentFrameCallback(nanos -> {
                events.add(EventQueue.isDispatchThread() ? "frame" : "frame on the wrong thread");
                times.add(nanos);
            });
        });
    }

    @AfterEach
    void closeScheduler() throws Exception {
        invokeAndWait(animator::close);
        awaitIdle();
    }

    @Test
    void anIdleSourceHasNoThreadAndNeverSyncs() throws Exception {
        assertThat(timers()).isEmpty();
        for (int burst = 1; burst <= 3; burst++) {
            scheduler.post(() -> {});
            awaitIdle();
            assertThat(String.join(" ", events) + " ").isEqualTo("frame sync ".repeat(burst));
        }
    }

    @Test
    void timestampsAreWholeRefreshesApart() throws Exception {
        animate(20, () -> {});
        assertThat(times).hasSize(20).doesNotHaveDuplicates().isSorted().allMatch(time -> time % PERIOD == 0);
    }

    @Test
    void aBusyEventThreadFindsOneFrameWaiting() throws Exception {
        invokeAndWait(() -> {
            for (int i = 0; i < 20; i++) {
                scheduler.post(() -> {});
                LockSupport.parkNanos(PERIOD);
            }
        });
        awaitIdle();
        assertThat(events).containsExactly("frame", "sync");
    }

    @Test
    void aDelayedRequestIsNotServedEarly() throws Exception {
        animate(1, () -> {});
        long start = System.nanoTime();
        invokeAndWait(() -> scheduler.requestFrameAfter(15 * PERIOD));
        awaitIdle();
        assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(15 * PERIOD);
        assertThat(times).hasSize(2).last().matches(time -> time >= 15 * PERIOD);
    }

    @Test
    void anUrgentRequestOvertakesADelayedOne() throws Exception {
        invokeAndWait(() -> scheduler.requestFrameAfter(Duration.ofHours(1).toNanos()));
        CountDownLatch ran = new CountDownLatch(1);
        scheduler.post(ran::countDown);
        assertThat(ran.await(30, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void closingDropsTheRequestAndEndsTheThread() throws Exception {
        invokeAndWait(() -> scheduler.requestFrameAfter(Duration.ofHours(1).toNanos()));
        assertThat(timers()).hasSize(1);
        invokeAndWait(animator::close);
        awaitIdle();
        assertThat(events).isEmpty();
    }

    @Test
    void aFrameCancelledWhileItWaitsInTheQueueIsDropped() throws Exception {
        invokeAndWait(() -> {
            scheduler.requestFrame();
            while (Toolkit.getDefaultToolkit().getSystemEventQueue().peekEvent() == null) {
                Thread.onSpinWait();
            }
            animator.close();
        });
        awaitIdle();
        assertThat(events).isEmpty();
    }

    @Test
    void eachFrameOfARealWindowIsPaintedAndThenSyncedOnce() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        JWindow window = new JWindow();
        try {
            invokeAndWait(() -> {
                window.add(new JComponent() {
                    @Override
                    protected void paintComponent(Graphics graphics) {
                        events.add("paint");
                    }
                });
                window.setSize(100, 100);
                window.setVisible(true);
            });
            new Robot().waitForIdle();
            events.clear();
            animate(10, window.getContentPane()::repaint);
            assertThat(String.join(" ", events) + " ").endsWith("frame paint sync ".repeat(9));
        } finally {
            invokeAndWait(window::dispose);
        }
    }

    private void animate(int frames, Runnable eachFrame) throws Exception {
        invokeAndWait(() -> {
            scheduler.addPersistentFrameCallback(nanos -> {
                eachFrame.run();
                if (times.size() < frames) {
                    scheduler.requestFrame();
                }
            });
            scheduler.requestFrame();
        });
        awaitIdle();
    }

    private static void awaitIdle() throws Exception {
        for (Thread timer : timers()) {
            timer.join();
        }
        invokeAndWait(() -> {});
    }

    private static List<Thread> timers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals(SwingFrameSource.THREAD_NAME))
                .toList();
    }
}
