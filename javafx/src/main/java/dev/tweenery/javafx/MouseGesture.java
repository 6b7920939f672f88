package dev.tweenery.javafx;

import dev.tweenery.geometry.Point;
import dev.tweenery.host.GestureArena;
import dev.tweenery.host.Recognizer;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.transform.Transform;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The primary button, from a press to its click. Recognizers join as the press bubbles up to them, so that controls
 * keep their own presses. The rest is heard at the scene, where no node can hide it. It lives in the scene's properties.
 */
final class MouseGesture {
    private final Scene scene;
    private final Node target;
    private final GestureArena arena;
    private final EventHandler<MouseEvent> filter = this::filter;
    private final List<Runnable> undo = new ArrayList<>();
    private boolean hasScroller;

    private MouseGesture(Scene scene, Node target, MouseEvent press) {
        this.scene = scene;
        this.target = target;
        arena = new GestureArena(press.getSceneX(), press.getSceneY(), System.nanoTime());
        scene.getProperties().put(MouseGesture.class, this);
        scene.addEventFilter(MouseEvent.ANY, filter);
        for (Node node = target; node != null; node = node.getParent()) {
            if (node instanceof ScrollPane pane && pane.isPannable()) {
                hasScroller = true;
                arena.add(new Scroller(pane), depth(pane));
            }
        }
    }

    /** Enters a node's recognizer in the gesture that a press begins. Its space is that of another node. */
    static void join(MouseEvent press, Node node, @Nullable Node space, Recognizer recognizer) {
        Scene scene = node.getScene();
        if (press.getButton() != MouseButton.PRIMARY || scene == null) {
            return;
        }
        MouseGesture gesture = of(node);
        if (gesture == null) {
            gesture = new MouseGesture(scene, press.getTarget() instanceof Node hit ? hit : node, press);
        }
        gesture.add(node, space, recognizer);
        if (gesture.arena.isDrag()) {
            press.consume();
        }
    }

    /** Takes a node's recognizer out of the gesture, if it is in one. */
    static void withdraw(Node node, Recognizer recognizer) {
        MouseGesture gesture = of(node);
        if (gesture != null) {
            gesture.arena.remove(recognizer);
        }
    }

    /** A point of the scene in a node's coordinates, or null if the node is scaled to nothing. */
    static @Nullable Point locate(@Nullable Node space, double x, double y) {
        Point2D at = space == null ? new Point2D(x, y) : space.sceneToLocal(x, y);
        return at == null ? null : new Point(at.getX(), at.getY());
    }

    private static @Nullable MouseGesture of(Node node) {
        Scene scene = node.getScene();
        return scene == null ? null : (MouseGesture) scene.getProperties().get(MouseGesture.class);
    }

    private void add(Node node, @Nullable Node space, Recognizer recognizer) {
        // No release comes to a node that has been removed, or whose window has closed.
        ObservableValue<Boolean> showing =
                node.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::showingProperty);
        ChangeListener<Boolean> onShowing = (property, was, is) -> end();
        showing.addListener(onShowing);
        undo.add(() -> showing.removeListener(onShowing));

        EventHandler<MouseEvent> keep = event -> {
            if (arena.isDrag() && recognizer.equals(arena.winner())) {
                event.consume();
            }
        };
        node.addEventHandler(MouseEvent.MOUSE_DRAGGED, keep);
        undo.add(() -> node.removeEventHandler(MouseEvent.MOUSE_DRAGGED, keep));

        if (space != null) {
            ChangeListener<Transform> onMove = (property, was, is) -> arena.relocate();
            space.localToSceneTransformProperty().addListener(onMove);
            undo.add(() -> space.localToSceneTransformProperty().removeListener(onMove));
        }
        arena.add(recognizer, depth(node));
    }

    private void filter(MouseEvent event) {
        Object type = event.getEventType();
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        if (type.equals(MouseEvent.MOUSE_DRAGGED) || type.equals(MouseEvent.DRAG_DETECTED)) {
            if (type.equals(MouseEvent.MOUSE_DRAGGED)) {
                arena.move(event.getSceneX(), event.getSceneY(), System.nanoTime());
            }
            // A pane pans with any movement that reaches it, and counts from the press when it is let through.
            if (hasScroller && !(arena.winner() instanceof Scroller)) {
                event.consume();
            }
        } else if (type.equals(MouseEvent.MOUSE_RELEASED) && primary) {
            release(event);
        } else if (type.equals(MouseEvent.MOUSE_CLICKED) && primary) {
            end();
            if (arena.isDrag()) {
                event.consume();
            }
        } else if (type.equals(MouseEvent.MOUSE_MOVED) || (type.equals(MouseEvent.MOUSE_PRESSED) && primary)) {
            end();
        }
    }

    private void release(MouseEvent event) {
        stopWatching();
        arena.release(event.getSceneX(), event.getSceneY(), System.nanoTime());
        for (Node node = target; node != null && arena.isDrag(); node = node.getParent()) {
            if (node instanceof ButtonBase button) {
                button.disarm();
            }
        }
    }

    private void end() {
        scene.getProperties().remove(MouseGesture.class, this);
        scene.removeEventFilter(MouseEvent.ANY, filter);
        stopWatching();
        arena.cancel();
    }

    private void stopWatching() {
        undo.forEach(Runnable::run);
        undo.clear();
    }

    private static int depth(Node node) {
        return node.getParent() == null ? 0 : 1 + depth(node.getParent());
    }

    private record Scroller(ScrollPane pane) implements Recognizer {
        @Override
        public @Nullable Point locate(double x, double y) {
            return MouseGesture.locate(pane, x, y);
        }

        @Override
        public boolean isHorizontal() {
            return content().getWidth() > pane.getViewportBounds().getWidth();
        }

        @Override
        public boolean isVertical() {
            return content().getHeight() > pane.getViewportBounds().getHeight();
        }

        private Bounds content() {
            return pane.getContent() == null
                    ? pane.getViewportBounds()
                    : pane.getContent().getLayoutBounds();
        }
    }
}
