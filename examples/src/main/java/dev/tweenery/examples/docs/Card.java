package dev.tweenery.examples.docs;

import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Point;
import dev.tweenery.motion.Converters;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;

/** The object that the guide animates. */
final class Card {
    static final DoubleProperty<Card> X = DoubleProperty.of("x", card -> card.x, (card, x) -> card.x = x);
    static final Property<Card, Rgba> FILL = Property.ofArgb("fill", card -> card.argb, (card, c) -> card.argb = c);

    static final DoubleProperty<Card> Y = DoubleProperty.of("y", card -> card.y, (card, y) -> card.y = y);
    static final DoubleProperty<Card> ANGLE =
            DoubleProperty.of("angle", card -> card.angle, (card, a) -> card.angle = a);
    static final DoubleProperty<Card> OPACITY =
            DoubleProperty.of("opacity", card -> card.opacity, (card, o) -> card.opacity = o);
    static final Property<Card, Point> CENTER =
            Property.of("center", Converters.POINT, card -> card.center, (card, p) -> card.center = p);

    double x;
    double y;
    double angle;
    double opacity = 1;
    int argb;
    Point center = new Point(0, 0);
}
