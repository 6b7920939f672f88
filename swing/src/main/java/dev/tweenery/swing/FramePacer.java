package dev.tweenery.swing;

/**
 * Decides when frames are due and what time they show. It reads no clock and is not thread-safe.
 *
 * <p>Frames fall on a grid of refreshes. A frame that runs late shows the last grid point that has passed, and the next
 * is counted from that point, so lateness neither shows as jitter nor adds up to drift. Missed refreshes are skipped.
 * Times are only ever subtracted, because the clock may wrap round.
 */
final class FramePacer {
    private static final int USUAL_RATE = 60;

    /** Longer than the 15.6 ms by which a wait on Windows' usual timer can overrun. */
    private static final long COARSE_MARGIN_MILLIS = 20;

    private long period = periodOf(USUAL_RATE);
    private boolean hasRun;
    private long lastFrame;
    private boolean inFrame;
    private boolean requested;
    private long due;

    /** Displays say that they do not know their rate with 0, and on Windows also with 1. */
    void setRefreshRate(int hertz) {
        period = periodOf(hertz > 1 ? hertz : USUAL_RATE);
    }

    void request(long now, long delay) {
        long time = now + delay;
        if (hasRun) {
            // A frame that asks for its successor gets the very next refresh, even if it has overrun that.
            long ahead = inFrame && delay == 0 ? period : Math.max(period, time - lastFrame);
            time = lastFrame + (ahead + period - 1) / period * period;
        }
        if (!requested || time - due < 0) {
            due = time;
        }
        requested = true;
    }

    void cancel() {
        requested = false;
    }

    boolean isRequested() {
        return requested;
    }

    long sinceFrame(long now) {
        return now - lastFrame;
    }

    /** How long until the requested frame: zero or less once it is due. */
    long untilDue(long now) {
        return due - now;
    }

    /** The first refresh after a moment at which the requested frame is due. */
    long refreshAfter(long now) {
        return due + ((now - due) / period + 1) * period;
    }

    /**
     * The next timeout for {@link Object#wait(long)}, on the way to a moment that is still ahead.
     *
     * <p>On Windows a thread wakes only on a timer tick, every 15.6 ms, so frames would come unevenly. HotSpot shortens the tick to
     * 1 ms during a wait whose timeout is no multiple of 10 ms, and never for a parked thread. The short tick costs power,
     * so it is kept for the last stretch.
     */
    static long millisToWait(long nanos) {
        long millis = (nanos - 1) / 1_000_000 + 1;
        long coarse = (millis - COARSE_MARGIN_MILLIS) / 10 * 10;
        if (coarse > 0) {
            return coarse;
        }
        return millis % 10 == 0 ? millis - 1 : millis;
    }

    /** Uses up the request, which must be due, and gives the frame's timestamp. */
    long beginFrame(long now) {
        requested = false;
        inFrame = true;
        hasRun = true;
        lastFrame = due + (now - due) / period * period;
        return lastFrame;
    }

    void endFrame() {
        inFrame = false;
    }

    private static long periodOf(int hertz) {
        return Math.round(1e9 / hertz);
    }
}
