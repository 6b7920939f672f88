package dev.tweenery.animation;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Stops;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Tweens played one after another, each for a share of the progress in proportion to its weight. A point on a boundary
 * belongs to the later tween.
 *
 * <p>It has no value outside 0 to 1, so put an overshooting curve on its parts and not on the whole.
 *
 * @param <T> the type of the value
 */
public final class TweenSequence<T extends @Nullable Object> implements Animatable<T> {
    private final List<Animatable<T>> parts;
    private final Shares shares;

    private TweenSequence(List<Animatable<T>> parts, Shares shares) {
        this.parts = parts;
        this.shares = shares;
    }

    /** Begins a sequence of any type. */
    public static <T extends @Nullable Object> Builder<Animatable<T>, TweenSequence<T>> builder() {
        return new Builder<>(TweenSequence::new);
    }

    /** Begins a sequence of numbers, which works without boxing. */
    public static Builder<DoubleAnimatable, DoubleAnimatable> doubles() {
        return new Builder<>((parts, shares) -> t -> {
            int index = shares.indexOf(t);
            return parts.get(index).at(shares.progressIn(index, t));
        });
    }

    @Override
    public T transform(double t) {
        int index = shares.indexOf(t);
        return parts.get(index).transform(shares.progressIn(index, t));
    }

    /**
     * Collects the parts of a sequence.
     *
     * @param <P> the type of a part
     * @param <S> the type of the sequence
     */
    public static final class Builder<P, S> {
        private final List<P> parts = new ArrayList<>();
        private final List<Double> weights = new ArrayList<>();
        private final BiFunction<List<P>, Shares, S> assemble;

        private Builder(BiFunction<List<P>, Shares, S> assemble) {
            this.assemble = assemble;
        }

        /** Appends a part. The weight must be positive, and matters only in relation to the others. */
        public Builder<P, S> then(double weight, P part) {
            Require.positive("weight", weight);
            parts.add(Objects.requireNonNull(part, "part"));
            weights.add(weight);
            return this;
        }

        /** Makes the sequence, which needs at least one part. */
        public S build() {
            if (parts.isEmpty()) {
                throw new IllegalStateException("a sequence needs at least one part; add one with then()");
            }
            return assemble.apply(new ArrayList<>(parts), new Shares(weights));
        }
    }

    /** The range from 0 to 1, cut up by weight. */
    private static final class Shares {
        private final double[] edges;

        Shares(List<Double> weights) {
            double total = 0;
            for (double weight : weights) {
                total += weight;
            }
            Require.finite("the sum of the weights", total);
            edges = new double[weights.size() + 1];
            for (int i = 1; i < weights.size(); i++) {
                edges[i] = Math.min(1, edges[i - 1] + weights.get(i - 1) / total);
            }
            edges[weights.size()] = 1;
        }

        /** The last share that begins at or before t. */
        int indexOf(double t) {
            Require.between("the progress of a sequence", t, 0, 1);
            return Stops.segmentAt(edges, t);
        }

        double progressIn(int index, double t) {
            return Stops.shareOf(edges, index, t);
        }
    }
}
