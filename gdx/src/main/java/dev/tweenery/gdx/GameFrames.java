package dev.tweenery.gdx;

import dev.tweenery.frame.FrameSource;
import java.util.concurrent.atomic.AtomicLong;

/** Frames on a clock that is the sum of a game's steps. */
final class GameFrames extends FrameSource {
    private static final long NONE = Long.MAX_VALUE;

    private final Thread thread = Thread.currentThread();
    private final Runnable onRequest;
    private final AtomicLong delay = new AtomicLong(NONE);
    private double seconds;
    private long lastFrame;
    private boolean stepping;

    GameFrames(Runnable onRequest) {
        this.onRequest = onRequest;
    }

    void step(double deltaSeconds) {
        seconds += deltaSeconds;
        long now = now();
        if (now - lastFrame >= delay.get()) {
            delay.set(NONE);
            lastFrame = now;
            stepping = true;
            try {
                deliver(now);
            } finally {
                stepping = false;
            }
        }
    }

    boolean isRequested() {
        return delay.get() != NONE;
    }

    @Override
    protected void requestFrame(long delayNanos) {
        delay.accumulateAndGet(delayNanos, Math::min);
        if (!isFrameThread()) {
            GdxAnimator.requestRendering();
        } else if (!stepping) {
            onRequest.run();
            GdxAnimator.requestRendering();
        }
    }

    @Override
    protected void cancelFrame() {
        delay.set(NONE);
    }

    @Override
    protected long nanosSinceFrame() {
        return now() - lastFrame;
    }

    @Override
    protected boolean isFrameThread() {
        return Thread.currentThread() == thread;
    }

    /** In whole microseconds, so that a float's error does not leave ten steps of 0.01 short of 0.1. */
    private long now() {
        return Math.round(seconds * 1e6) * 1000;
    }
}
