package dev.tweenery.inspector.capture;

import dev.tweenery.frame.FramePhase;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Times the phases of one clock's frames, without the recorder's own time. */
final class Stopwatch {
    /** Half of a frame at 60 Hz. */
    private static final long STALL_NANOS = 8_000_000;

    private static final int MAX_STALLS_A_FRAME = 50;
    private static final FramePhase[] PHASES = FramePhase.values();

    private final Session session;
    private final OwnTime ownTime;
    private final long[] spent = new long[PHASES.length];
    private long since;

    // The session's own thread reads these.
    private volatile FramePhase phase = FramePhase.IDLE;
    private volatile long began;
    private volatile Thread thread = Thread.currentThread();
    private final AtomicInteger stalls = new AtomicInteger();

    Stopwatch(Session session, OwnTime ownTime) {
        this.session = session;
        this.ownTime = ownTime;
    }

    void beginFrame() {
        switchTo(FramePhase.IDLE);
        Arrays.fill(spent, 0);
        stalls.set(0);
        thread = Thread.currentThread();
        began = since;
        session.busy.add(this);
    }

    /** Counts the program's time towards a phase from now on. */
    @SuppressWarnings("EnumOrdinal") // The array lives for one frame.
    void switchTo(FramePhase next) {
        long now = ownTime.programNanos();
        spent[phase.ordinal()] += now - since;
        since = now;
        phase = next;
    }

    /** The nanoseconds of each phase, by name. */
    Map<String, Long> endFrame() {
        switchTo(FramePhase.IDLE);
        session.busy.remove(this);
        Map<String, Long> phases = new LinkedHashMap<>();
        for (int i = 1; i < PHASES.length; i++) {
            phases.put(nameOf(PHASES[i]), spent[i]);
        }
        return phases;
    }

    /** From another thread: notes where a frame that is taking long has got to, which is how a slow listener is named. */
    void noteStall() {
        FramePhase found = phase;
        if (found != FramePhase.IDLE
                && !ownTime.isCounting()
                && ownTime.programNanos() - began > STALL_NANOS
                && stalls.incrementAndGet() <= MAX_STALLS_A_FRAME) {
            List<String> at = Sites.users(Sites.withinFrame(thread.getStackTrace()));
            if (!at.isEmpty() && phase == found && !ownTime.isCounting()) {
                session.write("stall", "at", at, "phase", nameOf(found));
            }
        }
    }

    private static String nameOf(FramePhase phase) {
        return phase.name().toLowerCase(Locale.ROOT);
    }
}
