package dev.tweenery.engine;

import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.FrameSource;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * One clock's connection to its frame source, and what it has asked of that. A source may serve many windows and outlive
 * them, so it holds the clock of a closed one only until its last frame.
 */
final class FrameRequests implements FrameCallback {
    private static final long NONE = Long.MAX_VALUE;

    final FrameSource.Connection connection;

    private final WeakReference<Clock> clock;
    private @Nullable Clock held;
    private long requestedDelay = NONE;
    private long lastReading;
    private boolean asleep;

    FrameRequests(Clock clock, FrameSource frames) {
        this.clock = clock.weakly();
        held = clock;
        connection = frames.connect(this);
    }

    boolean isRequested() {
        return requestedDelay != NONE;
    }

    boolean isRequestedAtOnce() {
        return requestedDelay == 0;
    }

    /** Whether the last frame asked for the next only after a pause, as when every run is in its delay. */
    boolean isAsleep() {
        return asleep;
    }

    /** What the source's clock reads now, between frames. */
    long reading() {
        return lastReading + connection.nanosSinceFrame();
    }

    void request(Clock asking, long delay) {
        if (delay < requestedDelay) {
            requestedDelay = delay;
            holdIfNeeded(asking);
            connection.requestFrame(delay);
        }
    }

    void endFrame(Clock ending) {
        asleep = isRequested() && !isRequestedAtOnce();
        holdIfNeeded(ending);
    }

    void holdIfNeeded(Clock own) {
        Clock needed = own.isShut() && !isRequested() ? null : own;
        if (held != needed) {
            held = needed;
        }
    }

    /** Notes that a frame has used up the request. */
    void served(long reading) {
        requestedDelay = NONE;
        lastReading = reading;
        asleep = false;
    }

    @Override
    public void onFrame(long reading) {
        Clock alive = held != null ? held : clock.get();
        if (alive == null) {
            connection.close();
        } else {
            alive.runFrame(reading);
        }
    }
}
