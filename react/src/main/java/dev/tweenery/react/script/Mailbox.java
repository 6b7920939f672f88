package dev.tweenery.react.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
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
    /** Where among them each kind is of which only the latest counts. */
    private final Map<String, Integer> latest = new HashMap<>();

    /** The changes of an unfinished turn, while the script waits to have them measured. */
    private @Nullable List<Consumer<Mutations>> question;

    private @Nullable Measurements answer;
    private long waitingBytes;
    private boolean awake = true;
    private boolean seen = true;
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

    synchronized void sendLatest(String kind, @Nullable Object argument) {
        List<@Nullable Object> message = Arrays.asList(kind, argument);
        Integer place = closed ? null : latest.putIfAbsent(kind, messages.size());
        if (place == null) {
            send(message);
        } else {
            messages.set(place, message);
        }
    }

    /** A script that is not awake begins no turn, and one that is not seen gets no frame. */
    synchronized void setPace(boolean awake, boolean seen) {
        this.awake = awake;
        this.seen = seen;
        notifyAll();
    }

    synchronized void ask(List<Consumer<Mutations>> changes) {
        question = changes;
        notifyAll();
    }

    /** The script's question, once all its earlier turns have been taken. It must then be answered. */
    synchronized @Nullable List<Consumer<Mutations>> takeQuestion() {
        List<Consumer<Mutations>> taken = turns.isEmpty() && !closed ? question : null;
        question = taken == null ? question : null;
        return taken;
    }

    synchronized void answer(Measurements measurements) {
        answer = measurements;
        notifyAll();
    }

    /** Gives null once there never will be one. */
    synchronized @Nullable Measurements awaitAnswer() throws InterruptedException {
        while (answer == null && !closed) {
            wait();
        }
        Measurements given = answer;
        answer = null;
        return given;
    }

    synchronized void sendFrame() {
        frame = true;
        notifyAll();
    }

    synchronized @Nullable Turn poll() {
        if (isFull()) {
            notifyAll();
        }
        return takeTurn();
    }

    /** Has the script take a turn at a virtual time, if it has anything to do then. */
    synchronized void startAt(long nanos, boolean newFrame) {
        frame = newFrame && wantsFrame;
        if (!closed && isDue(nanos)) {
            time = nanos;
            notifyAll();
        }
    }

    /** Waits until that turn is over or has a question, and says whether it has one. */
    synchronized boolean awaitQuestion() throws InterruptedException {
        while (turns.isEmpty() && question == null && !closed && (busy || time != NO_TIME)) {
            wait();
        }
        return turns.isEmpty() && question != null && !closed;
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized boolean isIdle() {
        return turns.isEmpty() && (closed || !(busy || wantsFrame || nextTimer != Timers.NEVER || !messages.isEmpty()));
    }

    /** Waits until there is something to do, and gives null once there never will be. */
    synchronized @Nullable Work awaitWork(ScriptClock clock) throws InterruptedException {
        while (!closed && (isFull() || !hasWork(clock))) {
            if (virtual || !awake || nextTimer == Timers.NEVER || isFull()) {
                wait();
            } else {
                TimeUnit.NANOSECONDS.timedWait(this, nextTimer - clock.nanos());
            }
        }
        if (closed) {
            return null;
        }
        Work work = new Work(messages, frame && seen, time);
        messages = new ArrayList<>();
        latest.clear();
        time = NO_TIME;
        wantsFrame &= !work.frame();
        frame &= !work.frame();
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
            waitingBytes += turn.bytes;
            notifyAll();
        }
    }

    /** Hands over a last turn and closes, unless it is closed already. */
    synchronized boolean finishLast(Turn turn) {
        boolean open = !closed;
        if (open) {
            finish(turn, Timers.NEVER);
            close();
        }
        return open;
    }

    /** No more is sent to the script. Its last turns can still be taken. */
    synchronized void close() {
        closed = true;
        messages.clear();
        notifyAll();
    }

    private @Nullable Turn takeTurn() {
        Turn turn = turns.poll();
        waitingBytes -= turn == null ? 0 : turn.bytes;
        return turn;
    }

    private boolean isFull() {
        return turns.size() >= MAX_TURNS || waitingBytes > Allowance.BYTES / 4;
    }

    private boolean hasWork(ScriptClock clock) {
        return virtual ? time != NO_TIME : isDue(clock.nanos());
    }

    private boolean isDue(long nanos) {
        return awake && ((frame && seen) || !messages.isEmpty() || nextTimer <= nanos);
    }
}
