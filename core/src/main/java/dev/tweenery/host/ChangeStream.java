package dev.tweenery.host;

import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import org.jspecify.annotations.Nullable;

/** Notices a layout that changes in frame after frame, as it does under a toolkit's own animation or a drag. */
final class ChangeStream implements FrameCallback {
    private static final long LONGEST_GAP_NANOS = 80_000_000;

    /** Two changes in quick succession are common in any application. */
    private static final int CHANGES_BEFORE = 2;

    private @Nullable FrameScheduler watching;
    private @Nullable Subscription frames;
    private boolean changed;
    private int count;
    private long lastNanos;

    /** Whether there has been no change for a while. */
    boolean isQuiet() {
        return watching == null;
    }

    /** Whether a change that came now would be one of a stream. */
    boolean isFlowing() {
        return count >= CHANGES_BEFORE;
    }

    void noteChange(FrameScheduler scheduler) {
        changed = true;
        if (watching == null && !scheduler.isClosed()) {
            watching = scheduler;
            frames = scheduler.addPersistentFrameCallback(FramePhase.COMMANDS, this);
            scheduler.requestFrame();
        }
    }

    void reset() {
        if (frames != null) {
            frames.close();
        }
        frames = null;
        watching = null;
        changed = false;
        count = 0;
    }

    @Override
    public void onFrame(long nanos) {
        if (nanos - lastNanos > LONGEST_GAP_NANOS) {
            count = 0;
        }
        if (changed) {
            changed = false;
            lastNanos = nanos;
            count = Math.min(count + 1, CHANGES_BEFORE);
        }
        if (count == 0) {
            reset();
        } else if (watching != null) {
            watching.requestFrame();
        }
    }
}
