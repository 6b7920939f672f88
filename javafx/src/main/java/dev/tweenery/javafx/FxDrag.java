package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Point;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.host.DragRecognizer;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Drags, flings and snaps from mouse events, which JavaFX also makes for touches. Distances are in the units of the
 * node's parent. Controls inside the node keep their own presses. The direction decides between a drag and
 * the drags and pannable scroll panes around it and inside it.
 */
public final class FxDrag {
    private FxDrag() {}

    /** Lets a node be dragged along x. The axis is in terms of its {@code translateX}. */
    public static Drag horizontal(Node node, DragAxis axis) {
        return dragBy(node).horizontal(FxAnimator.animate(node, FxProperties.TRANSLATE_X), axis);
    }

    /** Lets a node be dragged along y. The axis is in terms of its {@code translateY}. */
    public static Drag vertical(Node node, DragAxis axis) {
        return dragBy(node).vertical(FxAnimator.animate(node, FxProperties.TRANSLATE_Y), axis);
    }

    /** Lets a node be dragged both ways. */
    public static Drag both(Node node, DragAxis x, DragAxis y) {
        return horizontal(node, x).vertical(FxAnimator.animate(node, FxProperties.TRANSLATE_Y), y);
    }

    /**
     * Feeds a drag of your own values from the mouse on a node, until the subscription is closed. The node's parent must
     * not move with the drag.
     */
    public static Subscription attach(Node handle, Drag drag) {
        return new Pointer(handle, drag);
    }

    private static Drag dragBy(Node node) {
        return new Pointer(node, new Drag()).drag();
    }

    private static final class Pointer extends DragRecognizer implements EventHandler<MouseEvent>, Subscription {
        private final Node handle;

        Pointer(Node handle, Drag drag) {
            super(drag);
            this.handle = handle;
            handle.addEventHandler(MouseEvent.MOUSE_PRESSED, this);
        }

        @Override
        public void handle(MouseEvent press) {
            MouseGesture.join(press, handle, handle.getParent(), this);
        }

        @Override
        public @Nullable Point locate(double x, double y) {
            return MouseGesture.locate(handle.getParent(), x, y);
        }

        @Override
        public void close() {
            handle.removeEventHandler(MouseEvent.MOUSE_PRESSED, this);
            MouseGesture.withdraw(handle, this);
        }
    }
}
