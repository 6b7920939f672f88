package dev.tweenery.javafx;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToolBar;

/** Takes a node from where it is. A control goes on laying out a node that has only been taken from its skin. */
final class NodeSlots {
    private NodeSlots() {}

    static void vacate(Node node) {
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
        List<Node> siblings = SceneTop.childrenOf(node.getParent());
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
