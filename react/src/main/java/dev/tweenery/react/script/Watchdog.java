package dev.tweenery.react.script;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Stops the script, from a thread of its own, when a task runs for too long or the root closes. */
final class Watchdog {
    private long deadline;
    private boolean armed;
    private boolean asleep;
    private boolean closed;
    private boolean barked;

    /** Starts watching. The action runs once, at the first overrun or on closing. */
    void start(Runnable stop) {
        Thread thread = new Thread(
                () -> {
                    await();
                    stop.run();
                },
                "tweenery-script-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void arm(Duration limit) {
        long next = System.nanoTime() + limit.toNanos();
        // Mostly it is waiting for an earlier deadline, and need not be woken.
        if (asleep || next - deadline < 0) {
            notifyAll();
        }
        deadline = next;
        armed = true;
    }

    synchronized void disarm() {
        armed = false;
    }

    synchronized boolean hasBarked() {
        return barked;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    private synchronized void await() {
        try {
            while (!closed && !barked) {
                asleep = !armed;
                if (asleep) {
                    wait();
                } else if (deadline - System.nanoTime() > 0) {
                    TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
                } else {
                    barked = true;
                }
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
