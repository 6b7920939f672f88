package dev.tweenery.engine;

import dev.tweenery.frame.FrameSource;

/** Refreshes every 10 ms, and like a real display delivers only the frames that were asked for. */
final class Display extends FrameSource {
    long millis;
    int frames;
    long due = Long.MAX_VALUE;
    private long lastFrame;

    void pass(long span) {
        for (long end = millis + span; millis < end; ) {
            millis += 10;
            if (nanos() >= due) {
                due = Long.MAX_VALUE;
                lastFrame = nanos();
                frames++;
                deliver(lastFrame);
            }
        }
    }

    private long nanos() {
        return millis * 1_000_000;
    }

    @Override
    protected void requestFrame(long delayNanos) {
        due = Math.min(due, nanos() + delayNanos);
    }

    @Override
    protected void cancelFrame() {
        due = Long.MAX_VALUE;
    }

    @Override
    protected long nanosSinceFrame() {
        return nanos() - lastFrame;
    }

    @Override
    protected boolean isFrameThread() {
        return true;
    }
}
