package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.Placement;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Makes a pane's managed children glide to wherever its layout puts them. The layout itself is untouched, and they take
 * the mouse where they are drawn. Installing one replaces any that the pane has.
 */
public final class FxLayoutTransition implements Subscription {
    private final Pane pane;
    private final boolean scales;
    private final LayoutTransition<Node> transition;
    private final Set<Node> placed = new HashSet<>();
    private final Runnable afterLayout = this::place;
    private final ChangeListener<@Nullable Scene> onScene = (property, was, is) -> follow(was, is);

    private FxLayoutTransition(Pane pane, Motion motion, boolean scales) {
        FxEngine.get();
        this.pane = pane;
        this.scales = scales;
        transition = new LayoutTransition<>(initial -> FxAnimator.value(pane, initial), motion, this::show);
        if (pane.getProperties().put(FxLayoutTransition.class, this) instanceof FxLayoutTransition old) {
            old.close();
        }
        pane.sceneProperty().addListener(onScene);
        follow(null, pane.getScene());
        if (pane.getScene() != null && !pane.isNeedsLayout()) {
            place();
        }
    }

    /** Animates a pane's layout on a smooth spring. */
    public static FxLayoutTransition install(Pane pane) {
        return install(pane, Motion.spring(Duration.ofMillis(350), 0));
    }

    /** Children glide to their places, and take a new size at once. */
    public static FxLayoutTransition install(Pane pane, Motion motion) {
        return new FxLayoutTransition(pane, motion, false);
    }

    /** Children also stretch from their old size to their new, which suits tiles and pictures more than text. */
    public static FxLayoutTransition installStretching(Pane pane, Motion motion) {
        return new FxLayoutTransition(pane, motion, true);
    }

    /** Stops, and leaves every child where its layout put it. */
    @Override
    public void close() {
        pane.getProperties().remove(FxLayoutTransition.class, this);
        pane.sceneProperty().removeListener(onScene);
        follow(pane.getScene(), null);
    }

    private void follow(@Nullable Scene was, @Nullable Scene is) {
        if (was != null) {
            was.removePostLayoutPulseListener(afterLayout);
        }
        forget(child -> true);
        if (is != null) {
            is.addPostLayoutPulseListener(afterLayout);
        }
    }

    /** After the whole layout, so that a child which is taken out and put back within one pulse keeps its motion. */
    private void place() {
        if (!NodeTie.of(pane).animator().scope().hasBeenShown()) {
            return; // A glide would wait for the first showing, and then set off from a place that nobody saw.
        }
        List<Node> children = pane.getChildren();
        int managed = 0;
        for (int i = 0; i < children.size(); i++) {
            Node child = children.get(i);
            if (child.isManaged()) {
                managed++;
                placed.add(child);
                Bounds size = child.getLayoutBounds();
                transition.place(
                        child,
                        child.getLayoutX(),
                        child.getLayoutY(),
                        scales ? size.getWidth() : 0,
                        scales ? size.getHeight() : 0);
            }
        }
        if (placed.size() > managed) {
            forget(child -> child.getParent() != pane || !child.isManaged());
        }
    }

    private void forget(Predicate<Node> gone) {
        for (Node child : List.copyOf(placed)) {
            if (gone.test(child)) {
                placed.remove(child);
                transition.remove(child);
                NodeOverlay.of(child).glide(null);
            }
        }
    }

    private void show(Node child, Placement placement) {
        NodeOverlay.of(child).glide(placement.isMoving() ? placement : null);
    }
}
