package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Rect;
import dev.tweenery.host.Glides;
import dev.tweenery.host.WindowGlides.Installed;
import dev.tweenery.motion.Motion;
import java.util.Optional;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Makes a pane's managed children glide to wherever its layout puts them, and with them whatever the pane's change of size
 * moves, and its own background. The layout itself is untouched, and nodes take the mouse where they are drawn. A resize of the window, a drag of
 * a divider and a size that is being animated are followed at once. Installing one replaces any that the pane has.
 */
public final class FxLayoutTransition implements Subscription {
    private final Pane pane;
    private final Installed<Node> installed;
    private final ChangeListener<@Nullable Scene> onScene = (property, was, is) -> join(is);
    private @Nullable SceneGlides sceneGlides;

    private FxLayoutTransition(Pane pane, Motion motion, boolean stretches) {
        FxEngine.get();
        this.pane = pane;
        installed = new Installed<>(pane, motion, stretches);
        of(pane).ifPresent(FxLayoutTransition::close);
        pane.getProperties().put(FxLayoutTransition.class, this);
        pane.sceneProperty().addListener(onScene);
        join(pane.getScene());
        if (sceneGlides != null && !pane.isNeedsLayout()) {
            sceneGlides.afterLayout();
        }
    }

    /** Animates a pane's layout on a smooth spring. */
    public static FxLayoutTransition install(Pane pane) {
        return install(pane, Glides.DEFAULT_MOTION);
    }

    /** Children glide to their places, and take a new size at once. */
    public static FxLayoutTransition install(Pane pane, Motion motion) {
        return new FxLayoutTransition(pane, motion, false);
    }

    /** Children also stretch from their old size to their new, which suits tiles and pictures more than text. */
    public static FxLayoutTransition installStretching(Pane pane, Motion motion) {
        return new FxLayoutTransition(pane, motion, true);
    }

    /** The transition that a pane has, if any. */
    public static Optional<FxLayoutTransition> of(Pane pane) {
        return Optional.ofNullable((FxLayoutTransition) pane.getProperties().get(FxLayoutTransition.class));
    }

    /** Ends a child's glide, and makes it go straight to its place in the next pulse, as a dragged one should. */
    public void skip(Node child) {
        Glides<Node> glides = glides();
        if (glides != null) {
            glides.skip(child);
        }
    }

    /** Makes a child glide to its place from where it was dropped, given as the layout position that it would have there. */
    public void glideFrom(Node child, double layoutX, double layoutY) {
        Glides<Node> glides = glides();
        Rect place = glides == null ? null : glides.placeOf(child);
        if (glides != null && place != null) {
            glides.glideFrom(child, layoutX - place.left(), layoutY - place.top(), installed.motion());
        }
    }

    /** Stops, and leaves every child where its layout put it. */
    @Override
    public void close() {
        pane.getProperties().remove(FxLayoutTransition.class, this);
        pane.sceneProperty().removeListener(onScene);
        join(null);
    }

    /** Forgets a child that has collapsed to nothing. */
    void drop(Node child) {
        Glides<Node> glides = glides();
        if (glides != null) {
            glides.drop(child);
        }
    }

    private @Nullable Glides<Node> glides() {
        FxEngine.get().checkThread();
        return sceneGlides == null ? null : sceneGlides.childrenOf(pane);
    }

    private void join(@Nullable Scene scene) {
        if (sceneGlides != null) {
            sceneGlides.remove(installed);
        }
        sceneGlides = scene == null ? null : SceneGlides.of(scene);
        if (sceneGlides != null) {
            sceneGlides.add(installed);
        }
    }
}
