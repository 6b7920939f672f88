package dev.tweenery.javafx;

import javafx.scene.Node;
import javafx.scene.transform.Affine;

/** A transform of a transition's own, which leaves a node's translation and scale to the application. */
final class Shift {
    private final Node node;
    private final Affine transform = new Affine();

    Shift(Node node, boolean outermost) {
        this.node = node;
        node.getTransforms().add(outermost ? 0 : node.getTransforms().size(), transform);
    }

    /** Scales about a point of the node, and then moves by a distance in its parent. */
    void set(double dx, double dy, double scaleX, double scaleY, double pivotX, double pivotY) {
        // The node's own rotation and scale are applied after this, and must not turn or stretch the distance.
        double angle = Math.toRadians(node.getRotate()) * node.getRotationAxis().getZ();
        double x = divide(dx * Math.cos(angle) + dy * Math.sin(angle), node.getScaleX());
        double y = divide(dy * Math.cos(angle) - dx * Math.sin(angle), node.getScaleY());
        transform.setToTransform(scaleX, 0, x + pivotX * (1 - scaleX), 0, scaleY, y + pivotY * (1 - scaleY));
    }

    void remove() {
        node.getTransforms().removeIf(other -> other == transform);
    }

    private static double divide(double distance, double scale) {
        return scale == 0 ? 0 : distance / scale;
    }
}
