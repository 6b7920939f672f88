package dev.tweenery.vector.javafx;

import dev.tweenery.shape.Drawing;
import java.util.function.Function;
import javafx.geometry.NodeOrientation;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/** Shows a drawing inside its padding, as large as fits and at the screen's density. It prefers the drawing's size. */
public sealed class DrawingNode extends Region permits LottieNode {
    private final Pixels pixels;

    /** Creates a node that follows the drawing as it changes. */
    public DrawingNode(Drawing drawing) {
        this((DrawingNode node) -> drawing);
    }

    /** For a drawing that needs its node. */
    DrawingNode(Function<DrawingNode, Drawing> drawing) {
        pixels = new Pixels(drawing.apply(this));
        getChildren().add(pixels);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        // As an ImageView does, so that pictures are not mirrored.
        setNodeOrientation(NodeOrientation.LEFT_TO_RIGHT);
    }

    /** What it shows. */
    public Drawing drawing() {
        return pixels.drawing();
    }

    @Override
    protected double computePrefWidth(double height) {
        return snappedLeftInset() + drawing().size().width() + snappedRightInset();
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset() + drawing().size().height() + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        pixels.resizeRelocate(
                snappedLeftInset(),
                snappedTopInset(),
                Math.max(0, getWidth() - snappedLeftInset() - snappedRightInset()),
                Math.max(0, getHeight() - snappedTopInset() - snappedBottomInset()));
    }
}
