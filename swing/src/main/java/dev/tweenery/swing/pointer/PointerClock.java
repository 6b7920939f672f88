package dev.tweenery.swing.pointer;

import java.awt.EventQueue;
import java.awt.event.MouseEvent;

/**
 * Times the events of one gesture. On Windows their stamps move in ticks of 15.6 ms, which is too coarse for a velocity.
 * While the stamps look like that, an event is timed by its arrival, but never further than a tick from its stamp, so
 * that a busy event thread cannot bunch them up.
 */
public final class PointerClock {
    private static final long MILLISECOND = 1_000_000;
    private static final long TICK = 15_625_000;

    /** An event that was made longer ago, or in the future, has a stamp from some other clock. */
    private static final long OLDEST_MILLIS = 1000;

    private boolean started;
    private boolean coarse = true;
    private long lastStamp;

    /** What to take from a time of arrival to get a time on the stamps' clock. */
    private long lead;

    /** Creates the clock of a new gesture. */
    public PointerClock() {}

    /** The time of the gesture's next event. Only the differences between these times have a meaning. */
    public long nanos(MouseEvent event) {
        long age = System.currentTimeMillis() - event.getWhen();
        boolean queued = EventQueue.getCurrentEvent() instanceof MouseEvent head && head.getWhen() == event.getWhen();
        coarse &= queued && age >= 0 && age < OLDEST_MILLIS;
        return nanos(event.getWhen(), System.nanoTime());
    }

    long nanos(long stampMillis, long arrivalNanos) {
        long stamp = stampMillis * MILLISECOND;
        if (!started) {
            started = true;
            lastStamp = stamp;
            lead = arrivalNanos - stamp;
        }
        long step = stamp - lastStamp;
        lastStamp = stamp;
        coarse &= Math.abs(step - Math.round((double) step / TICK) * TICK) < MILLISECOND + step / 500;
        if (!coarse) {
            return stamp;
        }
        // The press may have been the late one.
        lead = Math.min(lead, arrivalNanos - stamp + TICK);
        return Math.min(arrivalNanos - lead, stamp + TICK);
    }
}
