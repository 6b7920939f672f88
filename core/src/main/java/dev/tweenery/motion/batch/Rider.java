package dev.tweenery.motion.batch;

import org.jspecify.annotations.Nullable;

/** Something that can have a seat in a lane. */
public abstract class Rider {
    @Nullable
    Seating lane;

    int seat;

    /** Creates a rider with no seat. */
    protected Rider() {}

    /** Called when the lane can take it no further: its deadline has come, or its spring may be at rest. */
    protected abstract void due(long now);

    /** Called when its curve or its setter has thrown. */
    protected abstract void fail(Throwable error);

    /** Gives up the seat, if it has one. This is safe at any time, even from within its own setter. */
    protected final void leaveLane() {
        if (lane != null) {
            lane.remove(seat);
            lane = null;
        }
    }
}
