package dev.tweenery.javafx;

import static dev.tweenery.motion.DoubleProperty.lazyDouble;
import static dev.tweenery.motion.Property.lazy;

import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.WritableDoubleValue;
import javafx.beans.value.WritableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Shape;

/** Properties of nodes. Each has the name of JavaFX's own, so that runs on the two take over from each other. */
public final class FxProperties {
    /** How far a node is moved along x from where its layout put it. */
    public static final DoubleProperty<Node> TRANSLATE_X =
            lazyDouble(() -> number("translateX", Node::translateXProperty));

    /** How far a node is moved along y from where its layout put it. */
    public static final DoubleProperty<Node> TRANSLATE_Y =
            lazyDouble(() -> number("translateY", Node::translateYProperty));

    /** Both translations together, as a path needs. */
    public static final Property<Node, Point2D> TRANSLATION = lazy(() -> Property.<Node, Point2D>inPlace(
                    "translation",
                    FxConverters.POINT_2D,
                    node -> new Point2D(TRANSLATE_X.get(node), TRANSLATE_Y.get(node)),
                    (node, in) -> {
                        TRANSLATE_X.setter().accept(node, in[0]);
                        TRANSLATE_Y.setter().accept(node, in[1]);
                    })
            .covering(TRANSLATE_X, TRANSLATE_Y));

    /** A node's x in a parent that does not position it. */
    public static final DoubleProperty<Node> LAYOUT_X = lazyDouble(() -> number("layoutX", Node::layoutXProperty));

    /** A node's y in a parent that does not position it. */
    public static final DoubleProperty<Node> LAYOUT_Y = lazyDouble(() -> number("layoutY", Node::layoutYProperty));

    /** A node's opacity. */
    public static final DoubleProperty<Node> OPACITY = lazyDouble(() -> number("opacity", Node::opacityProperty));

    /** A node's rotation, in degrees clockwise. */
    public static final DoubleProperty<Node> ROTATE = lazyDouble(() -> number("rotate", Node::rotateProperty));

    /** A node's scale along x. */
    public static final DoubleProperty<Node> SCALE_X = lazyDouble(() -> number("scaleX", Node::scaleXProperty));

    /** A node's scale along y. */
    public static final DoubleProperty<Node> SCALE_Y = lazyDouble(() -> number("scaleY", Node::scaleYProperty));

    /** Both scales, starting from that along x. */
    public static final DoubleProperty<Node> SCALE = lazyDouble(() -> DoubleProperty.<Node>of(
                    "scale",
                    node -> {
                        Writables.claim(node.scaleYProperty());
                        return SCALE_X.get(node);
                    },
                    (node, scale) -> {
                        SCALE_X.setter().accept(node, scale);
                        SCALE_Y.setter().accept(node, scale);
                    })
            .covering(SCALE_X, SCALE_Y));

    /** A region's preferred width. One that is computed starts from the present width, and an overshoot stops at zero. */
    public static final DoubleProperty<Region> PREF_WIDTH =
            lazyDouble(() -> size("prefWidth", Region::prefWidthProperty, Region::getWidth));

    /** A region's preferred height. One that is computed starts from the present height, and an overshoot stops at zero. */
    public static final DoubleProperty<Region> PREF_HEIGHT =
            lazyDouble(() -> size("prefHeight", Region::prefHeightProperty, Region::getHeight));

    /** A shape's fill. */
    public static final Property<Shape, Color> FILL = lazy(() -> color("fill", Shape::fillProperty));

    /** A shape's stroke. */
    public static final Property<Shape, Color> STROKE = lazy(() -> color("stroke", Shape::strokeProperty));

    /** The colour of a label's or a button's text. */
    public static final Property<Labeled, Color> TEXT_FILL = lazy(() -> color("textFill", Labeled::textFillProperty));

    /** The colour of a region's topmost background fill. Its corners, its insets and the other layers stay. */
    public static final Property<Region, Color> BACKGROUND = lazy(
            () -> Property.of("background", FxConverters.COLOR, FxProperties::background, FxProperties::setBackground));

    /** How far a scroll pane is scrolled across, by default from 0 to 1. */
    public static final DoubleProperty<ScrollPane> HVALUE = lazyDouble(() -> DoubleProperty.of(
            "hvalue",
            pane -> Writables.claim(pane.hvalueProperty()).get(),
            (pane, value) -> pane.setHvalue(Math.max(pane.getHmin(), Math.min(pane.getHmax(), value)))));

    /** How far a scroll pane is scrolled down, by default from 0 to 1. */
    public static final DoubleProperty<ScrollPane> VVALUE = lazyDouble(() -> DoubleProperty.of(
            "vvalue",
            pane -> Writables.claim(pane.vvalueProperty()).get(),
            (pane, value) -> pane.setVvalue(Math.max(pane.getVmin(), Math.min(pane.getVmax(), value)))));

    private FxProperties() {}

    private static DoubleProperty<Node> number(String name, Function<Node, WritableDoubleValue> writable) {
        return DoubleProperty.of(
                name,
                node -> Writables.claim(writable.apply(node)).get(),
                (node, value) -> StyleGuard.set(writable.apply(node), value));
    }

    private static DoubleProperty<Region> size(
            String name, Function<Region, WritableDoubleValue> writable, ToDoubleFunction<Region> actual) {
        return DoubleProperty.of(
                name,
                region -> {
                    double preferred = Writables.claim(writable.apply(region)).get();
                    return preferred >= 0 ? preferred : actual.applyAsDouble(region);
                },
                (region, value) -> StyleGuard.set(writable.apply(region), Math.max(0, value)));
    }

    private static <T> Property<T, Color> color(String name, Function<T, WritableValue<Paint>> writable) {
        return Property.of(
                name,
                FxConverters.COLOR,
                target -> Writables.colorOf(writable.apply(target)),
                (target, color) -> StyleGuard.set(writable.apply(target), color));
    }

    private static Color background(Region region) {
        return Writables.asColor(
                "background",
                Backgrounds.paintOf(Writables.claim(region.backgroundProperty()).get()));
    }

    private static void setBackground(Region region, Color color) {
        StyleGuard.set(region.backgroundProperty(), Backgrounds.withPaint(region.getBackground(), color));
    }
}
