package dev.tweenery.javafx;

import dev.tweenery.host.Overlay;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Placement;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Applies a node's one {@link Overlay}, without writing its opacity, translation or scale. It lives in its properties. */
final class NodeOverlay {
    private final Node node;
    private final Overlay overlay = new Overlay();
    private @Nullable OverlayTransform transform;
    private @Nullable OpacityMask mask;
    private @Nullable NodeCollapse collapse;
    private @Nullable Leaving leaving;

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

    static boolean isLeaving(Node node) {
        return node.hasProperties()
                && node.getProperties().get(NodeOverlay.class) instanceof NodeOverlay found
                && found.overlay.isLeaving();
    }

    void present(Look look, boolean isLeaving) {
        overlay.present(look, isLeaving);
        apply();
    }

    void withdraw(@Nullable Look look) {
        if (overlay.isCollapsed() && node.getParent() instanceof Pane pane) {
            FxLayoutTransition.of(pane).ifPresent(transition -> transition.drop(node));
        }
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
        applyMask();
        if (overlay.isLeaving() && leaving == null) {
            leaving = new Leaving(node);
            leaving.begin();
        } else if (!overlay.isLeaving() && leaving != null) {
            leaving.end();
            leaving = null;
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

    private void applyMask() {
        boolean collapsing = overlay.widthShare() < 1 || overlay.heightShare() < 1;
        if (!collapsing && collapse != null) {
            collapse.remove();
            collapse = null;
        }
        if (collapsing || overlay.opacity() < 1) {
            if (mask == null) {
                mask = new OpacityMask(node);
            }
            mask.set(overlay.opacity());
            if (collapsing) {
                collapse = collapse == null ? new NodeCollapse(node, overlay, mask) : collapse;
                collapse.update();
            }
        } else if (mask != null) {
            mask.remove();
            mask = null;
        }
    }
}
