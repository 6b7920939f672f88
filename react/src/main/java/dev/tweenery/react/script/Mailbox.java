package dev.tweenery.react.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** All that the script's thread and the animator's share. Neither holds its lock while it works. */
final class Mailbox {
    /** A script that gets this far ahead of the frames waits for them. */
    private static final int MAX_TURNS = 64;

    private static final long NO_TIME = -1;

    /** What a turn has to do. The time is that of a virtual clock. */
    record Work(List<List<@Nullable Object>> messages, boolean frame, long nanos) {}

    private final boolean virtual;
    private final Queue<Turn> turns = new ArrayDeque<>();
    private List<List<@Nullable Object>> messages = new ArrayList<>();
    private long time = NO_TIME;
    private long nextTimer = Timers.NEVER;
    private boolean frame;
    private boolean wantsFrame;
    private boolean busy;
    private boolean closed;

    Mailbox(boolean virtual) {
        this.virtual = virtual;
    }

    synchronized void send(List<@Nullable Object> message) {
        if (!closed) {
            messages.add(message);
            notifyAll();
        }
    }

    synchronized void sendFrame() {
        frame = true;
        notifyAll();
    }

    synchronized @Nullable Turn poll() {
        if (turns.size() == MAX_TURNS) {
            notifyAll();
        }
        return turns.poll();
    }

    /** Has the script take a turn at a virtual time if it has anything to do then, and waits for it. */
    synchronized @Nullable Turn runAt(long nanos, boolean newFrame) throws InterruptedException {
        frame = newFrame && wantsFrame;
        if (!closed && (frame || nextTimer <= nanos || !messages.isEmpty())) {
            time = nanos;
            notifyAll();
            while (turns.isEmpty() && !closed) {
                wait();
            }
        }
        return turns.poll();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized boolean isIdle() {
        return turns.isEmpty() && (closed || !(busy || wantsFrame || nextTimer != Timers.NEVER || !messages.isEmpty()));
    }

    /** Waits until there is something to do, and gives null once there never will be. */
    synchronized @Nullable Work awaitWork(ScriptClock clock) throws InterruptedException {
        while (!closed && (turns.size() >= MAX_TURNS || !hasWork(clock))) {
            if (virtual || nextTimer == Timers.NEVER || turns.size() >= MAX_TURNS) {
                wait();
            } else {
                TimeUnit.NANOSECONDS.timedWait(this, nextTimer - clock.nanos());
            }
        }
        if (closed) {
            return null;
        }
        Work work = new Work(messages, frame, time);
        messages = new ArrayList<>();
        time = NO_TIME;
        wantsFrame &= !frame;
        frame = false;
        busy = true;
        return work;
    }

    /** Ends a turn, which is handed over unless it is null. */
    synchronized void finish(@Nullable Turn turn, long nextTimer) {
        this.nextTimer = nextTimer;
        busy = false;
        if (turn != null) {
            wantsFrame |= turn.wantsFrame;
            turns.add(turn);
            notifyAll();
        }
    }

    /** No more is sent to the script. Its last turns can still be taken. */
    synchronized void close() {
        closed = true;
        messages.clear();
        notifyAll();
    }

    private boolean hasWork(ScriptClock clock) {
        return virtual ? time != NO_TIME : frame || !messages.isEmpty() || nextTimer <= clock.nanos();
    }
}
