package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.DraggedProperty;
import dev.tweenery.motion.DoubleProperty;
import java.util.Objects;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Drags, flings and snaps from mouse events, which JavaFX also makes for touches. Distances are in the units of the
 * node's parent. Controls inside the node keep their own presses.
 */
public final class FxDrag {
    private FxDrag() {}

    /** Lets a node be dragged along x. The axis is in terms of its {@code translateX}. */
    public static Drag horizontal(Node node, DragAxis axis) {
        return dragBy(node).horizontal(tie(node, FxProperties.TRANSLATE_X), axis);
    }

    /** Lets a node be dragged along y. The axis is in terms of its {@code translateY}. */
    public static Drag vertical(Node node, DragAxis axis) {
        return dragBy(node).vertical(tie(node, FxProperties.TRANSLATE_Y), axis);
    }

    /** Lets a node be dragged both ways. */
    public static Drag both(Node node, DragAxis x, DragAxis y) {
        return horizontal(node, x).vertical(tie(node, FxProperties.TRANSLATE_Y), y);
    }

    /**
     * Feeds a drag of your own values from the mouse on a node, until the subscription is closed. The node's parent must
     * not move with the drag.
     */
    public static Subscription attach(Node handle, Drag drag) {
        return new Pointer(handle, Objects.requireNonNull(drag, "drag"));
    }

    private static Drag dragBy(Node node) {
        return new Pointer(node, new Drag()).drag;
    }

    private static DraggedProperty<Node> tie(Node node, DoubleProperty<Node> property) {
        Animator animator = FxAnimator.ownedBy(node);
        return new DraggedProperty<>(animator::value, node, property, seized -> animator.cancel(node, seized));
    }

    private static final class Pointer implements Subscription {
        private final Node handle;
        private final Drag drag;
        private final EventHandler<MouseEvent> handler = this::handle;
        private final EventHandler<MouseEvent> filter = this::filter;
        private final ChangeListener<@Nullable Scene> onScene;
        private boolean wasDrag;

        /** One drag may have several handles, and only the one that was pressed speaks for it. */
        private boolean held;

        Pointer(Node handle, Drag drag) {
            this.handle = handle;
            this.drag = drag;
            onScene = (scene, was, is) -> cancel();
            handle.addEventHandler(MouseEvent.ANY, handler);
            handle.addEventFilter(MouseEvent.ANY, filter);
            handle.sceneProperty().addListener(onScene);
        }

        @Override
        public void close() {
            handle.removeEventHandler(MouseEvent.ANY, handler);
            handle.removeEventFilter(MouseEvent.ANY, filter);
            handle.sceneProperty().removeListener(onScene);
            cancel();
        }

        private void cancel() {
            if (held) {
                held = false;
                drag.cancel();
            }
        }

        private void handle(MouseEvent event) {
            boolean pressed =
                    event.getEventType() == MouseEvent.MOUSE_PRESSED && event.getButton() == MouseButton.PRIMARY;
            held |= pressed;
            if (!pressed && !(held && event.getEventType() == MouseEvent.MOUSE_DRAGGED)) {
                return;
            }

            Point2D point = locate(event);
            long now = System.nanoTime();
            if (pressed ? drag.press(point.getX(), point.getY(), now) : drag.move(point.getX(), point.getY(), now)) {
                event.consume();
            }
        }

        /** On the way down, so that no child can hide the release, or act on the click that follows a drag. */
        private void filter(MouseEvent event) {
            if (event.getButton() != MouseButton.PRIMARY) {
                return;
            }
            if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
                Point2D point = locate(event);
                boolean wasHeld = held;
                held = false;
                wasDrag = wasHeld && drag.release(point.getX(), point.getY(), System.nanoTime());
                if (wasDrag && handle instanceof ButtonBase button) {
                    button.disarm();
                }
            } else if (event.getEventType() == MouseEvent.MOUSE_CLICKED && wasDrag) {
                event.consume();
            }
        }

        private Point2D locate(MouseEvent event) {
            Point2D inScene = new Point2D(event.getSceneX(), event.getSceneY());
            // A parent that is scaled to nothing has no coordinates.
            return handle.getParent() == null
                    ? inScene
                    : Objects.requireNonNullElse(handle.getParent().sceneToLocal(inScene), inScene);
        }
    }
}
