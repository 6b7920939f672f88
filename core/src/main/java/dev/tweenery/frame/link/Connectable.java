package dev.tweenery.frame.link;

/**
 * The engine's side of a {@link dev.tweenery.frame.FrameSource}. Its methods are declared here so that a {@link Connection},
 * in the same package, can call them although they are protected.
 */
public abstract class Connectable {
    Connection[] connections = {};

    /** Creates a source that has no connections. */
    protected Connectable() {}

    /** Arranges a frame. */
    protected abstract void requestFrame(long delayNanos);

    /** Drops the outstanding request. */
    protected abstract void cancelFrame();

    /** Whether the caller is on the frames' thread. */
    protected abstract boolean isFrameThread();

    /** Calls the end callbacks of a frame. */
    protected abstract void callBack(Runnable callbacks);

    /** How far the clock has moved since the last frame. */
    protected abstract long nanosSinceFrame();

    /** Hands a reading of the clock to every connection. */
    protected void deliver(long clockNanos) {
        for (Connection connection : connections) {
            connection.receiver.onFrame(clockNanos);
        }
    }
}
