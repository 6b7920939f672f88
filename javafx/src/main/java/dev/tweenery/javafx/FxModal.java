package dev.tweenery.javafx;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Makes sheets, drawers and dialogs that open over a pane, which is usually the root of a scene. They take no part in
 * its layout. Call these methods on the JavaFX application thread.
 */
public final class FxModal {
    private FxModal() {}

    /** A sheet that slides in from an edge, as deep as its content prefers, and can be dragged back. */
    public static Modal sheet(Pane over, Node content, Edge edge) {
        return sheet(over, content, edge, Modal.DEFAULT_MOTION);
    }

    /** As {@link #sheet(Pane, Node, Edge)}, with a motion of your own. */
    public static Modal sheet(Pane over, Node content, Edge edge, Motion motion) {
        return create(over, content, Objects.requireNonNull(edge, "edge"), motion);
    }

    /** A dialog that fades in at the centre. Enter fires the content's default button, and Escape its cancel button. */
    public static Modal dialog(Pane over, Node content) {
        return dialog(over, content, Modal.DEFAULT_MOTION);
    }

    /** As {@link #dialog(Pane, Node)}, with a motion of your own. */
    public static Modal dialog(Pane over, Node content, Motion motion) {
        return create(over, content, null, motion);
    }

    private static Modal create(Pane over, Node content, @Nullable Edge edge, Motion motion) {
        FxEngine.get();
        Objects.requireNonNull(over, "over");
        Objects.requireNonNull(content, "content");
        return new ModalLayer(over, content, edge, motion).model;
    }
}
