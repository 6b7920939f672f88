package dev.tweenery.javafx;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Passes a scene's focus on from the nodes that are leaving, for as long as there are any. */
final class FocusGuard {
    private final Scene scene;
    private final ChangeListener<@Nullable Node> onFocus = (property, was, is) -> passOnSoon(was);
    private int holders;
    private boolean due;

    private FocusGuard(Scene scene) {
        this.scene = scene;
    }

    static FocusGuard hold(Scene scene) {
        FocusGuard guard =
                scene.getProperties().get(FocusGuard.class) instanceof FocusGuard known ? known : new FocusGuard(scene);
        if (guard.holders++ == 0) {
            scene.getProperties().put(FocusGuard.class, guard);
            scene.focusOwnerProperty().addListener(guard.onFocus);
        }
        guard.passOnSoon(null);
        return guard;
    }

    void release() {
        if (--holders == 0) {
            scene.getProperties().remove(FocusGuard.class);
            scene.focusOwnerProperty().removeListener(onFocus);
        }
    }

    /** Later, so that many exits cost one search, and so that a request in progress is not undone half-way. */
    private void passOnSoon(@Nullable Node from) {
        if (!due && leavingAround(scene.getFocusOwner()) != null) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                passOn(from);
            });
        }
    }

    /** Focus that came from a neighbour goes on in that direction. Otherwise it stays among the siblings if it can. */
    private void passOn(@Nullable Node from) {
        Node leaving = leavingAround(scene.getFocusOwner());
        if (leaving == null) {
            return;
        }
        List<Node> stops = new ArrayList<>();
        collect(scene.getRoot(), leaving, stops);
        int at = stops.indexOf(leaving);
        if (at < 0 || stops.size() == 1) {
            scene.getRoot().requestFocus();
            return;
        }
        Node next = stops.get((at + 1) % stops.size());
        Node previous = stops.get((at + stops.size() - 1) % stops.size());
        Parent siblings = leaving.getParent();
        boolean lastSibling = at > 0
                && Nodes.isWithin(previous, siblings)
                && (at == stops.size() - 1 || !Nodes.isWithin(next, siblings));
        (from == next || (from != previous && lastSibling) ? previous : next).requestFocus();
    }

    /** JavaFX has no public way to traverse, so this lists the stops in its usual order, and one leaving node among them. */
    private static void collect(Node node, Node leaving, List<Node> stops) {
        if (node == leaving) {
            stops.add(node);
        } else if (node.isVisible() && !node.isDisabled() && !NodeOverlay.isLeaving(node)) {
            if (node.isFocusTraversable()) {
                stops.add(node);
            }
            if (node instanceof Parent parent) {
                parent.getChildrenUnmodifiable().forEach(child -> collect(child, leaving, stops));
            }
        }
    }

    private static @Nullable Node leavingAround(@Nullable Node node) {
        Node found = null;
        for (Node part = node; part != null; part = part.getParent()) {
            found = NodeOverlay.isLeaving(part) ? part : found;
        }
        return found;
    }
}
