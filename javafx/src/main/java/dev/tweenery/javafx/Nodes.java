package dev.tweenery.javafx;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SkinBase;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** What the scene graph has no methods of its own for. */
final class Nodes {
    private Nodes() {}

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

    /** Whether a node is another, or lies inside it. */
    static boolean isWithin(@Nullable Node inner, @Nullable Node outer) {
        return inner != null && (inner == outer || isWithin(inner.getParent(), outer));
    }

    /** Null if the parent lets nobody else change its children. */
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

    /** Takes a node from where it is. A control goes on laying out a node that has only been taken from its skin. */
    static void detach(Node node) {
        for (Parent above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof SplitPane split) {
                split.getItems().remove(node);
            } else if (above instanceof ToolBar bar) {
                bar.getItems().remove(node);
            }
            slotsOf(above)
                    .filter(slot -> Objects.equals(slot.get(), node) && !slot.isBound())
                    .forEach(slot -> slot.set(null));
        }
        List<Node> siblings = childrenOf(node.getParent());
        if (siblings != null) {
            siblings.remove(node);
        }
    }

    private static Stream<ObjectProperty<Node>> slotsOf(Parent parent) {
        if (parent instanceof ScrollPane scroll) {
            return Stream.of(scroll.contentProperty());
        }
        if (parent instanceof TabPane tabs) {
            return tabs.getTabs().stream().map(Tab::contentProperty);
        }
        if (parent instanceof TitledPane titled) {
            return Stream.of(titled.contentProperty(), titled.graphicProperty());
        }
        return parent instanceof Labeled labeled ? Stream.of(labeled.graphicProperty()) : Stream.empty();
    }
}
