package dev.tweenery.inspector.capture;

import dev.tweenery.frame.FramePhase;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Times the phases of one clock's frames. */
final class Stopwatch {
    /** Half of a frame at 60 Hz. */
    private static final long STALL_NANOS = 8_000_000;

    private static final int MAX_STALLS_A_FRAME = 50;
    private static final FramePhase[] PHASES = FramePhase.values();

    private final Session session;
    private final long[] spent = new long[PHASES.length];
    private long since;

    // The session's own thread reads these.
    private volatile FramePhase phase = FramePhase.IDLE;
    private volatile long began;
    private volatile Thread thread = Thread.currentThread();
    private final AtomicInteger stalls = new AtomicInteger();

    Stopwatch(Session session) {
        this.session = session;
    }

    void beginFrame() {
        switchTo(FramePhase.IDLE);
        Arrays.fill(spent, 0);
        stalls.set(0);
        thread = Thread.currentThread();
        began = session.wall();
        session.busy.add(this);
    }

    /** Counts time towards a phase from now on, and returns the one before. The recorder's own time goes to IDLE. */
    @SuppressWarnings("EnumOrdinal") // The array lives for one frame.
    FramePhase switchTo(FramePhase next) {
        long now = session.wall();
        FramePhase last = phase;
        spent[last.ordinal()] += now - since;
        since = now;
        phase = next;
        return last;
    }

    /** Does some work that counts towards no phase. */
    void exclude(Runnable work) {
        FramePhase interrupted = switchTo(FramePhase.IDLE);
        try {
            work.run();
        } finally {
            switchTo(interrupted);
        }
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

    long began() {
        return began;
    }

    /** From another thread: notes where a frame that is taking long has got to, which is how a slow listener is named. */
    void noteStall() {
        FramePhase found = phase;
        if (found != FramePhase.IDLE
                && session.wall() - began > STALL_NANOS
                && stalls.incrementAndGet() <= MAX_STALLS_A_FRAME) {
            List<String> at = Sites.users(Sites.withinFrame(thread.getStackTrace()));
            if (!at.isEmpty() && phase == found) {
                session.write("stall", "at", at, "phase", nameOf(found));
            }
        }
    }

    private static String nameOf(FramePhase phase) {
        return phase.name().toLowerCase(Locale.ROOT);
    }
}
