package dev.tweenery.benchmarks.javafx;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;

/**
 * One mover's turn with the nodes. They start over the first frames and take different times, so that some end in every
 * frame. It counts all that the application thread does for a number of pulses: timers, end callbacks, CSS, layout and
 * the hand-over to the renderer.
 */
final class Turn extends AnimationTimer {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int STARTING_PULSES = 20;

    /** What a pulse took, on average. */
    record Cost(double micros, double bytes, double legs) {}

    final CompletableFuture<Cost> done = new CompletableFuture<>();

    private final Mover mover;
    private final List<Node> nodes;
    private final int lastPulse;
    private int pulse;
    private int legs;
    private int resting;
    private Cost before = new Cost(0, 0, 0);
    private Cost after = before;

    Turn(Mover mover, List<Node> nodes, int pulses) {
        this.mover = mover;
        this.nodes = nodes;
        lastPulse = STARTING_PULSES + pulses;
    }

    @Override
    public void handle(long now) {
        if (pulse < STARTING_PULSES) {
            for (int i = pulse; i < nodes.size(); i += STARTING_PULSES) {
                mover.start(nodes.get(i), 200 + i * 37 % 300, this::again);
            }
        } else if (pulse == STARTING_PULSES) {
            before = total();
        } else if (pulse == lastPulse) {
            after = total();
        } else if (resting == nodes.size()) {
            stop();
            int pulses = lastPulse - STARTING_PULSES;
            done.complete(new Cost(
                    (after.micros - before.micros) / pulses,
                    (after.bytes - before.bytes) / pulses,
                    (after.legs - before.legs) / pulses));
        }
        pulse++;
    }

    private boolean again() {
        if (pulse > lastPulse) {
            resting++;
            return false;
        }
        legs++;
        return true;
    }

    private Cost total() {
        return new Cost(
                THREADS.getCurrentThreadCpuTime() / 1e3, (double) THREADS.getCurrentThreadAllocatedBytes(), legs);
    }
}
