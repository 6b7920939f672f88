package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.util.Objects;

/**
 * Makes sheets, drawers and dialogs that open over all that is on a stage. Content that is a widget gets its preferred
 * size, and draws its own background. The scrim is any plain drawable, such as a skin's {@code "white"}, tinted black.
 */
public final class GdxModal {
    private GdxModal() {}

    /** A sheet that slides in from an edge, and can be dragged back. */
    public static Modal sheet(Stage stage, Actor content, Edge edge, Drawable scrim) {
        return sheet(stage, content, edge, scrim, Modal.DEFAULT_MOTION);
    }

    /** As {@link #sheet(Stage, Actor, Edge, Drawable)}, with a motion of your own. */
    public static Modal sheet(Stage stage, Actor content, Edge edge, Drawable scrim, Motion motion) {
        return new ModalLayer(stage, content, Objects.requireNonNull(edge, "edge"), scrim, motion).model;
    }

    /** A dialog that fades in at the centre, and is not dragged. */
    public static Modal dialog(Stage stage, Actor content, Drawable scrim) {
        return dialog(stage, content, scrim, Modal.DEFAULT_MOTION);
    }

    /** As {@link #dialog(Stage, Actor, Drawable)}, with a motion of your own. */
    public static Modal dialog(Stage stage, Actor content, Drawable scrim, Motion motion) {
        return new ModalLayer(stage, content, null, scrim, motion).model;
    }
}
