package dev.tweenery.frame;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Provides any number of tickers, which can be muted together and which end together.
 *
 * <p>It refers to a ticker only while that is active, so a controller at rest is collected like any other object.
 */
public final class TickerGroup implements TickerProvider, AutoCloseable {
    /** What the tickers made since the last disposal share. An idle one finds out here what happened to it. */
    static final class Members {
        final Set<Ticker> active = new LinkedHashSet<>();
        boolean muted;
        boolean disposed;
    }

    private final FrameScheduler scheduler;
    private Members members = new Members();
    private boolean closed;

    /** Creates a group whose tickers follow the scheduler's frames. */
    public TickerGroup(FrameScheduler scheduler) {
        this.scheduler = scheduler;
    }

    @Override
    public Ticker createTicker(TickerCallback onTick) {
        scheduler.checkThread();
        if (closed) {
            throw new IllegalStateException("cannot create a ticker: its provider has closed");
        }
        return new Ticker(scheduler, onTick, members);
    }

    /** How many of its tickers are active. */
    public int activeCount() {
        return members.active.size();
    }

    /** Whether the group is muted. */
    public boolean isMuted() {
        return members.muted;
    }

    /** Mutes or unmutes its tickers, present and future. One that is muted by itself stays so. */
    public void setMuted(boolean muted) {
        scheduler.checkThread();
        members.muted = muted;
        members.active.forEach(Ticker::reschedule);
    }

    /** Disposes of every ticker made so far, and cancels their futures, without complaint. The group stays open. */
    public void disposeAll() {
        scheduler.checkThread();
        Members ending = members;
        ending.disposed = true;
        members = new Members();
        members.muted = ending.muted;
        scheduler.holdingContinuations(() -> new ArrayList<>(ending.active).forEach(Ticker::dispose));
    }

    /**
     * Disposes of its tickers and refuses to make more.
     *
     * @throws IllegalStateException naming the tickers that were still active, once they have been disposed
     */
    @Override
    public void close() {
        scheduler.checkThread();
        closed = true;
        int count = activeCount();
        String leaked = members.active.stream().limit(5).map(Ticker::toString).collect(Collectors.joining("; "));
        disposeAll();
        if (count > 0) {
            throw new IllegalStateException("a ticker provider closed with " + count
                    + " still active; stop or dispose of each first: " + leaked);
        }
    }
}
