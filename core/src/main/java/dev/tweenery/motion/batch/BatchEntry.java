package dev.tweenery.motion.batch;

import org.jspecify.annotations.Nullable;

/** Something that can have a row in a batch. */
public abstract class BatchEntry {
    @Nullable
    Rows batch;

    int row;

    /** Creates an entry with no row. */
    protected BatchEntry() {}

    /** Called when the batch can take it no further: its deadline has come, or its spring may be at rest. */
    protected abstract void due(long now);

    /** Called when its curve or its setter has thrown. */
    protected abstract void fail(Throwable error);

    /** Gives up the row, if it has one. This is safe at any time, even from within its own setter. */
    protected final void leaveBatch() {
        if (batch != null) {
            batch.remove(row);
            batch = null;
        }
    }
}
