package dev.tweenery.frame;

/** Work that is done in a frame. */
@FunctionalInterface
public interface FrameCallback {
    /** Does the work. The time is the scheduler's, and is the same for every callback of the frame. */
    void onFrame(long frameNanos);
}
