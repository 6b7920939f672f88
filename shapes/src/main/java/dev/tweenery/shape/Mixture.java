package dev.tweenery.shape;

import static dev.tweenery.shape.ShapeConverter.SLOTS;

import dev.tweenery.shape.raster.FillRule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A shape that is either at rest, or the sum that a {@link ShapeConverter}'s numbers stand for. */
final class Mixture {
    /** In place of a member's index, for a slot that names the {@link #start}. */
    private static final int START = -2;

    private Blend blend = new Blend();

    /** The key in each slot of the numbers that were last set, and which member of the blend that is, or -1. */
    private final double[] keys = new double[SLOTS];

    private final int[] members = new int[SLOTS];

    /** There is room for the members behind the {@link #start}, which have no slots. */
    private final double[] weights = new double[2 * SLOTS];

    /** The shape at rest, or null while it is a sum. */
    private @Nullable Shape exact;

    /** The present sum as a shape, once that has been asked for. */
    private @Nullable Shape sum;

    /**
     * An earlier sum from which a morph has set out, as after one that was cancelled. It is still drawn as that sum,
     * because by itself it has other starting points, which would shift a trimmed stroke.
     */
    private @Nullable Shape start;

    private final double[] startWeights = new double[2 * SLOTS];

    Mixture(Shape shape) {
        exact = shape;
        Arrays.fill(members, -1);
    }

    void set(Shape shape) {
        if (isSame(shape, start)) {
            System.arraycopy(startWeights, 0, weights, 0, weights.length);
            exact = null;
            sum = shape;
        } else if (!isSame(shape, sum)) {
            exact = shape;
            sum = null;
        }
    }

    /** Allocates nothing unless the numbers name other shapes than the last did. */
    void set(double[] vector) {
        for (int slot = 0; slot < SLOTS; slot++) {
            if (keys[slot] != vector[2 * slot]) {
                regroup(vector);
            }
        }
        sum = null;
        exact = weigh(vector, blend.size()) ? null : Shape.EMPTY;
        int weighty = 0;
        int last = 0;
        for (int i = 0; i < blend.size(); i++) {
            weighty += weights[i] == 0 ? 0 : 1;
            last = weights[i] == 0 ? last : i;
        }
        if (weighty == 1) {
            exact = blend.member(last);
        }
    }

    Shape shape() {
        if (exact != null) {
            return exact;
        }
        if (sum == null) {
            sum = blend.toShape(weights);
        }
        return sum;
    }

    FillRule fillRule() {
        return exact != null ? exact.fillRule() : blend.fillRule(weights);
    }

    void visit(ShapeVisitor visitor) {
        if (exact != null) {
            exact.visit(visitor);
        } else {
            blend.visit(weights, visitor);
        }
    }

    /** Gives a trimmer a share of the length, from a fraction of it that wraps round. */
    void trim(double start, double share, Trimmer trimmer) {
        if (exact != null) {
            exact.visit(trimmer.begin());
            trimmer.keep(start, share);
        } else {
            blend.trim(weights, start, share, trimmer);
        }
    }

    /** Makes the blend's members the shapes that the numbers name. */
    private void regroup(double[] vector) {
        @Nullable Shape[] shapes = new Shape[SLOTS];
        for (int slot = 0; slot < SLOTS; slot++) {
            keys[slot] = vector[2 * slot];
            shapes[slot] = ShapeConverter.shapeOf(keys[slot]);
        }
        if (sum != null && isNamed(sum) && blend.size() <= SLOTS && (start == null || !isNamed(start))) {
            start = sum;
            System.arraycopy(weights, 0, startWeights, 0, weights.length);
        } else if (start != null && !isNamed(start)) {
            start = null;
            Arrays.fill(startWeights, 0);
        }
        for (int i = blend.size() - 1; i >= 0; i--) {
            if (!isNamed(blend.member(i)) && startWeights[i] == 0) {
                blend.remove(i);
                System.arraycopy(weights, i + 1, weights, i, weights.length - i - 1);
                System.arraycopy(startWeights, i + 1, startWeights, i, weights.length - i - 1);
            }
        }
        // Only a morph that is in flight has a match to keep. Any other starts from the shapes as they were drawn.
        boolean inFlight = exact == null && blend.size() > 1;
        if (!inFlight) {
            blend = new Blend();
            start = null;
            Arrays.fill(startWeights, 0);
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            members[slot] = indexOf(keys[slot]);
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            Shape shape = shapes[slot];
            if (shape != null && indexOf(keys[slot]) == -1) {
                if (!(inFlight ? normalize(blend.size()) : weigh(vector, blend.size()))) {
                    weights[0] = 1;
                }
                blend.add(shape, weights);
                weights[blend.size() - 1] = 0;
            }
            members[slot] = indexOf(keys[slot]);
        }
    }

    private boolean isNamed(Shape shape) {
        double key = (double) ShapeConverter.keyOf(shape);
        return Arrays.stream(keys).anyMatch(named -> named == key);
    }

    private static boolean isSame(Shape shape, @Nullable Shape other) {
        return other != null && ShapeConverter.keyOf(shape) == ShapeConverter.keyOf(other);
    }

    private int indexOf(double key) {
        if (start != null && (double) ShapeConverter.keyOf(start) == key) {
            return START;
        }
        for (int i = 0; i < blend.size(); i++) {
            if ((double) ShapeConverter.keyOf(blend.member(i)) == key) {
                return i;
            }
        }
        return -1;
    }

    private boolean weigh(double[] vector, int count) {
        Arrays.fill(weights, 0);
        for (int slot = 0; slot < SLOTS; slot++) {
            if (members[slot] >= 0) {
                weights[members[slot]] += vector[2 * slot + 1];
            } else if (members[slot] == START) {
                for (int i = 0; i < count; i++) {
                    weights[i] += vector[2 * slot + 1] * startWeights[i];
                }
            }
        }
        return normalize(count);
    }

    /** Makes the weights add up to 1, or clears them and returns false if they add up to nothing. */
    private boolean normalize(int count) {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += weights[i];
        }
        boolean some = Math.abs(total) > 1e-6;
        for (int i = 0; i < count; i++) {
            weights[i] = some ? weights[i] / total : 0;
        }
        return some;
    }
}
