package dev.tweenery.frame;

import org.jspecify.annotations.Nullable;

/**
 * Runs the {@linkplain FramePhase phases} of a window's frames, and holds its settings. It asks for a frame only while
 * there is work. Take it from an animator; it is not for extending.
 *
 * <p>A setting that has not been made is inherited from the window's owner, and then from the application.
 *
 * <p>It belongs to the animator's thread. Only {@link #post} may be called from another.
 */
public abstract class FrameScheduler {
    /** Creates a scheduler. */
    protected FrameScheduler() {}

    /** What the scheduler is doing now. */
    public abstract FramePhase phase();

    /** The time of the frame that is running, or of the last one. The first frame is at zero. */
    public abstract long frameNanos();

    /** Asks for a frame. While the window is hidden it comes after a pause. */
    public final void requestFrame() {
        requestFrameAfter(0);
    }

    /** Asks for a frame once this much animation time has passed since the last one, or soon after. */
    public abstract void requestFrameAfter(long nanos);

    /** Calls back once, when the next frame advances, and asks for that frame. */
    public abstract void scheduleFrameCallback(FrameCallback callback);

    /** Takes back a callback given to {@link #scheduleFrameCallback}, if it has not run yet. */
    public abstract void cancelFrameCallback(FrameCallback callback);

    /** How many one-shot callbacks, tickers among them, wait for the next frame. */
    public abstract int pendingFrameCallbacks();

    /** Calls back in the {@link FramePhase#PAINT} phase of every frame. It asks for no frames itself. */
    public final Subscription addPersistentFrameCallback(FrameCallback callback) {
        return addPersistentFrameCallback(FramePhase.PAINT, callback);
    }

    /** Calls back in the given phase of every frame, after the engine's own work. It asks for no frames itself. */
    public abstract Subscription addPersistentFrameCallback(FramePhase phase, FrameCallback callback);

    /** Calls back once, at the end of this frame or of the next. It does not ask for that frame. */
    public abstract void addPostFrameCallback(FrameCallback callback);

    /** Runs a task at the start of the next frame. Any thread may call this. After closing, tasks are dropped. */
    public abstract void post(Runnable task);

    /**
     * Does some work at once. The callbacks of whatever it ends are held back until it is over, so that they never see
     * it half done.
     */
    public abstract void holdingContinuations(Runnable work);

    /** How many times slower than real time animations run. */
    public abstract double timeDilation();

    /** Slows all animations by a factor; below 1 it speeds them up. The next frame shows no progress. */
    public abstract void setTimeDilation(double dilation);

    /** Whether the user has asked for less motion. */
    public abstract boolean isReducedMotion();

    /** Sets the reduced-motion switch, which Flutter calls {@code disableAnimations}. */
    public abstract void setReducedMotion(boolean reduced);

    /** Whether the window can be seen. */
    public abstract boolean isVisible();

    /**
     * Says whether what a frame source of your own animates can be seen. While it cannot, time goes on, but frames come
     * only to end what is finite, and at most four times a second.
     */
    public abstract void setVisible(boolean visible);

    /** Sets who receives errors. By default they are {@linkplain ErrorHandler#limited limited} and logged as uncaught. */
    public abstract void setErrorHandler(ErrorHandler handler);

    /** Hands an error to the error handler. */
    public abstract void report(Throwable error);

    /** Adds an observer, which hears at once of the runs and tickers that are under way. */
    public abstract Subscription addObserver(AnimationObserver observer);

    /** Throws {@link IllegalStateException} unless it is called on the frame thread. */
    public abstract void checkThread();

    /** Whether its animator has been closed. */
    public abstract boolean isClosed();

    /** Runs the action of a future, as soon as the engine is in the middle of nothing. */
    protected abstract void continueWith(Runnable action);

    /** Makes the link between a ticker and the frames. */
    protected abstract Ticks ticksFor(Ticker ticker, TickerCallback onTick);

    /** What a {@link Ticker} needs of its scheduler. */
    public interface Ticks {
        /** Starts to count from zero, or from where another has got to. */
        void start(@Nullable Ticks predecessor);

        /** Takes note that the ticker has been muted or unmuted. */
        void refresh();

        /** Stops. */
        void stop();

        /** The time that had elapsed at the last frame. */
        long elapsedNanos();

        /** Stands for the clock that it counts on, or is null until it has begun to. */
        @Nullable
        Object countsOn();
    }
}
