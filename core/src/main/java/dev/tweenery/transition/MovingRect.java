package dev.tweenery.transition;

import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import java.util.function.UnaryOperator;

/**
 * A rectangle and how fast it is moving: what one {@link LayoutTransition} hands to another in a shared-element move.
 *
 * @param bounds where it is
 * @param velocity the velocity of each edge, per second
 */
public record MovingRect(Rect bounds, Rect velocity) {
    /** A rectangle at rest. */
    public static MovingRect still(Rect bounds) {
        return new MovingRect(bounds, Rect.ZERO);
    }

    /** The same rectangle in another space, given the conversion of points, which may move, scale and flip them. */
    public MovingRect convert(UnaryOperator<Point> conversion) {
        Rect now = convert(bounds, conversion);
        Rect later = convert(add(bounds, velocity, 1), conversion);
        Rect speed = add(later, now, -1);
        boolean flipX = now.width() < 0;
        boolean flipY = now.height() < 0;
        return new MovingRect(flip(now, flipX, flipY), flip(speed, flipX, flipY));
    }

    private static Rect convert(Rect rect, UnaryOperator<Point> conversion) {
        Point first = conversion.apply(new Point(rect.left(), rect.top()));
        Point second = conversion.apply(new Point(rect.right(), rect.bottom()));
        return new Rect(first.x(), first.y(), second.x(), second.y());
    }

    private static Rect add(Rect a, Rect b, double times) {
        return new Rect(
                a.left() + times * b.left(),
                a.top() + times * b.top(),
                a.right() + times * b.right(),
                a.bottom() + times * b.bottom());
    }

    private static Rect flip(Rect rect, boolean x, boolean y) {
        return new Rect(
                x ? rect.right() : rect.left(),
                y ? rect.bottom() : rect.top(),
                x ? rect.left() : rect.right(),
                y ? rect.top() : rect.bottom());
    }
}
