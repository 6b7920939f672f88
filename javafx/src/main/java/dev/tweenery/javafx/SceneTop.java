package dev.tweenery.javafx;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.SkinBase;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Puts nodes over all else in a parent, outside its layout. JavaFX has no layer for that. */
final class SceneTop {
    private SceneTop() {}

    /** Whether a parent lets others add to its children. */
    static boolean isOpen(Parent parent) {
        return childrenOf(parent) != null;
    }

    /** Does nothing unless the parent {@linkplain #isOpen is open}. Of two nodes, that with the greater height is on top. */
    static void add(Parent parent, Node node, int height) {
        List<Node> children = childrenOf(parent);
        if (children != null) {
            node.setManaged(false);
            node.setViewOrder(-1e9 - height);
            children.add(node);
        }
    }

    static void remove(Node node) {
        List<Node> children = childrenOf(node.getParent());
        if (children != null) {
            children.remove(node);
        }
    }

    static @Nullable List<Node> childrenOf(@Nullable Parent parent) {
        if (parent instanceof Pane pane) {
            return pane.getChildren();
        }
        if (parent instanceof Group group) {
            return group.getChildren();
        }
        return parent instanceof Control control && control.getSkin() instanceof SkinBase<?> skin
                ? skin.getChildren()
                : null;
    }

    /** Whether a node and all its ancestors are visible, in a window that is showing. */
    static boolean isShowing(Node node) {
        for (Node each = node; each != null; each = each.getParent()) {
            if (!each.isVisible()) {
                return false;
            }
        }
        return node.getScene() != null
                && node.getScene().getWindow() != null
                && node.getScene().getWindow().isShowing();
    }
}
