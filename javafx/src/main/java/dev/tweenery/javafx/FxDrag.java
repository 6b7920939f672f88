package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import java.util.Objects;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Drags, flings and snaps from mouse events, which JavaFX also makes for touches. Distances are in the units of the
 * node's parent. Controls inside the node keep their own presses.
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
        return new Pointer(handle, Objects.requireNonNull(drag, "drag"));
    }

    private static Drag dragBy(Node node) {
        return new Pointer(node, new Drag()).drag;
    }

    private static final class Pointer implements Subscription {
        private final Node handle;
        private final Drag drag;
        private final EventHandler<MouseEvent> handler = this::handle;
        private final EventHandler<MouseEvent> filter = this::filter;
        private final ObservableValue<@Nullable Boolean> showing;

        /** No release comes to a node that has been removed, or whose window has closed. */
        private final ChangeListener<@Nullable Boolean> onShowing = (property, was, is) -> cancel();

        private boolean wasDrag;

        /** One drag may have several handles, and only the one that was pressed speaks for it. */
        private boolean held;

        Pointer(Node handle, Drag drag) {
            this.handle = handle;
            this.drag = drag;
            showing = handle.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::showingProperty);
            handle.addEventHandler(MouseEvent.ANY, handler);
            handle.addEventFilter(MouseEvent.ANY, filter);
            showing.addListener(onShowing);
        }

        @Override
        public void close() {
            handle.removeEventHandler(MouseEvent.ANY, handler);
            handle.removeEventFilter(MouseEvent.ANY, filter);
            showing.removeListener(onShowing);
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
