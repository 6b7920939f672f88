package dev.tweenery.frame;

/** Provides exactly one ticker, for a view with one controller. Asking for a second is taken as a mistake. */
public final class SingleTickerProvider implements TickerProvider, AutoCloseable {
    private final TickerGroup group;
    private boolean used;

    /** Creates a provider whose ticker follows the scheduler's frames. */
    public SingleTickerProvider(FrameScheduler scheduler) {
        group = new TickerGroup(scheduler);
    }

    @Override
    public Ticker createTicker(TickerCallback onTick) {
        Ticker ticker = group.createTicker(onTick);
        if (used) {
            throw new IllegalStateException(
                    "this provider has already made its one ticker; use a TickerGroup for more");
        }
        used = true;
        return ticker;
    }

    /** Mutes or unmutes its ticker, which need not exist yet. */
    public void setMuted(boolean muted) {
        group.setMuted(muted);
    }

    /**
     * Disposes of its ticker.
     *
     * @throws IllegalStateException if the ticker was still active, once it has been disposed
     */
    @Override
    public void close() {
        group.close();
    }
}
