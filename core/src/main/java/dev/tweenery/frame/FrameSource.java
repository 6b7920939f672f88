package dev.tweenery.frame;

import java.util.Arrays;

/**
 * Supplies frames, on request, on one thread. A toolkit joins the engine by extending this class.
 *
 * <p>A request is good for one frame. A source that has none outstanding should not wake up.
 */
public abstract class FrameSource {
    private Connection[] connections = {};

    /** Creates a source that serves no animator yet. */
    protected FrameSource() {}

    /**
     * Arranges one call of {@link #deliver}, at the first refresh that is at least the delay away. Of several
     * outstanding requests the earliest counts. This may be called from any thread, and during a frame.
     */
    protected abstract void requestFrame(long delayNanos);

    /** Drops the outstanding request, because the last animator has closed. */
    protected abstract void cancelFrame();

    /** Whether the calling thread is the one that frames are delivered on. */
    protected abstract boolean isFrameThread();

    /**
     * Calls the end callbacks of a frame, which may open a modal dialog. By default that is at once. A toolkit that allows
     * no dialog within its frames runs the task straight after the frame instead.
     */
    protected void callBack(Runnable callbacks) {
        callbacks.run();
    }

    /**
     * How far the clock has moved since the last frame. No frames come during a long delay, so a run that is paused then
     * learns from this how much of it has passed. The default, zero, suits a clock that moves only with its frames.
     */
    protected long nanosSinceFrame() {
        return 0;
    }

    /** Runs one frame of every animator on this source. The clock may have any origin. */
    protected final void deliver(long clockNanos) {
        for (Connection connection : connections) {
            connection.receiver.onFrame(clockNanos);
        }
    }

    /** Whether the calling thread is the one that frames are delivered on. */
    public final boolean isCurrent() {
        return isFrameThread();
    }

    /** Hands each frame's clock reading to a receiver, until the connection is closed. An animator does this itself. */
    public final Connection connect(FrameCallback receiver) {
        Connection connection = new Connection(receiver);
        connections = Arrays.copyOf(connections, connections.length + 1);
        connections[connections.length - 1] = connection;
        return connection;
    }

    /** One receiver's way to ask for frames. */
    public final class Connection implements Subscription {
        private final FrameCallback receiver;

        private Connection(FrameCallback receiver) {
            this.receiver = receiver;
        }

        /** See {@link FrameSource#requestFrame}. */
        public void requestFrame(long delayNanos) {
            FrameSource.this.requestFrame(delayNanos);
        }

        /** See {@link FrameSource#nanosSinceFrame}. */
        public long nanosSinceFrame() {
            return FrameSource.this.nanosSinceFrame();
        }

        /** See {@link FrameSource#callBack}. */
        public void callBack(Runnable callbacks) {
            FrameSource.this.callBack(callbacks);
        }

        @Override
        public void close() {
            connections =
                    Arrays.stream(connections).filter(other -> other != this).toArray(Connection[]::new);
            if (connections.length == 0) {
                cancelFrame();
            }
        }
    }
}
