package dev.tweenery.javafx;

import dev.tweenery.host.Overlay;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;

/** Scales and moves a node as its overlay says, by one more transform after the application's own. */
final class OverlayTransform {
    private final Node node;
    private final Overlay overlay;
    private final Affine transform = new Affine();
    private final InvalidationListener onInput = unused -> update();

    /** These change between frames too: a child has no size until its first layout, which follows its first look. */
    private final List<Observable> inputs;

    OverlayTransform(Node node, Overlay overlay) {
        this.node = node;
        this.overlay = overlay;
        inputs = List.of(
                node.layoutBoundsProperty(), node.rotateProperty(), node.scaleXProperty(), node.scaleYProperty());
        inputs.forEach(input -> input.addListener(onInput));
    }

    void update() {
        List<Transform> transforms = node.getTransforms();
        if (!transforms.contains(transform)) {
            transforms.add(transform);
        }

        // The distance is in the parent's units, so it is taken back through all that turns or stretches the node.
        Bounds bounds = node.getLayoutBounds();
        double dx = overlay.shiftX(bounds.getWidth());
        double dy = overlay.shiftY(bounds.getHeight());
        double angle = Math.toRadians(node.getRotate()) * node.getRotationAxis().getZ();
        double x = divide(dx * Math.cos(angle) + dy * Math.sin(angle), node.getScaleX());
        double y = divide(dy * Math.cos(angle) - dx * Math.sin(angle), node.getScaleY());
        for (int i = 0; transforms.get(i) != transform; i++) {
            Transform outer = transforms.get(i);
            double determinant = outer.getMxx() * outer.getMyy() - outer.getMxy() * outer.getMyx();
            double innerX = divide(outer.getMyy() * x - outer.getMxy() * y, determinant);
            y = divide(outer.getMxx() * y - outer.getMyx() * x, determinant);
            x = innerX;
        }

        double scaleX = overlay.scaleX();
        double scaleY = overlay.scaleY();
        transform.setToTransform(
                scaleX, 0, x + bounds.getCenterX() * (1 - scaleX), 0, scaleY, y + bounds.getCenterY() * (1 - scaleY));
    }

    void remove() {
        inputs.forEach(input -> input.removeListener(onInput));
        node.getTransforms().remove(transform);
    }

    private static double divide(double distance, double scale) {
        return scale == 0 ? 0 : distance / scale;
    }
}
