package dev.tweenery.javafx;

import dev.tweenery.host.Overlay;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Placement;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Applies a node's one {@link Overlay}, without writing its opacity, translation or scale. It lives in its properties. */
final class NodeOverlay {
    private final Node node;
    private final Overlay overlay = new Overlay();
    private @Nullable OverlayTransform transform;
    private @Nullable OpacityMask mask;
    private boolean silenced;

    private NodeOverlay(Node node) {
        this.node = node;
    }

    static NodeOverlay of(Node node) {
        NodeOverlay found = (NodeOverlay) node.getProperties().get(NodeOverlay.class);
        if (found == null) {
            found = new NodeOverlay(node);
            node.getProperties().put(NodeOverlay.class, found);
        }
        return found;
    }

    void present(Look look, boolean leaving) {
        overlay.present(look, leaving);
        apply();
    }

    void withdraw(@Nullable Look look) {
        overlay.withdraw(look);
        apply();
    }

    void displace(double dx, double dy) {
        overlay.displace(dx, dy);
        apply();
    }

    void glide(@Nullable Placement placement) {
        overlay.glide(placement);
        apply();
    }

    private void apply() {
        applyTransform();
        applyOpacity();
        if (overlay.isLeaving() != silenced && !node.mouseTransparentProperty().isBound()) {
            silenced = overlay.isLeaving() && !node.isMouseTransparent();
            node.setMouseTransparent(overlay.isLeaving());
        }
    }

    private void applyTransform() {
        if (!overlay.isNeutral()) {
            if (transform == null) {
                transform = new OverlayTransform(node, overlay);
            }
            transform.update();
        } else if (transform != null) {
            transform.remove();
            transform = null;
        }
    }

    private void applyOpacity() {
        if (overlay.opacity() < 1) {
            if (mask == null) {
                mask = new OpacityMask(node);
            }
            mask.set(overlay.opacity());
        } else if (mask != null) {
            mask.remove();
            mask = null;
        }
    }
}
