package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Reorder;
import dev.tweenery.motion.Motion;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user reorder a pane's children by dragging them, or with Alt and an arrow key. Escape cancels a drag. The
 * children may lie in a column, a row or a grid, and the scroll pane around them scrolls at its edges. Controls keep
 * their own presses.
 *
 * <p>The pane's order changes at the drop, just before the listener is called.
 */
public final class FxReorder {
    private FxReorder() {}

    /** Makes a pane's managed children reorderable, until the subscription is closed. They glide on a quick spring. */
    public static Subscription install(Pane pane, ReorderListener listener) {
        return install(pane, Reorder.DEFAULT_MOTION, listener);
    }

    /** The same with a motion of your own. It takes the place of any reordering that the pane has. */
    public static Subscription install(Pane pane, Motion motion, ReorderListener listener) {
        FxEngine.get().checkThread();
        Input input = new Input(pane, new NodeRows(pane, motion, listener).reorder());
        if (pane.getProperties().put(FxReorder.class, input) instanceof Input old) {
            old.close();
        }
        pane.addEventHandler(MouseEvent.MOUSE_PRESSED, input.onPress);
        pane.addEventHandler(KeyEvent.KEY_PRESSED, input.onKey);
        return input;
    }

    private static final class Input implements Subscription {
        final EventHandler<MouseEvent> onPress = this::press;
        final EventHandler<KeyEvent> onKey = this::key;
        private final Pane pane;
        private final Reorder<Node> reorder;

        Input(Pane pane, Reorder<Node> reorder) {
            this.pane = pane;
            this.reorder = reorder;
        }

        @Override
        public void close() {
            pane.getProperties().remove(FxReorder.class, this);
            pane.removeEventHandler(MouseEvent.MOUSE_PRESSED, onPress);
            pane.removeEventHandler(KeyEvent.KEY_PRESSED, onKey);
            reorder.close();
        }

        private void press(MouseEvent event) {
            Node row = rowOf(event);
            if (row != null) {
                MouseGesture.join(event, pane, pane, reorder.recognizer(row, event.isSynthesized()));
            }
        }

        private void key(KeyEvent event) {
            Node row = rowOf(event);
            if (row == null
                    || !event.isAltDown()
                    || event.isShiftDown()
                    || event.isControlDown()
                    || event.isMetaDown()) {
                return;
            }
            // A right-to-left pane is mirrored as a whole.
            int right = pane.getLocalToSceneTransform().getMxx() < 0 ? -1 : 1;
            boolean moved = switch (event.getCode()) {
                case UP -> reorder.step(row, 0, -1);
                case DOWN -> reorder.step(row, 0, 1);
                case LEFT -> reorder.step(row, -right, 0);
                case RIGHT -> reorder.step(row, right, 0);
                default -> false;
            };
            if (moved) {
                event.consume();
            }
        }

        private @Nullable Node rowOf(Event event) {
            Node part = event.getTarget() instanceof Node target ? target : null;
            while (part != null && !pane.equals(part.getParent())) {
                part = part.getParent();
            }
            return part;
        }
    }
}
