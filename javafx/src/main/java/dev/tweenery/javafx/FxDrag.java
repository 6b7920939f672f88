package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.DraggedProperty;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import java.util.ArrayList;
import java.util.List;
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
        return move(node, axis, null);
    }

    /** Lets a node be dragged along y. The axis is in terms of its {@code translateY}. */
    public static Drag vertical(Node node, DragAxis axis) {
        return move(node, null, axis);
    }

    /** Lets a node be dragged both ways. */
    public static Drag both(Node node, DragAxis x, DragAxis y) {
        return move(node, x, y);
    }

    /**
     * Feeds a drag of your own values from the mouse on a node, until the subscription is closed. The node's parent must
     * not move with the drag.
     */
    public static Subscription attach(Node handle, Drag drag) {
        return new Pointer(handle, drag, List.of());
    }

    private static Drag move(Node node, @Nullable DragAxis x, @Nullable DragAxis y) {
        Drag drag = new Drag();
        List<DraggedProperty<Node>> dragged = new ArrayList<>();
        if (x != null) {
            drag.horizontal(tie(node, FxProperties.TRANSLATE_X, drag, dragged), x);
        }
        if (y != null) {
            drag.vertical(tie(node, FxProperties.TRANSLATE_Y, drag, dragged), y);
        }
        new Pointer(node, drag, dragged);
        return drag;
    }

    private static AnimatedDouble tie(
            Node node, DoubleProperty<Node> property, Drag drag, List<DraggedProperty<Node>> all) {
        Animator animator = FxAnimator.ownedBy(node);
        DraggedProperty<Node> dragged = new DraggedProperty<>(animator::value, node, property);
        all.add(dragged);
        drag.onStart(() -> {
            animator.cancel(node, property);
            animator.cancel(node, FxProperties.TRANSLATION);
        });
        return dragged.value();
    }

    private static final class Pointer implements Subscription {
        private final Node handle;
        private final Drag drag;
        private final List<DraggedProperty<Node>> dragged;
        private final EventHandler<MouseEvent> handler = this::handle;
        private final EventHandler<MouseEvent> filter = this::filter;
        private final ChangeListener<@Nullable Scene> onScene;
        private boolean wasDrag;

        Pointer(Node handle, Drag drag, List<DraggedProperty<Node>> dragged) {
            this.handle = handle;
            this.drag = drag;
            this.dragged = dragged;
            onScene = (scene, was, is) -> drag.cancel();
            handle.addEventHandler(MouseEvent.ANY, handler);
            handle.addEventFilter(MouseEvent.ANY, filter);
            handle.sceneProperty().addListener(onScene);
        }

        @Override
        public void close() {
            handle.removeEventHandler(MouseEvent.ANY, handler);
            handle.removeEventFilter(MouseEvent.ANY, filter);
            handle.sceneProperty().removeListener(onScene);
            drag.cancel();
        }

        private void handle(MouseEvent event) {
            boolean pressed =
                    event.getEventType() == MouseEvent.MOUSE_PRESSED && event.getButton() == MouseButton.PRIMARY;
            if (!pressed && event.getEventType() != MouseEvent.MOUSE_DRAGGED) {
                return;
            }
            if (!drag.isDragging()) {
                dragged.forEach(DraggedProperty::catchUp);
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
                wasDrag = drag.release(point.getX(), point.getY(), System.nanoTime());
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
