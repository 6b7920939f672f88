package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A column of targets and their setters, which are all of one {@linkplain #kindOf kind}, and the loop that calls them. */
public class Setters {
    /** A copy saves a few nanoseconds a row, which a short column never repays. */
    private static final int FEWEST_FOR_A_COPY = 8;

    private final Class<?> kind;
    private Loops loops = Loops.SHARED;
    private int calls;
    Object[] targets = {};
    private int[] hints = {};

    /** The setter of every row, as is usual; a setter that captures something needs {@link #each}. */
    private @Nullable ObjDoubleConsumer<Object> common;

    private final @Nullable BulkSetter<?> bulk;
    private ObjDoubleConsumer<Object> @Nullable [] each;

    /** Creates a column for setters of the same class as this one. */
    public Setters(ObjDoubleConsumer<?> first) {
        kind = kindOf(first);
        bulk = first instanceof BulkSetter<?> capable ? capable : null;
    }

    static Setters like(ObjDoubleConsumer<?> first) {
        return first instanceof LineSetter line ? new LineSetters(line) : new Setters(first);
    }

    /** The class of the user's code that a setter calls. A column calls only one. */
    static Class<?> kindOf(ObjDoubleConsumer<?> setter) {
        return setter instanceof LineSetter line ? line.writer.getClass() : setter.getClass();
    }

    final Class<?> kind() {
        return kind;
    }

    /** Fills a row. */
    @SuppressWarnings("unchecked") // A setter is only ever called with the target that it came with.
    public void set(int row, Object target, ObjDoubleConsumer<?> setter) {
        targets[row] = target;
        if (each == null && common == null) {
            common = (ObjDoubleConsumer<Object>) setter;
        } else if (each == null && setter != common) {
            each = (ObjDoubleConsumer<Object>[]) new ObjDoubleConsumer<?>[targets.length];
            for (int i = 0; i < targets.length; i++) {
                each[i] = targets[i] == null ? null : common;
            }
            common = null;
        }
        if (each != null) {
            each[row] = (ObjDoubleConsumer<Object>) setter;
        }
    }

    /** Copies one row over another. */
    public void move(int from, int to) {
        targets[to] = targets[from];
        if (bulk != null) {
            hints[to] = hints[from];
        }
        if (each != null) {
            each[to] = each[from];
        }
    }

    /** Lets go of what a row refers to. */
    public void clear(int row) {
        targets[row] = null;
        if (each != null) {
            each[row] = null;
        }
    }

    /** Lets go of the last setter, which may have captured a view. Every row must have been cleared. */
    public void reset() {
        common = null;
        each = null;
    }

    /** As {@link #reset}, but keeps its room, for a column that may fill again within a frame. */
    void releaseCommon() {
        common = null;
    }

    /** Changes the number of rows. */
    public void resize(int capacity) {
        targets = Arrays.copyOf(targets, capacity);
        if (bulk != null) {
            hints = Arrays.copyOf(hints, capacity);
        }
        if (each != null) {
            each = Arrays.copyOf(each, capacity);
        }
    }

    /** Gives each finite value to its row's setter, and says whether all that have a target were finite. */
    public boolean write(double[] values, int count, Loops.Faults faults) {
        if (bulk != null && each == null) {
            return bulk.writeAll(targets, hints, values, count);
        }
        return loopsFor(count).write(targets, common, each, values, count, faults);
    }

    final Loops loopsFor(int count) {
        if (loops == Loops.SHARED && count >= FEWEST_FOR_A_COPY && (calls += count) >= Loops.WORTH_A_COPY) {
            loops = Loops.dedicatedTo(kind);
        }
        return loops;
    }
}
