package dev.tweenery.react.script;

/** The script's time, from zero: real, or moved from outside. */
final class ScriptClock {
    /** After this many readings in one task, the script is waiting for the time to pass. */
    private static final int PATIENT_READINGS = 50_000;

    private static final long MILLISECOND = 1_000_000;

    private final boolean virtual;
    private final long origin = System.nanoTime();
    private long time;
    private int readings;

    ScriptClock(boolean virtual) {
        this.virtual = virtual;
    }

    long nanos() {
        return virtual ? time : System.nanoTime() - origin;
    }

    /** The time in milliseconds, as a script reads it. A loop that waits on a virtual clock has to move it. */
    double read() {
        if (virtual && ++readings > PATIENT_READINGS) {
            time += MILLISECOND;
        }
        return (double) nanos() / MILLISECOND;
    }

    /** Begins a task, at a virtual time unless that has passed. */
    void advanceTo(long nanos) {
        time = Math.max(time, nanos);
        readings = 0;
    }
}
