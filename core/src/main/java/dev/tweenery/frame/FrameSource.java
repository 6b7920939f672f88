package dev.tweenery.frame;

import java.util.Arrays;

/**
 * Supplies frames, on request, on one thread. A toolkit joins the engine by extending this class.
 *
 * <p>A request is good for one frame. A source that has none outstanding should not wake up.
 */
public abstract class FrameSource {
    private FrameScheduler[] schedulers = {};

    /** Creates a source that serves no scheduler yet. */
    protected FrameSource() {}

    /**
     * Arranges one call of {@link #deliver}, at the first refresh that is at least the delay away. Of several
     * outstanding requests the earliest counts. This may be called from any thread, and during a frame.
     */
    protected abstract void requestFrame(long delayNanos);

    /** Drops the outstanding request, because the last scheduler has closed. */
    protected abstract void cancelFrame();

    /** Whether the calling thread is the one that frames are delivered on. */
    protected abstract boolean isFrameThread();

    /** Runs one frame of every scheduler on this source. The clock may have any origin. */
    protected final void deliver(long clockNanos) {
        for (FrameScheduler scheduler : schedulers) {
            scheduler.runFrame(clockNanos);
        }
    }

    final void attach(FrameScheduler scheduler) {
        schedulers = Arrays.copyOf(schedulers, schedulers.length + 1);
        schedulers[schedulers.length - 1] = scheduler;
    }

    final void detach(FrameScheduler scheduler) {
        schedulers =
                Arrays.stream(schedulers).filter(other -> other != scheduler).toArray(FrameScheduler[]::new);
        if (schedulers.length == 0) {
            cancelFrame();
        }
    }
}
