package dev.tweenery.react.script;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Decides, on a thread of its own, when a script has run for too long. It counts the time for
 * which the script has had a processor, so that a busy machine does not pass for an endless loop.
 */
final class Watchdog {
    /** A script that waits without working is stopped after this many times its limit. */
    private static final int PATIENCE = 5;

    /** How long a script is given to notice that it must stop. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long script;
    private long limit;
    private long armedAt;
    private long workedBefore;
    private boolean armed;
    private boolean asleep;
    private boolean closed;
    private boolean barked;

    /**
     * Starts watching the calling thread. A few built-in functions, such as a search of one huge text for another, cannot
     * be interrupted. If the script is stuck in one, the action runs.
     */
    synchronized void start(Runnable abandon) {
        script = Thread.currentThread().getId();
        Thread thread = new Thread(
                () -> {
                    if (awaitStuck()) {
                        abandon.run();
                    }
                },
                "tweenery-script-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void arm(Duration time) {
        // Mostly it is waiting for an earlier deadline, and need not be woken.
        if (asleep || time.toNanos() < limit) {
            notifyAll();
        }
        limit = time.toNanos();
        armedAt = System.nanoTime();
        workedBefore = worked();
        armed = true;
    }

    synchronized void disarm() {
        armed = false;
    }

    /** Stops counting while the script waits for the animator's thread, and gives what {@link #resume} needs. */
    synchronized long pause() {
        armed = false;
        return System.nanoTime();
    }

    synchronized void resume(long pausedAt) {
        armedAt += System.nanoTime() - pausedAt;
        armed = true;
        notifyAll();
    }

    synchronized boolean hasBarked() {
        return barked;
    }

    synchronized boolean wantsStop() {
        return barked || closed;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    private synchronized boolean awaitStuck() {
        try {
            while (!closed && !barked) {
                asleep = !armed;
                long left =
                        Math.min(limit - (worked() - workedBefore), PATIENCE * limit - (System.nanoTime() - armedAt));
                if (asleep) {
                    wait();
                } else if (left > 0) {
                    TimeUnit.NANOSECONDS.timedWait(this, left);
                } else {
                    barked = true;
                }
            }
            long end = System.nanoTime() + GRACE.toNanos();
            for (long left = GRACE.toNanos(); !closed && left > 0; left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        return barked && !closed;
    }

    private long worked() {
        return threads.isThreadCpuTimeSupported() ? threads.getThreadCpuTime(script) : System.nanoTime();
    }
}
