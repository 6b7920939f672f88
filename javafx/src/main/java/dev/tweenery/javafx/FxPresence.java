package dev.tweenery.javafx;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.value.ChangeListener;
import javafx.collections.ListChangeListener;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lets a pane's children enter and leave. One that leaves stays, transparent to the mouse, until its exit has played,
 * and can come back half-way. Effects are laid over a child's own translation, scale and opacity.
 */
public final class FxPresence {
    private final Pane pane;
    private final Presence<Node> presence;
    private final Map<Node, Overlay> overlays = new HashMap<>();
    private final Set<Node> silenced = new HashSet<>();

    /** Creates a presence for a pane. Its present children can leave through it too. */
    public FxPresence(Pane pane) {
        this.pane = pane;
        presence = new Presence<>(FxAnimator.ownedBy(pane)::value, new Children());
        pane.getChildren().addListener((ListChangeListener<Node>) this::forgetRemoved);
    }

    /** Adds a child at the end, unless you have put it in the pane already, and plays its entrance. One that is leaving turns back. */
    public void enter(Node child, Effect from, Motion motion) {
        Writables.unbound(child.opacityProperty());
        presence.enter(child, from, motion);
        updateMouse(child);
    }

    /** Plays a child's exit, and then removes it. */
    public void exit(Node child, Effect to, Motion motion) {
        if (child.getParent() == pane) {
            Writables.unbound(child.opacityProperty());
            presence.adopt(child);
            presence.exit(child, to, motion);
            updateMouse(child);
        }
    }

    /** Makes one child the only one: it enters while all the others exit. */
    public void switchTo(Node child, Effect from, Effect othersTo, Motion motion) {
        enter(child, from, motion);
        for (Node other : List.copyOf(pane.getChildren())) {
            if (other != child) {
                exit(other, othersTo, motion);
            }
        }
    }

    /** Whether a child is playing its exit. */
    public boolean isLeaving(Node child) {
        return presence.isLeaving(child);
    }

    private void forgetRemoved(ListChangeListener.Change<? extends Node> change) {
        while (change.next()) {
            for (Node child : change.getRemoved()) {
                if (!pane.getChildren().contains(child)) {
                    presence.remove(child);
                }
            }
        }
    }

    private void updateMouse(Node child) {
        if (!presence.isLeaving(child)) {
            if (silenced.remove(child)) {
                child.setMouseTransparent(false);
            }
        } else if (!child.isMouseTransparent()
                && !child.mouseTransparentProperty().isBound()) {
            silenced.add(child);
            child.setMouseTransparent(true);
        }
    }

    private final class Children implements Presence.Host<Node> {
        @Override
        public void add(Node child) {
            if (child.getParent() != pane) {
                pane.getChildren().add(child);
            }
        }

        @Override
        public void show(Node child, Look look) {
            if (look.opacity() == 1
                    && look.scale() == 1
                    && look.presence() == 1
                    && look.translateX(1) == 0
                    && look.translateY(1) == 0) {
                uncover(child);
            } else {
                overlays.computeIfAbsent(child, node -> new Overlay(node, look)).show();
            }
        }

        @Override
        public void remove(Node child) {
            uncover(child);
            updateMouse(child);
            pane.getChildren().remove(child);
        }

        private void uncover(Node child) {
            Overlay overlay = overlays.remove(child);
            if (overlay != null) {
                overlay.undo();
            }
        }
    }

    private static final class Overlay {
        private final Node node;
        private final Look look;
        private final Shift shift;

        /** A child has no size until its first layout, which comes after its first look. */
        private final ChangeListener<Bounds> onResize = (bounds, was, is) -> show();

        private double ownOpacity;
        private double written = Double.NaN;

        Overlay(Node node, Look look) {
            this.node = node;
            this.look = look;
            shift = new Shift(node, false);
            node.layoutBoundsProperty().addListener(onResize);
        }

        void show() {
            Bounds bounds = node.getLayoutBounds();
            shift.set(
                    look.translateX(bounds.getWidth()),
                    look.translateY(bounds.getHeight()),
                    look.scale(),
                    look.scale(),
                    bounds.getCenterX(),
                    bounds.getCenterY());
            fade(look.opacity());
        }

        void undo() {
            node.layoutBoundsProperty().removeListener(onResize);
            shift.remove();
            fade(1);
        }

        private void fade(double share) {
            if (node.getOpacity() != written) {
                ownOpacity = node.getOpacity();
            }
            written = ownOpacity * share;
            node.setOpacity(written);
        }
    }
}
