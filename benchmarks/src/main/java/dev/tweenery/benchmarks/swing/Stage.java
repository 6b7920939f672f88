package dev.tweenery.benchmarks.swing;

import com.sun.management.OperatingSystemMXBean;
import dev.tweenery.swing.OverlapPanel;
import dev.tweenery.swing.SwingAnimator;
import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javax.swing.JFrame;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The window in which a contender has one turn. It counts the frames and what they cost. */
final class Stage extends OverlapPanel {
    private static final Duration SETTLING = Duration.ofMillis(400);
    private static final TimedQueue QUEUE = new TimedQueue();

    private final JFrame window = new JFrame("Tweenery benchmark");
    private final List<Double> intervals = new ArrayList<>();
    private @Nullable Timer timer;
    private long lastFrame = System.nanoTime();
    private long firstCpu;
    private long firstBusy;

    private Stage(Consumer<Stage> contender) {
        super(null);
        window.setContentPane(this);
        contender.accept(this);
    }

    static Pacing measure(Consumer<Stage> contender, Duration length) throws InterruptedException {
        Stage stage = CompletableFuture.supplyAsync(() -> new Stage(contender), EventQueue::invokeLater)
                .join();
        Thread.sleep(SETTLING.toMillis());
        CompletableFuture.runAsync(stage::record, EventQueue::invokeLater).join();
        Thread.sleep(length.toMillis());
        return CompletableFuture.supplyAsync(stage::finish, EventQueue::invokeLater)
                .join();
    }

    /** Shows a scene that Tweenery moves. */
    void showAnimated(Dimension size) {
        open(size);
        SwingAnimator.of(window).scheduler().addPersistentFrameCallback(now -> count());
    }

    /** Shows a scene that one timer moves, given the milliseconds so far. X11 needs the sync to show each frame. */
    void showOnTimer(Dimension size, DoubleConsumer move) {
        open(size);
        long start = System.nanoTime();
        Runnable sync = Toolkit.getDefaultToolkit()::sync;
        timer = new Timer(16, event -> {
            move.accept((System.nanoTime() - start) / 1e6);
            count();
            EventQueue.invokeLater(sync);
        });
        timer.start();
    }

    private void open(Dimension size) {
        setPreferredSize(size);
        window.pack();
        window.setVisible(true);
    }

    private void count() {
        long now = System.nanoTime();
        intervals.add((now - lastFrame) / 1e6);
        lastFrame = now;
    }

    private void record() {
        intervals.clear();
        firstCpu = cpuNanos();
        firstBusy = QUEUE.busyNanos;
    }

    private Pacing finish() {
        Pacing pacing =
                new Pacing(List.copyOf(intervals), (cpuNanos() - firstCpu) / 1e6, (QUEUE.busyNanos - firstBusy) / 1e6);
        if (timer != null) {
            timer.stop();
        }
        window.dispose();
        return pacing;
    }

    private static long cpuNanos() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
    }

    private static final class TimedQueue extends EventQueue {
        long busyNanos;

        TimedQueue() {
            Toolkit.getDefaultToolkit().getSystemEventQueue().push(this);
        }

        @Override
        protected void dispatchEvent(AWTEvent event) {
            long start = System.nanoTime();
            super.dispatchEvent(event);
            busyNanos += System.nanoTime() - start;
        }
    }
}
