package dev.tweenery.swing;

import static dev.tweenery.motion.DoubleProperty.lazyDouble;
import static dev.tweenery.motion.Property.lazy;

import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;

/**
 * Ready-made properties. Import them statically.
 *
 * <p>A layout manager overwrites position and size, so those are for windows and for containers that have none. Inside
 * a layout, move a {@link MotionPanel} or animate a preferred size.
 */
public final class SwingProperties {
    /** The left edge, in the parent. */
    public static final DoubleProperty<Component> X = ofComponent("x");

    /** The top edge, in the parent. */
    public static final DoubleProperty<Component> Y = ofComponent("y");

    /** The width. What is inside is laid out again in each frame. */
    public static final DoubleProperty<Component> WIDTH = ofComponent("width");

    /** The height. What is inside is laid out again in each frame. */
    public static final DoubleProperty<Component> HEIGHT = ofComponent("height");

    /** Both coordinates, as for following a path. It takes over from {@link #X} and {@link #Y}. */
    public static final Property<Component, Point> LOCATION = lazy(() -> Property.<Component, Point>of(
                    "location", SwingConverters.POINT, c -> Slots.of(c).getLocation(), Component::setLocation)
            .covering(X, Y));

    /** Position and size together. It takes over from the properties for its parts. */
    public static final Property<Component, Rectangle> BOUNDS = lazy(
            () -> Property.<Component, Rectangle>of("bounds", SwingConverters.RECTANGLE, Slots::of, (c, bounds) -> {
                        c.setBounds(bounds);
                        c.validate();
                    })
                    .covering(X, Y, WIDTH, HEIGHT));

    /** The preferred width, to open or close a side panel. This fixes the preferred height too, as Swing does. */
    public static final DoubleProperty<Component> PREFERRED_WIDTH = ofComponent("preferredWidth");

    /** The preferred height, to open or close a section. This fixes the preferred width too, as Swing does. */
    public static final DoubleProperty<Component> PREFERRED_HEIGHT = ofComponent("preferredHeight");

    /** The background colour. Swing paints a translucent one properly only if the component is not opaque. */
    public static final Property<Component, Color> BACKGROUND = lazy(
            () -> Property.of("background", SwingConverters.COLOR, Component::getBackground, Component::setBackground));

    /** The foreground colour. */
    public static final Property<Component, Color> FOREGROUND = lazy(
            () -> Property.of("foreground", SwingConverters.COLOR, Component::getForeground, Component::setForeground));

    /** The value of the horizontal scroll bar, whether or not that is shown. */
    public static final DoubleProperty<JScrollPane> SCROLL_X = lazyDouble(() -> DoubleProperty.ofInt(
            "scrollX",
            pane -> pane.getHorizontalScrollBar().getValue(),
            (pane, x) -> pane.getHorizontalScrollBar().setValue(x)));

    /** The value of the vertical scroll bar, whether or not that is shown. */
    public static final DoubleProperty<JScrollPane> SCROLL_Y = lazyDouble(() -> DoubleProperty.ofInt(
            "scrollY",
            pane -> pane.getVerticalScrollBar().getValue(),
            (pane, y) -> pane.getVerticalScrollBar().setValue(y)));

    /** The place of a split pane's divider. An overshoot stops at zero, because Swing reads less as a reset. */
    public static final DoubleProperty<JSplitPane> DIVIDER = lazyDouble(() -> DoubleProperty.ofInt(
            "divider", JSplitPane::getDividerLocation, (pane, place) -> pane.setDividerLocation(Math.max(0, place))));

    /** The value of a progress bar. */
    public static final DoubleProperty<JProgressBar> PROGRESS =
            lazyDouble(() -> DoubleProperty.ofInt("progress", JProgressBar::getValue, JProgressBar::setValue));

    /** The opacity of an undecorated window, where the desktop allows it. */
    public static final DoubleProperty<Window> WINDOW_OPACITY = lazyDouble(() -> DoubleProperty.ofFloat(
            "opacity", Window::getOpacity, (window, opacity) -> window.setOpacity(Math.max(0, Math.min(1, opacity)))));

    /** See {@link MotionPanel#setOpacity}. */
    public static final DoubleProperty<MotionPanel> OPACITY = ofPanel("opacity");

    /** See {@link MotionPanel#setTranslateX}. */
    public static final DoubleProperty<MotionPanel> TRANSLATE_X = ofPanel("translateX");

    /** See {@link MotionPanel#setTranslateY}. */
    public static final DoubleProperty<MotionPanel> TRANSLATE_Y = ofPanel("translateY");

    /** See {@link MotionPanel#setScale}. */
    public static final DoubleProperty<MotionPanel> SCALE = ofPanel("scale");

    /** See {@link MotionPanel#setScaleX}. */
    public static final DoubleProperty<MotionPanel> SCALE_X = ofPanel("scaleX");

    /** See {@link MotionPanel#setScaleY}. */
    public static final DoubleProperty<MotionPanel> SCALE_Y = ofPanel("scaleY");

    /** See {@link MotionPanel#setRotation}. */
    public static final DoubleProperty<MotionPanel> ROTATION = ofPanel("rotation");

    /** See {@link MotionPanel#setCornerRadius}. */
    public static final DoubleProperty<MotionPanel> CORNER_RADIUS = ofPanel("cornerRadius");

    private SwingProperties() {}

    // The larger families share one definition each, because a first animation pays for every lambda that is linked.

    private static DoubleProperty<Component> ofComponent(String name) {
        return lazyDouble(() -> switch (name) {
            case "x" -> DoubleProperty.ofInt(name, c -> Slots.of(c).x, (c, x) -> c.setLocation(x, Slots.of(c).y));
            case "y" -> DoubleProperty.ofInt(name, c -> Slots.of(c).y, (c, y) -> c.setLocation(Slots.of(c).x, y));
            case "width" ->
                DoubleProperty.ofInt(name, c -> Slots.of(c).width, (c, width) -> resize(c, width, Slots.of(c).height));
            case "height" ->
                DoubleProperty.ofInt(
                        name, c -> Slots.of(c).height, (c, height) -> resize(c, Slots.of(c).width, height));
            case "preferredWidth" ->
                DoubleProperty.ofInt(
                        name,
                        c -> c.getPreferredSize().width,
                        (c, width) -> prefer(c, width, c.getPreferredSize().height));
            case "preferredHeight" ->
                DoubleProperty.ofInt(
                        name,
                        c -> c.getPreferredSize().height,
                        (c, height) -> prefer(c, c.getPreferredSize().width, height));
            default -> throw new AssertionError(name);
        });
    }

    private static DoubleProperty<MotionPanel> ofPanel(String name) {
        return lazyDouble(() -> switch (name) {
            case "opacity" -> DoubleProperty.of(name, MotionPanel::getOpacity, MotionPanel::setOpacity);
            case "translateX" -> DoubleProperty.of(name, MotionPanel::getTranslateX, MotionPanel::setTranslateX);
            case "translateY" -> DoubleProperty.of(name, MotionPanel::getTranslateY, MotionPanel::setTranslateY);
            case "scale" -> DoubleProperty.of(name, MotionPanel::getScale, MotionPanel::setScale);
            case "scaleX" -> DoubleProperty.of(name, MotionPanel::getScaleX, MotionPanel::setScaleX);
            case "scaleY" -> DoubleProperty.of(name, MotionPanel::getScaleY, MotionPanel::setScaleY);
            case "rotation" -> DoubleProperty.of(name, MotionPanel::getRotation, MotionPanel::setRotation);
            case "cornerRadius" -> DoubleProperty.of(name, MotionPanel::getCornerRadius, MotionPanel::setCornerRadius);
            default -> throw new AssertionError(name);
        });
    }

    private static void resize(Component component, int width, int height) {
        component.setSize(Math.max(0, width), Math.max(0, height));
        component.validate();
    }

    private static void prefer(Component component, int width, int height) {
        component.setPreferredSize(new Dimension(Math.max(0, width), Math.max(0, height)));
        component.revalidate();
    }
}
