package dev.tweenery.react.input;

import dev.tweenery.frame.FrameScheduler;

/** The beat of a caret. It asks for one frame at each change, and for none between. */
final class Blink {
    private static final long HALF_PERIOD = 530_000_000;
    private static final long NOT_STARTED = -1;

    private final FrameScheduler scheduler;
    private final boolean asksForFrames;
    private long start = NOT_STARTED;
    private boolean on = true;

    /** One that asks for no frames blinks in those that come anyway, and lets a rendering come to rest. */
    Blink(FrameScheduler scheduler, boolean asksForFrames) {
        this.scheduler = scheduler;
        this.asksForFrames = asksForFrames;
    }

    boolean isOn() {
        return on;
    }

    /** Shows the caret for a whole beat. That counts from the next frame, as the last may have been long ago. */
    void restart() {
        start = NOT_STARTED;
        on = true;
        scheduler.requestFrame();
    }

    /** Call this in each frame that has a caret. */
    void step() {
        long now = scheduler.frameNanos();
        if (scheduler.isReducedMotion() || !scheduler.isVisible()) {
            start = NOT_STARTED;
            on = true;
            return;
        }
        start = start == NOT_STARTED ? now : start;
        on = (now - start) / HALF_PERIOD % 2 == 0;
        if (asksForFrames) {
            scheduler.requestFrameAfter(HALF_PERIOD - (now - start) % HALF_PERIOD);
        }
    }
}
