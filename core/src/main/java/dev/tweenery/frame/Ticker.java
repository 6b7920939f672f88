package dev.tweenery.frame;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Calls back on every frame, while it is active and not muted, with the time since it started.
 *
 * <p>Started during a frame, before the post-frame callbacks, it counts from that frame. Otherwise it counts from its
 * first tick, so a late first frame skips nothing.
 */
public final class Ticker {

    private final FrameScheduler scheduler;
    private final TickerCallback onTick;
    private final TickerGroup.@Nullable Members group;
    private final FrameScheduler.Ticks ticks;

    private @Nullable TickerFuture future;
    private @Nullable Object owner;

    private boolean endless;
    private boolean muted;
    private boolean disposed;

    /** Creates a ticker that belongs to no provider, and must be stopped by whoever starts it. */
    public Ticker(FrameScheduler scheduler, TickerCallback onTick) {
        this(scheduler, onTick, null);
    }

    Ticker(FrameScheduler scheduler, TickerCallback onTick, TickerGroup.@Nullable Members group) {
        scheduler.checkThread();
        this.scheduler = scheduler;
        this.onTick = Objects.requireNonNull(onTick, "onTick");
        this.group = group;
        ticks = scheduler.ticksFor(this, onTick);
    }

    /** The scheduler whose frames it follows. */
    public FrameScheduler scheduler() {
        return scheduler;
    }

    /** Whether it has been started and not stopped since. A muted ticker can be active. */
    public boolean isActive() {
        return future != null;
    }

    /** Whether it is active and not muted. */
    public boolean isTicking() {
        return isActive() && !isMuted();
    }

    /** Whether it is active and was started with {@link #startEndless}. */
    public boolean isEndless() {
        return isActive() && endless;
    }

    /** Whether it is muted, by itself or by its provider. */
    public boolean isMuted() {
        return muted || (group != null && group.muted);
    }

    /** Whether it can no longer be started, because it has been disposed or its provider or scheduler has closed. */
    public boolean isDisposed() {
        return disposed || (group != null && group.disposed) || scheduler.isClosed();
    }

    /** Silences it or lets it be heard again. Time passes while it is muted, and it asks for no frames. */
    public void setMuted(boolean muted) {
        scheduler.checkThread();
        this.muted = muted;
        reschedule();
    }

    /** Names what it drives, for messages and observers. The owner's {@code toString} is called only when needed. */
    public void setOwner(Object owner) {
        scheduler.checkThread();
        this.owner = owner;
    }

    /** What it drives: its owner, such as a controller, or else its callback. */
    public Object owner() {
        return owner != null ? owner : onTick;
    }

    /** The future that its start returned, while it is active. */
    public Optional<TickerFuture> future() {
        return Optional.ofNullable(future);
    }

    /**
     * Starts the clock.
     *
     * @throws IllegalStateException if it is active or disposed
     */
    public TickerFuture start() {
        return start(false);
    }

    /** Starts the clock for something with no end to report, which therefore needs no frames while the view is hidden. */
    public TickerFuture startEndless() {
        return start(true);
    }

    /** Stops it, if it is active, and completes its future. */
    public void stop() {
        stop(false);
    }

    /** Stops it, if it is active, and cancels or completes its future. */
    public void stop(boolean cancelled) {
        scheduler.checkThread();
        TickerFuture ending = future;
        if (ending == null) {
            return;
        }
        scheduler.holdingContinuations(() -> {
            ending.finish(cancelled);
            deactivate();
        });
    }

    /**
     * Takes over the clock and the future of another ticker, and disposes of that one.
     *
     * @throws IllegalStateException if this ticker is active or disposed
     */
    public void absorb(Ticker other) {
        requireStartable();
        TickerFuture running = other.future;
        if (running != null) {
            other.scheduler.checkThread();
            other.deactivate();
            activate(running, other.ticks, other.endless);
        }
        other.dispose();
    }

    /** Stops it for good, and cancels its future. A second call does nothing. */
    public void dispose() {
        scheduler.checkThread();
        disposed = true;
        stop(true);
    }

    @Override
    public String toString() {
        String state = isActive() ? (endless ? "endless" : "active") : isDisposed() ? "disposed" : "idle";
        return "Ticker(" + state + (isMuted() ? ", muted" : "") + ") of "
                + (owner != null ? owner : onTick.getClass().getName());
    }

    /** Brings its place in the next frame into line with its state. */
    void reschedule() {
        ticks.refresh();
    }

    private TickerFuture start(boolean withoutEnd) {
        requireStartable();
        TickerFuture started = new TickerFuture(scheduler);
        activate(started, null, withoutEnd);
        return started;
    }

    private void requireStartable() {
        scheduler.checkThread();
        if (isDisposed()) {
            throw new IllegalStateException(
                    "cannot start " + this + ": it has been disposed, or its provider has closed");
        }
        if (isActive()) {
            throw new IllegalStateException("cannot start " + this + " twice; stop it first");
        }
    }

    private void activate(TickerFuture running, FrameScheduler.@Nullable Ticks predecessor, boolean withoutEnd) {
        future = running;
        endless = withoutEnd;
        if (group != null) {
            group.active.add(this);
        }
        ticks.start(predecessor);
    }

    private void deactivate() {
        future = null;
        if (group != null) {
            group.active.remove(this);
        }
        ticks.stop();
    }
}
