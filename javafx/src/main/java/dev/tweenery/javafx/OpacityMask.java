package dev.tweenery.javafx;

import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import org.jspecify.annotations.Nullable;

/**
 * Fades a node through a translucent clip, which cuts nothing off unless the node is collapsing. A node that has a clip keeps it, and that is clipped in
 * turn.
 *
 * <p>Writing the opacity instead cannot be made right: it may be bound, a write outranks the theme, and CSS remembers the
 * value that it finds when a rule begins to apply, and puts that back when the rule ends.
 */
final class OpacityMask {
    /** Beyond any node, and within what a float counts exactly. */
    static final double REACH = 1 << 20;

    private final Node node;

    /** The software renderer overflows on a {@code Rectangle} of this size, and draws nothing. */
    private final Polygon mask = new Polygon(-REACH, -REACH, REACH, -REACH, REACH, REACH, -REACH, REACH);

    private final InvalidationListener onClip = unused -> attach();
    private final InvalidationListener onOpacity = unused -> cache(isTranslucent());
    private @Nullable Node clipped;
    private boolean cached;

    OpacityMask(Node node) {
        this.node = node;
        node.clipProperty().addListener(onClip);
        node.opacityProperty().addListener(onOpacity);
    }

    void set(double opacity) {
        mask.setOpacity(opacity);
        attach();
        cache(isTranslucent());
    }

    /** Cuts off what lies to the right of one edge and below another. */
    void cut(double right, double bottom) {
        mask.getPoints().setAll(-REACH, -REACH, right, -REACH, right, bottom, -REACH, bottom);
    }

    void remove() {
        node.clipProperty().removeListener(onClip);
        node.opacityProperty().removeListener(onOpacity);
        cache(false);
        detach();
        mask.setOpacity(1); // The application may have kept it as the clip to go back to.
    }

    private boolean isTranslucent() {
        Node around = node;
        while (around != null && around.getOpacity() >= 1) {
            around = around.getParent();
        }
        return around != null;
    }

    /** JavaFX applies an opacity to both a node and its clip, and so twice, unless it draws the two from a cache. */
    private void cache(boolean wanted) {
        if (wanted != cached && !node.cacheProperty().isBound()) {
            cached = wanted && !node.isCache();
            node.setCache(wanted);
        }
    }

    private void attach() {
        Node last = node;
        while (last.getClip() != null && last.getClip() != mask) {
            last = last.getClip();
        }
        if (last.getClip() == null && !last.clipProperty().isBound()) {
            detach();
            clipped = last;
            last.setClip(mask);
        }
    }

    private void detach() {
        if (clipped != null && clipped.getClip() == mask) {
            clipped.setClip(null);
        }
        clipped = null;
    }
}
