package dev.tweenery.react.script;

/** The script's time, from zero: real, or moved from outside. */
final class ScriptClock {
    private static final long MILLISECOND = 1_000_000;

    private final boolean virtual;
    private final long origin = System.nanoTime();
    private long time;

    ScriptClock(boolean virtual) {
        this.virtual = virtual;
    }

    long nanos() {
        return virtual ? time : System.nanoTime() - origin;
    }

    /** The time in milliseconds, as a script reads it. A loop that waits on a virtual clock has to move it. */
    double read(boolean waiting) {
        if (virtual && waiting) {
            time += MILLISECOND;
        }
        return (double) nanos() / MILLISECOND;
    }

    /** Begins a task, at a virtual time unless that has passed. */
    void advanceTo(long nanos) {
        time = Math.max(time, nanos);
    }
}
