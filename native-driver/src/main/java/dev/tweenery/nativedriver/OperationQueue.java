package dev.tweenery.nativedriver;

import dev.tweenery.check.Require;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.nativedriver.protocol.Call;
import dev.tweenery.nativedriver.protocol.NodeConfig;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Carries batches from any thread to the frame thread. A batch is gathered apart, for the thread that opened it, joins
 * the line when it is finished, and leaves it once it has been released.
 */
final class OperationQueue {
    /** The most operations in the line, and in one batch. */
    static final int CAPACITY = 500_000;

    private static final String START = "startOperationBatch";
    /** A config of this many numbers counts as one more operation. */
    private static final int NUMBERS_PER_OPERATION = 16;

    private static final long OVERDUE_SECONDS = 10;
    private static final long UNSEEN = -1;

    private final FrameScheduler scheduler;
    private final Duration patience;

    // Guarded by this.
    private final Map<Thread, Batch> open = new LinkedHashMap<>();
    private final Queue<Batch> line = new ArrayDeque<>();
    private long finished;
    private int weight;
    private boolean stalled;
    private boolean closed;

    private volatile boolean anyOpen;

    // Only the frame thread writes these.
    private long released;
    private long taken;

    /** The patience is how long a producer waits for frames that take nothing from a full line. */
    OperationQueue(FrameScheduler scheduler, Duration patience) {
        this.scheduler = scheduler;
        this.patience = patience;
    }

    synchronized void startBatch(@Nullable Object origin) {
        open.computeIfAbsent(Thread.currentThread(), unused -> new Batch(origin)).depth++;
        anyOpen = true;
    }

    synchronized void finishBatch(@Nullable Object origin) {
        Batch batch = open.get(Thread.currentThread());
        if (batch == null) {
            add(Call.refused("finishOperationBatch", NodeConfig.NO_TAG, origin, "no batch has been started"));
        } else if (--batch.depth == 0) {
            open.remove(Thread.currentThread());
            anyOpen = !open.isEmpty();
            join(batch);
        }
    }

    synchronized void add(Call call) {
        Batch batch = open.get(Thread.currentThread());
        if (batch != null) {
            batch.add(call);
        } else {
            Batch bare = new Batch(call.origin());
            bare.add(call);
            join(bare);
        }
    }

    /** How many batches have been finished. */
    synchronized long mark() {
        return finished;
    }

    void release(long mark) {
        if (mark < 0 || mark > mark()) {
            throw Require.refusal("mark", "one that this driver's module gave", (double) mark);
        }
        released = Math.max(released, mark);
    }

    /** How many batches have been released and not yet taken. */
    long due() {
        return released - taken;
    }

    synchronized List<Call> take() {
        Batch batch = line.remove();
        taken++;
        weight -= batch.weight;
        stalled = false;
        notifyAll();
        return batch.calls;
    }

    /** Reports each batch that has stayed open for too long, once, and drops those whose threads have ended. */
    void reportUnfinished(long now, Replies replies) {
        if (!anyOpen) {
            return;
        }
        synchronized (this) {
            open.entrySet().removeIf(entry -> {
                Batch batch = entry.getValue();
                if (!entry.getKey().isAlive()) {
                    replies.fault(batch.dropped());
                    return true;
                }
                if (batch.seenAt == UNSEEN) {
                    batch.seenAt = now;
                } else if (!batch.reported && TimeUnit.NANOSECONDS.toSeconds(now - batch.seenAt) >= OVERDUE_SECONDS) {
                    batch.reported = true;
                    String reason = "the batch is still not finished after " + OVERDUE_SECONDS + " seconds";
                    replies.fault(new Fault(START, reason, batch.origin));
                }
                return false;
            });
            anyOpen = !open.isEmpty();
        }
    }

    synchronized void close(Replies replies) {
        closed = true;
        open.values().forEach(batch -> replies.fault(batch.dropped()));
        open.clear();
        line.clear();
        taken = finished;
        released = finished;
        notifyAll();
    }

    private void join(Batch batch) {
        if (!batch.calls.isEmpty() && awaitRoom(batch)) {
            line.add(batch);
            weight += batch.weight;
            finished++;
        }
    }

    /** Says whether the queue is still open. */
    private boolean awaitRoom(Batch batch) {
        long progress = -1;
        long deadline = 0;
        while (!closed && !scheduler.isClosed()) {
            if (weight + batch.weight <= CAPACITY) {
                return true;
            }
            if (isFrameThread()) {
                throw full("the frame thread cannot wait for itself");
            }
            if (progress != taken) {
                progress = taken;
                deadline = System.nanoTime() + patience.toNanos();
            }
            // Once one producer has given up, the others are not kept waiting too.
            stalled |= deadline - System.nanoTime() <= 0;
            if (stalled) {
                throw full("the host has stopped committing or running frames");
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            } catch (InterruptedException interruption) {
                Thread.currentThread().interrupt();
                throw full("the wait for room was interrupted");
            }
        }
        return false;
    }

    private boolean isFrameThread() {
        try {
            scheduler.checkThread();
            return true;
        } catch (IllegalStateException anotherThread) {
            return false;
        }
    }

    private static IllegalStateException full(String why) {
        return new IllegalStateException(
                "the batch was not queued: at most " + CAPACITY + " operations may wait, and " + why);
    }

    private static final class Batch {
        final @Nullable Object origin;
        List<Call> calls = new ArrayList<>(1);
        int weight;
        int depth;
        long seenAt = UNSEEN;
        boolean reported;
        private boolean overflowed;

        Batch(@Nullable Object origin) {
            this.origin = origin;
        }

        /** A batch runs whole or not at all, so one that outgrows the line is replaced by its refusal. */
        void add(Call call) {
            if (overflowed) {
                return;
            }
            calls.add(call);
            weight += 1 + call.size() / NUMBERS_PER_OPERATION;
            if (weight > CAPACITY) {
                String reason = "a batch may hold at most " + CAPACITY + " operations; none of this one was run";
                calls = List.of(Call.refused(START, NodeConfig.NO_TAG, origin, reason));
                weight = 1;
                overflowed = true;
            }
        }

        Fault dropped() {
            return new Fault(START, "the batch was never finished, so none of it was run", origin);
        }
    }
}
