package dev.tweenery.gdx;

import static dev.tweenery.motion.DoubleProperty.lazyDouble;
import static dev.tweenery.motion.Property.lazy;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.DoubleProperty.FloatSetter;
import dev.tweenery.motion.Property;

/**
 * Properties of actors, cameras and libGDX's mutable values. None makes garbage in a frame. See also {@link
 * SpriteProperties} and {@link ShaderUniforms}.
 *
 * <p>Scaling or turning a group switches on its {@linkplain Group#setTransform transform}, without which a table or a
 * button would be drawn unchanged.
 */
public final class GdxProperties {
    /** An actor's x. */
    public static final DoubleProperty<Actor> X =
            lazyDouble(() -> DoubleProperty.ofFloat("x", Actor::getX, Actor::setX));

    /** An actor's y. */
    public static final DoubleProperty<Actor> Y =
            lazyDouble(() -> DoubleProperty.ofFloat("y", Actor::getY, Actor::setY));

    /** An actor's x and y together, as a path needs. */
    public static final Property<Actor, Vector2> POSITION = lazy(() -> Property.<Actor, Vector2>inPlace(
                    "position",
                    GdxConverters.VECTOR2,
                    actor -> new Vector2(actor.getX(), actor.getY()),
                    (actor, in) -> actor.setPosition((float) in[0], (float) in[1]))
            .covering(X, Y));

    /** An actor's width. An overshoot stops at zero. */
    public static final DoubleProperty<Actor> WIDTH = lazyDouble(() ->
            DoubleProperty.ofFloat("width", Actor::getWidth, (actor, width) -> actor.setWidth(Math.max(0, width))));

    /** An actor's height. An overshoot stops at zero. */
    public static final DoubleProperty<Actor> HEIGHT = lazyDouble(() -> DoubleProperty.ofFloat(
            "height", Actor::getHeight, (actor, height) -> actor.setHeight(Math.max(0, height))));

    /** An actor's scale along x, about its origin. */
    public static final DoubleProperty<Actor> SCALE_X =
            lazyDouble(() -> DoubleProperty.ofFloat("scaleX", Actor::getScaleX, transforming(Actor::setScaleX, 1)));

    /** An actor's scale along y, about its origin. */
    public static final DoubleProperty<Actor> SCALE_Y =
            lazyDouble(() -> DoubleProperty.ofFloat("scaleY", Actor::getScaleY, transforming(Actor::setScaleY, 1)));

    /** Both of an actor's scales, starting from that along x. */
    public static final DoubleProperty<Actor> SCALE =
            lazyDouble(() -> DoubleProperty.<Actor>ofFloat("scale", Actor::getScaleX, transforming(Actor::setScale, 1))
                    .covering(SCALE_X, SCALE_Y));

    /** An actor's rotation, in degrees anticlockwise. */
    public static final DoubleProperty<Actor> ROTATION = lazyDouble(
            () -> DoubleProperty.ofFloat("rotation", Actor::getRotation, transforming(Actor::setRotation, 0)));

    /** An actor's opacity. An overshoot stops at 0 and 1. */
    public static final DoubleProperty<Actor> ALPHA = lazyDouble(() -> DoubleProperty.ofFloat(
            "alpha", actor -> actor.getColor().a, (actor, alpha) -> actor.getColor().a = share(alpha)));

    /** An actor's red, green and blue. Its alpha is left to {@link #ALPHA}, so a flash does not disturb a fade. */
    public static final Property<Actor, Color> TINT =
            lazy(() -> Tints.property(Actor::getColor, (actor, color) -> actor.setColor(color)));

    /** How far a scroll pane is scrolled from its left. The pane's own smoothing is passed over. */
    public static final DoubleProperty<ScrollPane> SCROLL_X =
            lazyDouble(() -> DoubleProperty.ofFloat("scrollX", ScrollPane::getScrollX, (pane, x) -> {
                pane.setScrollX(x);
                pane.updateVisualScroll();
            }));

    /** How far a scroll pane is scrolled from its top. The pane's own smoothing is passed over. */
    public static final DoubleProperty<ScrollPane> SCROLL_Y =
            lazyDouble(() -> DoubleProperty.ofFloat("scrollY", ScrollPane::getScrollY, (pane, y) -> {
                pane.setScrollY(y);
                pane.updateVisualScroll();
            }));

    /** A camera's position. The camera is updated. */
    public static final Property<Camera, Vector3> CAMERA_POSITION =
            lazy(() -> Property.inPlace("position", GdxConverters.VECTOR3, camera -> camera.position, (camera, in) -> {
                GdxConverters.write(camera.position, in);
                camera.update();
            }));

    /** A camera's zoom. An overshoot stops just above zero, where the projection would have no inverse. */
    public static final DoubleProperty<OrthographicCamera> ZOOM =
            lazyDouble(() -> DoubleProperty.ofFloat("zoom", camera -> camera.zoom, (camera, zoom) -> {
                camera.zoom = Math.max(1e-6f, zoom);
                camera.update();
            }));

    /** A camera's field of view, in degrees. An overshoot stops just short of 0 and 180. */
    public static final DoubleProperty<PerspectiveCamera> FIELD_OF_VIEW =
            lazyDouble(() -> DoubleProperty.ofFloat("fieldOfView", camera -> camera.fieldOfView, (camera, degrees) -> {
                camera.fieldOfView = Math.max(0.01f, Math.min(179.99f, degrees));
                camera.update();
            }));

    /** A colour itself, such as a material's or a light's. Never animate a shared constant such as {@link Color#RED}. */
    public static final Property<Color, Color> COLOR = lazy(() -> Property.inPlace(
            "color",
            GdxConverters.COLOR,
            color -> color,
            Color::set,
            (color, in) -> GdxConverters.write(color, ColorSpace.OKLAB, in)));

    /** A vector itself. */
    public static final Property<Vector2, Vector2> VECTOR2 =
            lazy(() -> Property.inPlace("vector", GdxConverters.VECTOR2, vector -> vector, GdxConverters::write));

    /** A vector itself. */
    public static final Property<Vector3, Vector3> VECTOR3 =
            lazy(() -> Property.inPlace("vector", GdxConverters.VECTOR3, vector -> vector, GdxConverters::write));

    /** A rectangle itself. */
    public static final Property<Rectangle, Rectangle> RECTANGLE = lazy(
            () -> Property.inPlace("rectangle", GdxConverters.RECTANGLE, rectangle -> rectangle, GdxConverters::write));

    /** A quaternion itself. */
    public static final Property<Quaternion, Quaternion> QUATERNION = lazy(() -> Property.inPlace(
            "quaternion", GdxConverters.QUATERNION, rotation -> rotation, Quaternion::set, GdxConverters::write));

    private GdxProperties() {}

    private static FloatSetter<Actor> transforming(FloatSetter<Actor> setter, float neutral) {
        return (actor, value) -> {
            if (value != neutral && actor instanceof Group group) {
                group.setTransform(true);
            }
            setter.set(actor, value);
        };
    }

    static float share(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
