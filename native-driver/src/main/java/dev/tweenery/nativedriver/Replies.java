package dev.tweenery.nativedriver;

import dev.tweenery.frame.FrameScheduler;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** Holds back what operations have to say until their batch is over, since a listener may call the driver again. */
final class Replies {
    private final AnimatedListener listener;
    private final FrameScheduler scheduler;
    private final Queue<Consumer<AnimatedListener>> waiting = new ArrayDeque<>();
    private boolean delivering;
    private boolean closing;

    Replies(AnimatedListener listener, FrameScheduler scheduler) {
        this.listener = listener;
        this.scheduler = scheduler;
    }

    void add(Consumer<AnimatedListener> reply) {
        waiting.add(reply);
    }

    void fault(Fault fault) {
        add(to -> to.fault(fault));
    }

    /** This one comes on every frame and from no batch, so it goes straight out. */
    void valueUpdated(int tag, double value, double offset) {
        listener.valueUpdated(tag, value, offset);
    }

    void deliver() {
        if (delivering) {
            return;
        }
        delivering = true;
        try {
            // Counted first, so that a listener which causes another reply each time cannot hold up the frame.
            for (int count = waiting.size(); (count > 0 || closing) && !waiting.isEmpty(); count--) {
                call(waiting.remove());
            }
        } finally {
            delivering = false;
        }
        if (!waiting.isEmpty()) {
            scheduler.requestFrame();
        }
    }

    /** Leaves nothing for a later frame, since none is coming. */
    void close() {
        closing = true;
        deliver();
    }

    private void call(Consumer<AnimatedListener> reply) {
        try {
            reply.accept(listener);
        } catch (Throwable error) {
            scheduler.report(error);
        }
    }
}
