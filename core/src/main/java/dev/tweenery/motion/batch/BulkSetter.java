package dev.tweenery.motion.batch;

import java.util.function.ObjDoubleConsumer;

/**
 * A setter that can write a whole batch without visiting its targets, because their values live in arrays too.
 *
 * @param <T> the type of target
 */
public interface BulkSetter<T> extends ObjDoubleConsumer<T> {
    /**
     * Gives each finite value to its target, and says whether all were finite. It must not throw. A row with no
     * target has no finite value, and at least one row has a target.
     *
     * @param hints a number for each row that the setter may keep there; it may be stale, or left by another target
     */
    boolean writeAll(Object[] targets, int[] hints, double[] values, int count);
}
