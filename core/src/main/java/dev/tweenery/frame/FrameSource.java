package dev.tweenery.frame;

import dev.tweenery.frame.link.Connectable;

/**
 * Supplies frames, on request, on one thread. A toolkit joins the engine by extending this class.
 *
 * <p>A request is good for one frame. A source that has none outstanding should not wake up.
 */
public abstract class FrameSource extends Connectable {

    /** Creates a source that serves no animator yet. */
    protected FrameSource() {}

    /**
     * Arranges one call of {@link #deliver}, at the first refresh that is at least the delay away. Of several
     * outstanding requests the earliest counts. This may be called from any thread, and during a frame.
     */
    @Override
    protected abstract void requestFrame(long delayNanos);

    /** Drops the outstanding request, because the last animator has closed. */
    @Override
    protected abstract void cancelFrame();

    /** Whether the calling thread is the one that frames are delivered on. */
    @Override
    protected abstract boolean isFrameThread();

    /**
     * Calls the end callbacks of a frame, which may open a modal dialog. By default that is at once. A toolkit that allows
     * no dialog within its frames runs the task straight after the frame instead.
     */
    @Override
    protected void callBack(Runnable callbacks) {
        callbacks.run();
    }

    /**
     * How far the clock has moved since the last frame. No frames come during a long delay, so a run that is paused then
     * learns from this how much of it has passed. The default, zero, suits a clock that moves only with its frames.
     */
    @Override
    protected long nanosSinceFrame() {
        return 0;
    }

    /** Runs one frame of every animator on this source. The clock may have any origin. */
    @Override
    protected final void deliver(long clockNanos) {
        super.deliver(clockNanos);
    }
}
