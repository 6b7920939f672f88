package dev.tweenery.javafx;

import javafx.beans.InvalidationListener;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** An empty region that asks of a layout what a node would, under the node's constraints. */
final class NodeStandIn extends Region {
    private final Node original;
    private final InvalidationListener onConstraints = unused -> copyConstraints();

    NodeStandIn(Node original) {
        this.original = original;
        Bounds bounds = original.getLayoutBounds();
        resizeRelocate(
                original.getLayoutX() + bounds.getMinX(),
                original.getLayoutY() + bounds.getMinY(),
                bounds.getWidth(),
                bounds.getHeight());
        setManaged(original.isManaged());
        setMouseTransparent(true);
        original.getProperties().addListener(onConstraints);
        copyConstraints();
    }

    Node original() {
        return original;
    }

    void release() {
        original.getProperties().removeListener(onConstraints);
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return original.getContentBias();
    }

    @Override
    public double getBaselineOffset() {
        return original.getBaselineOffset();
    }

    @Override
    protected double computeMinWidth(double height) {
        return original.minWidth(height);
    }

    @Override
    protected double computeMinHeight(double width) {
        return original.minHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return original.prefWidth(height);
    }

    @Override
    protected double computePrefHeight(double width) {
        return original.prefHeight(width);
    }

    @Override
    protected double computeMaxWidth(double height) {
        return original.maxWidth(height);
    }

    @Override
    protected double computeMaxHeight(double width) {
        return original.maxHeight(width);
    }

    /** Panes keep their constraints among a child's properties, under names. They are often set after it is added. */
    private void copyConstraints() {
        getProperties().keySet().removeIf(key -> key instanceof String);
        original.getProperties().forEach((key, value) -> {
            if (key instanceof String) {
                getProperties().put(key, value);
            }
        });
        requestLayout();
    }
}
