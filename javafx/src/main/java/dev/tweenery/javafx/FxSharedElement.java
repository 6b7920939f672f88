package dev.tweenery.javafx;

import dev.tweenery.geometry.Rect;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.MovingRect;
import dev.tweenery.transition.Placement;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.Property;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Moves a node from one parent to another, flying it over the scene from its old bounds to its new ones. On the way it is
 * live, keeps the focus, and is styled as it will be when it lands.
 *
 * <p>Until then, an empty stand-in with the node's constraints holds its place, and it follows that wherever it goes.
 * Another move takes over in mid-flight. The node is there at once unless both ends are showing in one scene, whose root is
 * a pane, a group or a control.
 */
public final class FxSharedElement {
    private final Node node;
    private final NodeStandIn destination;

    /** Puts a node, or nothing, in the stand-in's place, if that still has one. */
    private final BiConsumer<Node, @Nullable Node> replace;

    private final LayoutTransition<Node> flight;
    private final Runnable afterLayout = this::aim;
    private @Nullable Scene scene;
    private @Nullable FlightLayer layer;
    private @Nullable Dimension2D preferredSize;

    private FxSharedElement(Node node, Motion motion, BiConsumer<Node, @Nullable Node> replace) {
        FxEngine.get();
        this.node = Objects.requireNonNull(node, "node");
        this.replace = replace;
        flight = new LayoutTransition<>(
                initial ->
                        FxAnimator.of(Objects.requireNonNull(scene).getWindow()).value(initial),
                motion,
                (flyer, place) -> show(place));
        destination = new NodeStandIn(node);
    }

    /** Moves a node to the end of a pane's children. */
    public static void move(Node node, Pane to, Motion motion) {
        move(node, to, othersIn(to, node), motion);
    }

    /** Moves a node to an index among a pane's other children. */
    public static void move(Node node, Pane to, int index, Motion motion) {
        int others = othersIn(to, node);
        if (index < 0 || index > others) {
            throw new IllegalArgumentException("index must be from 0 to " + others + ", but was " + index);
        }
        refuseInside(node, to);
        new FxSharedElement(node, motion, FxSharedElement::replaceChild)
                .start(destination -> to.getChildren().add(index, destination));
    }

    /** Makes a node the value of a property, such as a border pane's centre or the content of a tab or a scroll pane. */
    public static void move(Node node, Property<Node> to, Motion motion) {
        if (to.isBound()) {
            throw new IllegalArgumentException(
                    to.getName() + " is bound, so it cannot be given a node; unbind it first");
        }
        if (to.getBean() instanceof Node owner) {
            refuseInside(node, owner);
        }
        new FxSharedElement(node, motion, (destination, with) -> {
                    if (to.getValue() == destination) {
                        to.setValue(with);
                    }
                })
                .start(to::setValue);
    }

    /** Lands a node if it is flying to a pane, or if it stands in for one that is. Returns the node that is meant. */
    static Node landIn(Pane pane, Node child) {
        Node node = child instanceof NodeStandIn place ? place.original() : child;
        FxSharedElement flying = flightOf(node);
        if (flying == null || !flying.isFlying() || flying.destination.getParent() != pane) {
            return child;
        }
        flying.land();
        return node;
    }

    private static int othersIn(Pane pane, Node node) {
        FxSharedElement earlier = flightOf(node);
        Node placed = earlier == null ? node : earlier.destination;
        return pane.getChildren().size() - (placed.getParent() == pane ? 1 : 0);
    }

    private static @Nullable FxSharedElement flightOf(Node node) {
        return (FxSharedElement) node.getProperties().get(FxSharedElement.class);
    }

    private static void refuseInside(Node node, Node destination) {
        if (Nodes.isWithin(destination, node)) {
            throw new IllegalArgumentException("a node cannot be moved into itself");
        }
    }

    private static void replaceChild(Node destination, @Nullable Node with) {
        List<Node> children = Nodes.childrenOf(destination.getParent());
        if (children != null && with != null) {
            children.set(children.indexOf(destination), with);
        } else if (children != null) {
            children.remove(destination);
        }
    }

    private void start(Consumer<Node> put) {
        Scene from = node.getScene();
        Node focused = focused();
        Bounds bounds = FlightLayer.placeOf(node);
        MovingRect start =
                MovingRect.still(new Rect(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY()));
        boolean seen = Nodes.isShowing(node);
        FxSharedElement earlier = flightOf(node);
        if (earlier != null) {
            start = earlier.isFlying() ? earlier.flight.drawn(node).orElse(start) : start;
            earlier.end(null);
        }
        Nodes.detach(node);
        put.accept(destination);
        if (seen && canFlyIn(from)) {
            scene = from;
            Parent root = from.getRoot();
            layer = new FlightLayer(node, root, destination);
            node.getProperties().put(FxSharedElement.class, this);
            from.addPostLayoutPulseListener(afterLayout);
            root.applyCss();
            destination.requestLayout();
            root.layout();
            flight.moveFrom(node, start);
            aim();
        } else {
            end(node);
        }
        if (focused != null) {
            focused.requestFocus();
        }
    }

    private boolean canFlyIn(Scene from) {
        return destination.getScene() == from
                && destination.getParent() != null
                && Nodes.isShowing(destination)
                && SceneTop.isOpen(from.getRoot());
    }

    private boolean isFlying() {
        return layer != null && layer.holdsNode();
    }

    private void aim() {
        if (layer == null || scene == null) {
            return;
        }
        if (!layer.holdsNode()) {
            end(null); // The application has taken it.
        } else if (!layer.isInScene() || !canFlyIn(scene)) {
            land();
        } else {
            Dimension2D preferred = new Dimension2D(node.prefWidth(-1), node.prefHeight(-1));
            if (!preferred.equals(preferredSize)) {
                preferredSize = preferred;
                destination.requestLayout();
            }
            Bounds place = FlightLayer.placeOf(destination);
            flight.place(node, place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
        }
    }

    private void show(Placement place) {
        if (layer == null || !layer.holdsNode()) {
            end(null);
        } else {
            layer.show(place.x(), place.y(), place.width(), place.height());
            if (!place.isMoving()) {
                land();
            }
        }
    }

    private void land() {
        Node focused = focused();
        end(node);
        if (focused != null) {
            focused.requestFocus();
        }
    }

    private void end(@Nullable Node inPlace) {
        flight.remove(node);
        node.getProperties().remove(FxSharedElement.class, this);
        destination.release();
        if (scene != null) {
            scene.removePostLayoutPulseListener(afterLayout);
        }
        if (layer != null) {
            layer.remove();
            layer = null;
        }
        replace.accept(destination, inPlace);
    }

    /** JavaFX takes the focus from a node that leaves its scene, however briefly. */
    private @Nullable Node focused() {
        Node owner = node.getScene() == null ? null : node.getScene().getFocusOwner();
        return Nodes.isWithin(owner, node) ? owner : null;
    }
}
