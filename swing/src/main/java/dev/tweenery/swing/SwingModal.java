package dev.tweenery.swing;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.awt.Component;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Makes sheets, drawers and dialogs that open inside a window. Call these methods on the event thread. */
public final class SwingModal {
    private SwingModal() {}

    /**
     * A sheet that slides in from an edge, as deep as its content prefers, and can be dragged back.
     *
     * @param owner a window, or a component that is in one by the time that the sheet is opened
     */
    public static Modal sheet(Component owner, JComponent content, Edge edge) {
        return sheet(owner, content, edge, Modal.DEFAULT_MOTION);
    }

    /** As {@link #sheet(Component, JComponent, Edge)}, with a motion of your own. */
    public static Modal sheet(Component owner, JComponent content, Edge edge, Motion motion) {
        return create(owner, content, Objects.requireNonNull(edge, "edge"), null, motion);
    }

    /**
     * A dialog that fades in at the centre, at its content's preferred size.
     *
     * @param owner a window, or a component that is in one by the time that the dialog is opened
     * @param defaultButton the button in the content that Enter presses, if any
     */
    public static Modal dialog(Component owner, JComponent content, @Nullable JButton defaultButton) {
        return dialog(owner, content, defaultButton, Modal.DEFAULT_MOTION);
    }

    /** As {@link #dialog(Component, JComponent, JButton)}, with a motion of your own. */
    public static Modal dialog(Component owner, JComponent content, @Nullable JButton defaultButton, Motion motion) {
        return create(owner, content, null, defaultButton, motion);
    }

    private static Modal create(
            Component owner, JComponent content, @Nullable Edge edge, @Nullable JButton defaultButton, Motion motion) {
        SwingAnimator.checkThread();
        Objects.requireNonNull(owner, "owner");
        Objects.requireNonNull(content, "content");
        return new ModalLayer(owner, content, edge, defaultButton, motion).model;
    }
}
