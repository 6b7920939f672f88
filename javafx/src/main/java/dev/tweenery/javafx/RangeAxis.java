package dev.tweenery.javafx;

import java.util.function.DoubleSupplier;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ScrollEvent;

/** An axis whose place is a value between two limits: a scroll pane's, or that across a list's cells. */
final class RangeAxis extends ScrollAxis {
    private record Range(DoubleProperty value, DoubleSupplier min, DoubleSupplier max, DoubleSupplier pixels) {}

    private final boolean vertical;
    private final Range range;
    private final Runnable stopOthers;
    private double written;

    private RangeAxis(Node node, boolean vertical, Range range, Runnable stopOthers) {
        super(node, vertical);
        this.vertical = vertical;
        this.range = range;
        this.stopOthers = stopOthers;
    }

    static RangeAxis of(ScrollPane pane, boolean vertical) {
        DoubleSupplier pixels = () -> {
            if (pane.getContent() == null) {
                return 0;
            }
            Bounds content = pane.getContent().getLayoutBounds();
            Bounds view = pane.getViewportBounds();
            return vertical ? content.getHeight() - view.getHeight() : content.getWidth() - view.getWidth();
        };
        Range range = vertical
                ? new Range(pane.vvalueProperty(), pane::getVmin, pane::getVmax, pixels)
                : new Range(pane.hvalueProperty(), pane::getHmin, pane::getHmax, pixels);
        return new RangeAxis(
                pane,
                vertical,
                range,
                () -> FxAnimator.of(pane).cancel(pane, vertical ? FxProperties.VVALUE : FxProperties.HVALUE));
    }

    static RangeAxis across(VirtualFlow<?> flow, boolean vertical) {
        for (Node child : flow.getChildrenUnmodifiable()) {
            if (child instanceof ScrollBar bar && (bar.getOrientation() == Orientation.VERTICAL) == vertical) {
                DoubleSupplier pixels = () -> bar.isVisible() ? bar.getMax() - bar.getMin() : 0;
                return new RangeAxis(
                        flow, vertical, new Range(bar.valueProperty(), bar::getMin, bar::getMax, pixels), () -> {});
            }
        }
        throw new IllegalStateException(flow + " has no scroll bar across its cells");
    }

    @Override
    double distance(ScrollEvent event) {
        return -(vertical ? event.getDeltaY() : event.getDeltaX());
    }

    @Override
    double room(double sign) {
        double at = range.value.get();
        double left = sign < 0 ? at - range.min.getAsDouble() : range.max.getAsDouble() - at;
        return isFree() ? left / perPixel() : 0;
    }

    @Override
    void move(double pixels) {
        if (isFree()) {
            // Rounding must not leave a sliver of room, which would keep the next gesture from the pane outside.
            double end = pixels < 0 ? range.min.getAsDouble() : range.max.getAsDouble();
            boolean arrives = pixels != 0 && room(pixels) - Math.abs(pixels) < 1e-6;
            range.value.set(arrives ? end : range.value.get() + pixels * perPixel());
        }
        written = range.value.get();
    }

    @Override
    void claim() {
        stopOthers.run();
        written = range.value.get();
    }

    @Override
    boolean hasStrayed() {
        return range.value.get() != written;
    }

    private boolean isFree() {
        return range.pixels.getAsDouble() > 0 && perPixel() > 0 && !range.value.isBound();
    }

    private double perPixel() {
        return (range.max.getAsDouble() - range.min.getAsDouble()) / range.pixels.getAsDouble();
    }
}
