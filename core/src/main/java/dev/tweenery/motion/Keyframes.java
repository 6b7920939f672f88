package dev.tweenery.motion;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Values to pass through, each at a fraction of the way from 0 to 1 and each reached along its own curve. If the first
 * is not at 0, the run starts from the property's value. Two at the same fraction make a jump.
 *
 * @param <V> the type of value
 */
@CheckReturnValue
public final class Keyframes<V> {
    // Each shares the keyframes before it, so that adding one copies nothing.
    private final @Nullable Keyframes<V> earlier;
    private final Frame<V> last;

    /** Made when first asked for. The list is immutable, so threads may race to make it. */
    private @Nullable List<Frame<V>> frames;

    private Keyframes(@Nullable Keyframes<V> earlier, Frame<V> last) {
        this.earlier = earlier;
        this.last = last;
    }

    /** Starts with one keyframe, reached at constant speed. */
    public static <V> Keyframes<V> at(double fraction, V value) {
        return at(fraction, value, Curves.LINEAR);
    }

    /** Starts with one keyframe, reached along a curve. */
    public static <V> Keyframes<V> at(double fraction, V value, Curve curve) {
        return new Keyframes<>(null, new Frame<>(fraction, value, curve));
    }

    /** These keyframes and one more, reached at constant speed. */
    public Keyframes<V> then(double fraction, V value) {
        return then(fraction, value, Curves.LINEAR);
    }

    /** These keyframes and one more, reached along a curve. */
    public Keyframes<V> then(double fraction, V value, Curve curve) {
        Frame<V> next = new Frame<>(fraction, value, curve);
        double previous = last.fraction();
        if (fraction < previous) {
            throw new IllegalArgumentException("keyframes must be in order, but " + Require.text(fraction)
                    + " comes after " + Require.text(previous));
        }
        return new Keyframes<>(this, next);
    }

    /** The keyframes, in order. */
    public List<Frame<V>> frames() {
        List<Frame<V>> known = frames;
        if (known == null) {
            Deque<Frame<V>> all = new ArrayDeque<>();
            for (Keyframes<V> link = this; link != null; link = link.earlier) {
                all.addFirst(link.last);
            }
            known = List.copyOf(all);
            frames = known;
        }
        return known;
    }

    /**
     * One keyframe.
     *
     * @param fraction when it is reached, from 0 to 1
     * @param value the value there
     * @param curve the curve that leads to it from the one before
     * @param <V> the type of value
     */
    public record Frame<V>(double fraction, V value, Curve curve) {
        /** Refuses a fraction outside 0 to 1, and a number that is not finite. */
        public Frame {
            Require.between("a keyframe's fraction", fraction, 0, 1);
            Objects.requireNonNull(value, "value");
            Objects.requireNonNull(curve, "curve");
            if (value instanceof Double number) {
                Require.finite("a keyframe's value", number);
            }
        }
    }
}
