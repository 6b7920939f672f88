package dev.tweenery.frame.link;

import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.Subscription;
import java.util.Arrays;

/** One receiver's way to ask a source for frames. */
public final class Connection implements Subscription {
    final FrameCallback receiver;
    private final Connectable source;

    /** Hands each frame's clock reading to a receiver, until this is closed. */
    public Connection(Connectable source, FrameCallback receiver) {
        this.source = source;
        this.receiver = receiver;
        source.connections = Arrays.copyOf(source.connections, source.connections.length + 1);
        source.connections[source.connections.length - 1] = this;
    }

    /** Whether the calling thread is the one that a source delivers its frames on. */
    public static boolean isFrameThread(Connectable source) {
        return source.isFrameThread();
    }

    /** See {@link Connectable#requestFrame}. */
    public void requestFrame(long delayNanos) {
        source.requestFrame(delayNanos);
    }

    /** See {@link Connectable#nanosSinceFrame}. */
    public long nanosSinceFrame() {
        return source.nanosSinceFrame();
    }

    /** See {@link Connectable#callBack}. */
    public void callBack(Runnable callbacks) {
        source.callBack(callbacks);
    }

    @Override
    public void close() {
        source.connections =
                Arrays.stream(source.connections).filter(other -> other != this).toArray(Connection[]::new);
        if (source.connections.length == 0) {
            source.cancelFrame();
        }
    }
}
