package dev.tweenery.animation;

import dev.tweenery.check.Require;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Matrix4;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Goes from one value to another. At 0 and 1 it gives exactly its ends, and beyond them it extrapolates.
 *
 * @param <T> the type of the value
 */
public sealed class Tween<T extends @Nullable Object> implements Animatable<T> permits DoubleTween {
    private final T begin;
    private final T end;
    private final Lerp<T> lerp;

    Tween(T begin, T end, Lerp<T> lerp) {
        this.begin = begin;
        this.end = end;
        this.lerp = lerp;
    }

    /** A tween of any type, given the way to blend it. A type with a {@code Converter} gets one from that. */
    public static <T> Tween<T> of(T begin, T end, Lerp<T> lerp) {
        return new Tween<>(Objects.requireNonNull(begin, "begin"), Objects.requireNonNull(end, "end"), lerp);
    }

    /** A tween of numbers. */
    public static DoubleTween of(double begin, double end) {
        return new DoubleTween(Require.finite("begin", begin), Require.finite("end", end));
    }

    /** A tween of colours in premultiplied OKLab, which passes through no grey on the way. */
    public static Tween<Rgba> of(Rgba begin, Rgba end) {
        return of(begin, end, ColorSpace.OKLAB);
    }

    /** A tween of colours in the given space. Flutter's is {@link ColorSpace#STRAIGHT_SRGB}. */
    public static Tween<Rgba> of(Rgba begin, Rgba end, ColorSpace space) {
        return of(begin, end, space::mix);
    }

    /** A tween of points. */
    public static Tween<Point> of(Point begin, Point end) {
        return of(begin, end, Point::lerp);
    }

    /** A tween of sizes. */
    public static Tween<Size> of(Size begin, Size end) {
        return of(begin, end, Size::lerp);
    }

    /** A tween of rectangles. */
    public static Tween<Rect> of(Rect begin, Rect end) {
        return of(begin, end, Rect::lerp);
    }

    /** A tween of transforms, in which translation, rotation, scale and skew each change on their own. */
    public static Tween<Matrix4> of(Matrix4 begin, Matrix4 end) {
        return of(begin, end, Matrix4::lerp);
    }

    /** A tween that rounds to the nearest whole number, and halves away from zero. */
    public static Tween<Integer> ofInt(int begin, int end) {
        DoubleTween exact = of(begin, end);
        return Tween.<Integer>of(begin, end, (a, b, t) -> {
            double value = exact.at(t);
            return (int) Math.copySign((double) Math.round(Math.abs(value)), value);
        });
    }

    /** A tween that rounds down to a whole number, as for the frames of a sprite. */
    public static Tween<Integer> ofStep(int begin, int end) {
        DoubleTween exact = of(begin, end);
        return Tween.<Integer>of(begin, end, (a, b, t) -> (int) Math.floor(exact.at(t)));
    }

    /** A tween that holds one number. */
    public static DoubleTween constant(double value) {
        return of(value, value);
    }

    /** A tween that holds one value. */
    public static <T extends @Nullable Object> Tween<T> constant(T value) {
        return new Tween<>(value, value, (a, b, t) -> a);
    }

    /** A tween of colours in which an end may be absent. Towards such an end only the alpha changes. */
    public static Tween<@Nullable Rgba> ofOptionalColors(@Nullable Rgba begin, @Nullable Rgba end, ColorSpace space) {
        return ofOptional(begin, end, space::mix, color -> new Rgba(color.red(), color.green(), color.blue(), 0));
    }

    /** A tween of sizes in which an end may be absent. Towards such an end the size shrinks to nothing. */
    public static Tween<@Nullable Size> ofOptionalSizes(@Nullable Size begin, @Nullable Size end) {
        return ofOptional(begin, end, Size::lerp, size -> Size.ZERO);
    }

    /** A tween of rectangles in which an end may be absent. Towards such an end it shrinks into the origin. */
    public static Tween<@Nullable Rect> ofOptionalRects(@Nullable Rect begin, @Nullable Rect end) {
        return ofOptional(begin, end, Rect::lerp, rect -> Rect.ZERO);
    }

    /** The value at 0. */
    public T begin() {
        return begin;
    }

    /** The value at 1. */
    public T end() {
        return end;
    }

    @Override
    public T transform(double t) {
        return t == 0 ? begin : t == 1 ? end : lerp.lerp(begin, end, Require.finite("t", t));
    }

    @Override
    public String toString() {
        return "Tween(" + begin + " to " + end + ")";
    }

    /** Between the ends, a null one is replaced by what {@code vanished} makes of the other. */
    @SuppressWarnings("NullAway") // It does not read nullable type arguments.
    private static <T> Tween<@Nullable T> ofOptional(
            @Nullable T begin, @Nullable T end, Lerp<T> lerp, UnaryOperator<T> vanished) {
        T present = begin != null ? begin : end;
        if (present == null) {
            return Tween.<@Nullable T>constant(null);
        }
        T from = begin != null ? begin : vanished.apply(present);
        T to = end != null ? end : vanished.apply(present);
        return new Tween<@Nullable T>(begin, end, (a, b, t) -> lerp.lerp(from, to, t));
    }
}
