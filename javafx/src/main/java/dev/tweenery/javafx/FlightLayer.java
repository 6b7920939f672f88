package dev.tweenery.javafx;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.transform.Scale;

/** Carries a node over a scene's root, inside copies of the ancestors that it will have when it lands. */
final class FlightLayer {
    private final Node node;
    private final Parent root;
    private final Node destination;

    /** The innermost first. */
    private final List<AncestorCopy> copies = new ArrayList<>();

    private final Scale scale = new Scale();

    FlightLayer(Node node, Parent root, Node destination) {
        this.node = node;
        this.root = root;
        this.destination = destination;
        Parent ancestor = destination.getParent();
        do {
            AncestorCopy copy = new AncestorCopy(ancestor);
            if (!copies.isEmpty()) {
                copy.getChildren().add(outermost());
            }
            copies.add(copy);
            ancestor = ancestor.getParent();
        } while (ancestor != null && ancestor != root);
        outermost().getTransforms().add(scale);
        copies.get(0).setNodeOrientation(destination.getEffectiveNodeOrientation());
        copies.get(0).disableProperty().bind(destination.disabledProperty());
        SceneTop.add(root, outermost(), 0);
        copies.get(0).getChildren().add(node);
    }

    /** Where a node's layout has put it, whatever its own transforms, in the coordinates of its scene's root. */
    static Bounds placeOf(Node node) {
        Bounds own = node.getLayoutBounds();
        Bounds place = new BoundingBox(
                node.getLayoutX() + own.getMinX(), node.getLayoutY() + own.getMinY(), own.getWidth(), own.getHeight());
        for (Parent above = node.getParent(); above != null && above.getParent() != null; above = above.getParent()) {
            place = above.localToParent(place);
        }
        return place;
    }

    /** Lets what is now brought to the front of a parent cover the nodes that are flying there. */
    static void lowerIn(Parent parent) {
        for (Node child : parent.getChildrenUnmodifiable()) {
            if (child instanceof AncestorCopy) {
                child.setViewOrder(0);
            }
        }
    }

    boolean holdsNode() {
        return node.getParent() == copies.get(0);
    }

    boolean isInScene() {
        return outermost().getParent() == root;
    }

    /** The layer moves, and not the node, whose position may be bound or be the one that it is to have on landing. */
    void show(double exactX, double exactY, double exactWidth, double exactHeight) {
        // An edge between pixels leaves a trail, as JavaFX repaints less than it drew there.
        AncestorCopy outermost = outermost();
        double x = outermost.snapPositionX(exactX);
        double y = outermost.snapPositionY(exactY);
        double width = outermost.snapSpaceX(exactWidth);
        double height = outermost.snapSpaceY(exactHeight);
        Bounds goal = placeOf(destination);
        Bounds size = destination.getLayoutBounds();
        node.resize(
                width / ratio(goal.getWidth(), size.getWidth()), height / ratio(goal.getHeight(), size.getHeight()));
        scale.setX(ratio(width, node.getLayoutBounds().getWidth()));
        scale.setY(ratio(height, node.getLayoutBounds().getHeight()));
        Bounds now = placeOf(node);
        outermost.setLayoutX(outermost.getLayoutX() + x - now.getMinX());
        outermost.setLayoutY(outermost.getLayoutY() + y - now.getMinY());
    }

    void remove() {
        copies.get(0).getChildren().clear();
        copies.get(0).disableProperty().unbind();
        SceneTop.remove(outermost());
        copies.forEach(AncestorCopy::release);
    }

    private AncestorCopy outermost() {
        return copies.get(copies.size() - 1);
    }

    private static double ratio(double shown, double own) {
        return shown > 0 && own > 0 ? shown / own : 1;
    }
}
