package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.host.InteractionStates;
import dev.tweenery.motion.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.layout.Region;
import javafx.scene.shape.Shape;
import javafx.stage.Window;

/**
 * Hover, press and focus of a node, each as a number that moves between 0 and 1. Give them colours, or bind them.
 *
 * <p>What happens to a child counts for the node too. A disabled or hidden node reads 0. No event is consumed, and the
 * node's colours stay its style sheet's.
 */
public final class FxInteraction implements Subscription {
    private final List<Subscription> listeners = new ArrayList<>();
    private final Node node;
    private final InteractionStates states;

    private FxInteraction(Node node, Motion motion) {
        this.node = node;
        states = new InteractionStates(() -> FxAnimator.value(node, 0), motion);
    }

    /** Follows a node on a quick spring. */
    public static FxInteraction of(Node node) {
        return of(node, InteractionStates.DEFAULT_MOTION);
    }

    /** Follows a node. */
    public static FxInteraction of(Node node, Motion motion) {
        FxInteraction interaction = new FxInteraction(node, motion);
        interaction.open();
        return interaction;
    }

    /** 1 while the pointer is over the node. */
    public NumberNode hover() {
        return states.hover().node();
    }

    /** 1 while the primary button is held on the node. For a button, the space bar counts too. */
    public NumberNode press() {
        return states.press().node();
    }

    /** 1 while the node has the keyboard focus. */
    public NumberNode focus() {
        return states.focus().node();
    }

    /** A region's topmost background fill or a shape's fill, as in {@code background().hover(color)}. */
    public FxStateColor background() {
        if (node instanceof Shape shape) {
            return color(PaintOverlay.of(node, shape.fillProperty(), StatePaints::paint));
        }
        return color(PaintOverlay.of(node, region("background").backgroundProperty(), StatePaints::background));
    }

    /** The text of a label or a button. */
    public FxStateColor foreground() {
        if (node instanceof Labeled labeled) {
            return color(PaintOverlay.of(node, labeled.textFillProperty(), StatePaints::paint));
        }
        throw refusal("foreground", "a Labeled");
    }

    /** A region's border or a shape's stroke. A region that has none gets a thin outline, which takes no room. */
    public FxStateColor border() {
        if (node instanceof Shape shape) {
            return color(PaintOverlay.of(node, shape.strokeProperty(), StatePaints::paint));
        }
        Region region = region("border");
        return color(PaintOverlay.of(
                node, region.borderProperty(), (own, mix) -> StatePaints.border(own, region.getBackground(), mix)));
    }

    /** Stops listening, and lets the numbers go back to 0 and the colours to the node's own. */
    @Override
    public void close() {
        states.close();
        listeners.forEach(Subscription::close);
        listeners.clear();
    }

    private void open() {
        ObservableValue<Boolean> showing = node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .flatMap(shown -> shown ? visibleToRoot(node) : null)
                .orElse(false);
        follow(showing, now -> states.setAvailable(!node.isDisabled(), now));
        follow(node.disabledProperty(), now -> states.setAvailable(!now, showing.getValue()));
        follow(node.hoverProperty(), states::setOver);
        follow(node.focusWithinProperty(), states::setFocused);
        if (node instanceof ButtonBase button) {
            follow(button.armedProperty(), states::setArmed);
        } else {
            follow(node.pressedProperty(), states::setHeld);
        }
    }

    private static ObservableValue<Boolean> visibleToRoot(Node node) {
        ObservableValue<Boolean> above =
                node.parentProperty().flatMap(FxInteraction::visibleToRoot).orElse(true);
        return node.visibleProperty().flatMap(visible -> visible ? above : null).orElse(false);
    }

    private void follow(ObservableValue<Boolean> fact, Consumer<Boolean> tell) {
        ChangeListener<Boolean> listener = (unused, was, now) -> tell.accept(now);
        fact.addListener(listener);
        listeners.add(() -> fact.removeListener(listener));
        tell.accept(fact.getValue());
    }

    private FxStateColor color(PaintOverlay<?> overlay) {
        return new FxStateColor(node, states, overlay.mix());
    }

    private Region region(String part) {
        if (node instanceof Region region) {
            return region;
        }
        throw refusal(part, "a Region or a Shape");
    }

    private IllegalStateException refusal(String part, String needed) {
        return new IllegalStateException("a " + node.getClass().getName() + " has no " + part + " colour; use " + needed
                + ", or bind hover(), press() or focus() yourself");
    }
}
