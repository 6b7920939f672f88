package dev.tweenery.gdx;

import static dev.tweenery.motion.DoubleProperty.lazyDouble;
import static dev.tweenery.motion.Property.lazy;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.Vector2;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;

/** Properties of sprites. None makes garbage in a frame. */
public final class SpriteProperties {
    /** A sprite's x. */
    public static final DoubleProperty<Sprite> X =
            lazyDouble(() -> DoubleProperty.ofFloat("x", Sprite::getX, Sprite::setX));

    /** A sprite's y. */
    public static final DoubleProperty<Sprite> Y =
            lazyDouble(() -> DoubleProperty.ofFloat("y", Sprite::getY, Sprite::setY));

    /** A sprite's x and y together, as a path needs. */
    public static final Property<Sprite, Vector2> POSITION = lazy(() -> Property.<Sprite, Vector2>inPlace(
                    "position",
                    GdxConverters.VECTOR2,
                    sprite -> new Vector2(sprite.getX(), sprite.getY()),
                    (sprite, in) -> sprite.setPosition((float) in[0], (float) in[1]))
            .covering(X, Y));

    /** A sprite's width. An overshoot stops at zero. */
    public static final DoubleProperty<Sprite> WIDTH = lazyDouble(() -> DoubleProperty.ofFloat(
            "width", Sprite::getWidth, (sprite, width) -> sprite.setSize(Math.max(0, width), sprite.getHeight())));

    /** A sprite's height. An overshoot stops at zero. */
    public static final DoubleProperty<Sprite> HEIGHT = lazyDouble(() -> DoubleProperty.ofFloat(
            "height", Sprite::getHeight, (sprite, height) -> sprite.setSize(sprite.getWidth(), Math.max(0, height))));

    /** Both of a sprite's scales, starting from that along x. */
    public static final DoubleProperty<Sprite> SCALE =
            lazyDouble(() -> DoubleProperty.ofFloat("scale", Sprite::getScaleX, Sprite::setScale));

    /** A sprite's rotation, in degrees anticlockwise. */
    public static final DoubleProperty<Sprite> ROTATION =
            lazyDouble(() -> DoubleProperty.ofFloat("rotation", Sprite::getRotation, Sprite::setRotation));

    /** A sprite's opacity. An overshoot stops at 0 and 1. */
    public static final DoubleProperty<Sprite> ALPHA = lazyDouble(() -> DoubleProperty.ofFloat(
            "alpha", sprite -> sprite.getColor().a, (sprite, alpha) -> sprite.setAlpha(GdxProperties.share(alpha))));

    /** A sprite's red, green and blue. Its alpha is left to {@link #ALPHA}. */
    public static final Property<Sprite, Color> TINT =
            lazy(() -> Tints.property(Sprite::getColor, (sprite, color) -> sprite.setColor(color)));

    private SpriteProperties() {}
}
