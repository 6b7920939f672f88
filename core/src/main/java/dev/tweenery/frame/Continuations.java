package dev.tweenery.frame;

import java.util.ArrayDeque;
import java.util.Queue;

/**
 * The actions of finished futures, which Flutter runs as microtasks. They wait while the engine is in the middle of
 * something, and run from a queue, so a chain of any length takes no more stack than one link.
 */
final class Continuations {
    /** A chain longer than this goes on in the next frame, so that an endless one cannot hang the thread. */
    private static final int BUDGET = 100_000;

    private final FrameScheduler scheduler;
    private final Queue<Runnable> queue = new ArrayDeque<>();
    private int holds;
    private int spent;

    Continuations(FrameScheduler scheduler) {
        this.scheduler = scheduler;
    }

    void add(Runnable action) {
        queue.add(action);
        runIfFree();
    }

    void hold() {
        holds++;
    }

    void release() {
        holds--;
        runIfFree();
    }

    void renewBudget() {
        spent = 0;
    }

    void runIfFree() {
        if (holds == 0 && scheduler.phase() == FramePhase.IDLE) {
            run();
        }
    }

    void run() {
        if (queue.isEmpty()) {
            return;
        }
        holds++;
        try {
            while (!queue.isEmpty() && spent < BUDGET) {
                spent++;
                try {
                    queue.remove().run();
                } catch (Throwable error) {
                    scheduler.report(error);
                }
            }
        } finally {
            holds--;
        }
        if (queue.isEmpty()) {
            renewBudget();
        } else {
            scheduler.requestFrame();
        }
    }
}
