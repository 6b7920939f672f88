package dev.tweenery.react.script;

import dev.tweenery.react.engine.Stopped;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.IntConsumer;

/** When each of the script's timers is due. The callbacks stay in the script. */
final class Timers {
    static final long NEVER = Long.MAX_VALUE;

    private static final int MAX_TIMERS = 100_000;

    record Timer(int id, long due) {}

    private final TreeSet<Timer> byTime =
            new TreeSet<>(Comparator.comparingLong(Timer::due).thenComparingInt(Timer::id));
    private final Map<Integer, Timer> byId = new HashMap<>();
    private final ScriptClock clock;
    private boolean firing;

    Timers(ScriptClock clock) {
        this.clock = clock;
    }

    void set(int id, double millis) {
        // A timer that sets itself again must let time pass.
        double delay = Math.min(Math.max(millis, firing ? 1 : 0), Integer.MAX_VALUE);
        Timer timer = new Timer(id, clock.nanos() + Math.round(delay * 1e6));
        clear(id);
        if (byId.size() == MAX_TIMERS) {
            throw new Stopped("the script passed its limit of " + MAX_TIMERS + " waiting timers and was stopped");
        }
        byId.put(id, timer);
        byTime.add(timer);
    }

    void clear(int id) {
        Timer timer = byId.remove(id);
        if (timer != null) {
            byTime.remove(timer);
        }
    }

    long next() {
        return byTime.isEmpty() ? NEVER : byTime.first().due;
    }

    /** Fires all that are due by a time, in order, and each at its own time on a virtual clock. */
    void fireUntil(long nanos, IntConsumer fire) {
        firing = true;
        while (next() <= nanos) {
            Timer timer = byTime.first();
            clear(timer.id);
            clock.advanceTo(timer.due);
            fire.accept(timer.id);
        }
        firing = false;
    }
}
