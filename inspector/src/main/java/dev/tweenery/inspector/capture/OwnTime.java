package dev.tweenery.inspector.capture;

/**
 * Adds up the time that the recorder takes on one thread, which is no part of any frame. It is used in a {@code try}, and
 * not with a lambda, since linking that would take milliseconds before the count began.
 */
final class OwnTime implements AutoCloseable {
    private final Session session;
    private long since;

    // The session's own thread reads these.
    private volatile int depth;
    private volatile long total;

    OwnTime(Session session) {
        this.session = session;
    }

    /** Counts from now until it is closed. These may nest. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread writes.
    OwnTime begin() {
        if (depth++ == 0) {
            since = session.wall();
        }
        return this;
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate")
    public void close() {
        if (depth == 1) {
            total += session.wall() - since;
        }
        depth--;
    }

    boolean isCounting() {
        return depth > 0;
    }

    /** The nanoseconds of all that have been closed. */
    long total() {
        return total;
    }

    /** The time on a clock that stands still while the recorder works. */
    long programNanos() {
        return (isCounting() ? since : session.wall()) - total;
    }
}
