package dev.tweenery.javafx;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Puts nodes over all else in a parent, outside its layout. JavaFX has no layer for that. */
final class SceneTop {
    private SceneTop() {}

    /** Whether a parent lets others add to its children. */
    static boolean isOpen(Parent parent) {
        return Nodes.childrenOf(parent) != null;
    }

    /** Does nothing unless the parent {@linkplain #isOpen is open}. Of two nodes, that with the greater height is on top. */
    static void add(Parent parent, Node node, int height) {
        List<Node> children = Nodes.childrenOf(parent);
        if (children != null) {
            node.setManaged(false);
            node.setViewOrder(-1e9 - height);
            children.add(node);
        }
    }

    static void remove(Node node) {
        List<Node> children = Nodes.childrenOf(node.getParent());
        if (children != null) {
            children.remove(node);
        }
    }
}
