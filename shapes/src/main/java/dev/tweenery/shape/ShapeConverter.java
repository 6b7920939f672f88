package dev.tweenery.shape;

import dev.tweenery.motion.Converter;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives the engine a shape as a weighted sum of shapes. The numbers are pairs of a shape's key and its weight. A run
 * moves only the weights, so it costs the same for any shape, and since every point is linear in them, a spring that keeps
 * their velocities keeps that of every point.
 *
 * <p>A key does not keep its shape alive. The run does, or the {@link Mixture} that shows it.
 */
final class ShapeConverter implements Converter<Shape> {
    /** How many shapes can be in flight. After that, a new target takes the place of the one that weighs least. */
    static final int SLOTS = 16;

    /** Keys are far apart, so that arithmetic on them, as {@code by} does, cannot name another shape. */
    private static final long KEY_STEP = 0x9E3779B97F4BL;

    private static final Map<Long, Key> KEYS = new HashMap<>();
    private static final ReferenceQueue<Shape> COLLECTED = new ReferenceQueue<>();
    private static long lastKey;

    static synchronized long keyOf(Shape shape) {
        for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            KEYS.remove(((Key) gone).value);
        }
        if (shape.key == 0) {
            lastKey = (lastKey + KEY_STEP) & ((1L << 48) - 1);
            shape.key = lastKey;
            KEYS.put(lastKey, new Key(shape));
        }
        return shape.key;
    }

    static synchronized @Nullable Shape shapeOf(double key) {
        Key found = KEYS.get((long) key);
        return found == null ? null : found.get();
    }

    @Override
    public int dimensions() {
        return 2 * SLOTS;
    }

    @Override
    public void toVector(Shape value, double[] vector) {
        Arrays.fill(vector, 0);
        vector[0] = (double) keyOf(value);
        vector[1] = 1;
    }

    @Override
    public Shape fromVector(double[] vector) {
        Mixture mixture = new Mixture(Shape.EMPTY);
        mixture.set(vector);
        return mixture.shape();
    }

    @Override
    public Shape snapshot(Shape value) {
        return value;
    }

    /** Gives both the same keys. Those of the start stay in their slots, where their velocities are. */
    @Override
    public void align(double[] from, double[] to) {
        double[] wanted = to.clone();
        Arrays.fill(to, 0);
        for (int i = 0; i < wanted.length; i += 2) {
            if (wanted[i + 1] != 0) {
                int slot = slotFor(wanted[i], from, to);
                from[slot] = wanted[i];
                to[slot + 1] += wanted[i + 1];
            }
        }
        for (int i = 0; i < from.length; i += 2) {
            to[i] = from[i];
        }
    }

    private static int slotFor(double key, double[] from, double[] to) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < from.length; i += 2) {
            double cost = from[i] == key ? -2 : from[i] == 0 ? -1 : Math.abs(from[i + 1]);
            if (cost < least && to[i + 1] == 0) {
                best = i;
                least = cost;
            }
        }
        return best;
    }

    private static final class Key extends WeakReference<Shape> {
        final long value;

        Key(Shape shape) {
            super(shape, COLLECTED);
            value = shape.key;
        }
    }
}
