package dev.tweenery.benchmarks.swing;

import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.swing.OverlapPanel;
import dev.tweenery.swing.SwingAnimator;
import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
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
    private DoubleConsumer move = millis -> {};
    private long lastFrame = System.nanoTime();
    private Usage before = new Usage(0, 0, 0);

    private Stage(Consumer<Stage> contender) {
        super(null);
        window.setContentPane(this);
        contender.accept(this);
    }

    static Pacing measure(Consumer<Stage> contender, Duration length) throws InterruptedException {
        Stage stage = onEventThread(() -> new Stage(contender));
        Thread.sleep(SETTLING.toMillis());
        CompletableFuture.runAsync(stage::record, EventQueue::invokeLater).join();
        Thread.sleep(length.toMillis());
        return onEventThread(stage::finish);
    }

    /**
     * Plays a contender as fast as it goes, painting every tenth frame. At the screen's rate the JIT would take minutes,
     * and its work would land on whichever turn was under way.
     */
    static void warmUp(Consumer<Stage> contender, Duration length) {
        Stage stage = onEventThread(() -> new Stage(contender));
        Runnable step = onEventThread(stage::takeOverClock);
        for (long start = System.nanoTime(); System.nanoTime() - start < length.toNanos(); ) {
            onEventThread(() -> {
                for (int frame = 0; frame < 10; frame++) {
                    step.run();
                }
                return stage;
            });
        }
        onEventThread(stage::finish);
    }

    private static <T> T onEventThread(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
    }

    private Runnable takeOverClock() {
        if (timer != null) {
            timer.stop();
            return () -> {
                count();
                move.accept(16.0 * intervals.size());
            };
        }
        ManualFrameSource frames = new ManualFrameSource();
        SwingAnimator.drive(window, frames);
        return () -> frames.step(Duration.ofMillis(16));
    }

    /** Shows a scene that Tweenery moves. */
    void showAnimated(Dimension size) {
        open(size);
        SwingAnimator.of(window).scheduler().addPersistentFrameCallback(now -> count());
    }

    /** Shows a scene that one timer moves, given the milliseconds so far. X11 needs the sync to show each frame. */
    void showOnTimer(Dimension size, DoubleConsumer move) {
        this.move = move;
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
        before = Usage.soFar(QUEUE.busyNanos);
    }

    private Pacing finish() {
        Pacing pacing =
                new Pacing(List.copyOf(intervals), Usage.soFar(QUEUE.busyNanos).plus(before.times(-1)));
        if (timer != null) {
            timer.stop();
        }
        window.dispose();
        return pacing;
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
