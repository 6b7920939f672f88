package dev.tweenery.swing;

import dev.tweenery.geometry.Rect;
import dev.tweenery.transition.MovingRect;
import dev.tweenery.transition.Placement;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/** The place that a component has been given, which for a {@link MotionPanel} is not always its bounds. */
final class Slots {
    private Slots() {}

    static Rectangle of(Component component) {
        return component instanceof MotionPanel panel ? panel.getLayoutBounds() : component.getBounds();
    }

    /** Position and size are rounded apart, so that a component which only moves is never resized. */
    static void put(Component component, Placement place) {
        component.setBounds(
                SwingConverters.round(place.x()),
                SwingConverters.round(place.y()),
                SwingConverters.round(place.width()),
                SwingConverters.round(place.height()));
    }

    static double area(Rectangle2D bounds) {
        return bounds.getWidth() * bounds.getHeight();
    }

    static MovingRect still(Rectangle bounds) {
        return MovingRect.still(new Rect(bounds.x, bounds.y, bounds.getMaxX(), bounds.getMaxY()));
    }
}
