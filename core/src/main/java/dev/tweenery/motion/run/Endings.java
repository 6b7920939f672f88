package dev.tweenery.motion.run;

import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.motion.EndReason;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** End callbacks that wait to be called, in the order that their runs ended. */
final class Endings {
    /** Callbacks may end further runs; past this many rounds the rest wait, so that a loop cannot hang a frame. */
    private static final int ROUNDS = 16;

    private final FrameScheduler scheduler;
    private Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean delivering;

    Endings(FrameScheduler scheduler) {
        this.scheduler = scheduler;
    }

    void add(Consumer<? super EndReason> callback, EndReason reason) {
        add(() -> callback.accept(reason));
    }

    void add(Runnable callback) {
        waiting.add(callback);
    }

    void deliver() {
        if (delivering || waiting.isEmpty()) {
            return;
        }
        boolean burst = waiting.size() > 1024;
        delivering = true;
        try {
            for (int round = 0; round < ROUNDS; round++) {
                for (int count = waiting.size(); count > 0; count--) {
                    call(waiting.remove());
                }
            }
        } finally {
            delivering = false;
        }
        if (!waiting.isEmpty()) {
            scheduler.requestFrame();
        } else if (burst) {
            waiting = new ArrayDeque<>();
        }
    }

    private void call(Runnable ending) {
        try {
            ending.run();
        } catch (Throwable error) {
            scheduler.report(error);
        }
    }
}
