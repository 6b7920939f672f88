package dev.tweenery.motion.batch;

/** Where an entry can be. */
abstract class Rows {
    /** Frees a row. */
    abstract void remove(int row);

    static void call(BatchEntry entry, long now) {
        try {
            entry.due(now);
        } catch (Throwable error) {
            entry.fail(error);
        }
    }
}
