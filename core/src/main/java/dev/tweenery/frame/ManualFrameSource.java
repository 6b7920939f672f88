package dev.tweenery.frame;

import java.time.Duration;
import java.util.Optional;

/**
 * A clock that moves only when told to: for tests, offline rendering and game loops. It belongs to the thread that
 * created it.
 */
public final class ManualFrameSource extends FrameSource {
    private static final long NONE = Long.MAX_VALUE;

    private final Thread owner = Thread.currentThread();
    private long requestedDelay = NONE;

    /** Other threads only ever ask for a frame at once. Keeping them apart spares each frame two atomic operations. */
    private volatile boolean woken;

    private long clock;

    /** Creates a source whose clock reads zero. */
    public ManualFrameSource() {}

    /** Moves the clock, then runs one frame, requested or not. */
    public void step(Duration elapsed) {
        stepTo(clock + elapsed.toNanos());
    }

    /** Sets the clock, then runs one frame, requested or not. This form allocates nothing. */
    public void stepTo(long clockNanos) {
        if (!isFrameThread()) {
            throw new IllegalStateException("this frame source belongs to the thread \"" + owner.getName()
                    + "\", but was stepped from \"" + Thread.currentThread().getName() + "\"");
        }
        clock = clockNanos;
        cancelFrame();
        deliver(clockNanos);
    }

    /** The clock's reading. */
    public long clockNanos() {
        return clock;
    }

    /** Whether a frame has been asked for since the last one began. False means that everything is at rest. */
    public boolean isFrameRequested() {
        return woken || requestedDelay != NONE;
    }

    /** How long the requested frame may wait, or empty if none is requested. It is zero while anything is moving in sight. */
    public Optional<Duration> requestedDelay() {
        long delay = woken ? 0 : requestedDelay;
        return delay == NONE ? Optional.empty() : Optional.of(Duration.ofNanos(delay));
    }

    @Override
    protected void requestFrame(long delayNanos) {
        if (isFrameThread()) {
            requestedDelay = Math.min(requestedDelay, delayNanos);
        } else {
            woken = true;
        }
    }

    @Override
    protected void cancelFrame() {
        requestedDelay = NONE;
        if (woken) {
            woken = false;
        }
    }

    @Override
    protected boolean isFrameThread() {
        return Thread.currentThread() == owner;
    }
}
