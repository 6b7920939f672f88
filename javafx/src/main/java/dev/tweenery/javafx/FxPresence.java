package dev.tweenery.javafx;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lets a pane's children enter and leave. One that leaves stays until its exit has played, takes no keys, focus or
 * clicks, and can come back half-way. Effects are laid over a child's own translation, scale and opacity.
 */
public final class FxPresence {
    private final Pane pane;
    private final Presence<Node> presence;
    private final Map<Node, Look> looks = new HashMap<>();

    /** Creates a presence for a pane. Its present children can leave through it too. */
    public FxPresence(Pane pane) {
        this.pane = pane;
        presence = new Presence<>(initial -> FxAnimator.value(pane, initial), new Children());
        pane.getChildren().addListener((ListChangeListener<Node>) this::forgetRemoved);
    }

    /** Adds a child at the end, unless you have put it in the pane already, and plays its entrance. One that is leaving turns back. */
    public void enter(Node child, Effect from, Motion motion) {
        presence.enter(FxSharedElement.landIn(pane, child), from, motion);
    }

    /** Plays a child's exit, and then removes it. One that nobody can see is removed at once. */
    public void exit(Node child, Effect to, Motion motion) {
        Node landed = FxSharedElement.landIn(pane, child);
        if (landed.getParent() == pane) {
            presence.adopt(landed);
            presence.exit(landed, to, motion);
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

    /** Whether any presence is about to remove a node. One that is only collapsing stays a child. */
    static boolean isExiting(Node node) {
        return node.hasProperties()
                && node.getProperties().get(FxPresence.class) instanceof FxPresence owner
                && owner.isLeaving(node);
    }

    private void forgetRemoved(ListChangeListener.Change<? extends Node> change) {
        while (change.next()) {
            for (Node child : change.getRemoved()) {
                if (child.getParent() != pane) {
                    presence.remove(child);
                }
            }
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
            looks.put(child, look);
            child.getProperties().put(FxPresence.class, FxPresence.this);
            NodeOverlay.of(child).present(look, presence.isLeaving(child));
        }

        @Override
        public boolean isSeen(Node child) {
            return child.isVisible() && NodeTracker.of(pane).animator().scope().isSeen();
        }

        @Override
        public void remove(Node child) {
            child.getProperties().remove(FxPresence.class, FxPresence.this);
            NodeOverlay.of(child).withdraw(looks.remove(child));
            if (child.getParent() == pane) {
                pane.getChildren().remove(child);
            }
        }
    }
}
