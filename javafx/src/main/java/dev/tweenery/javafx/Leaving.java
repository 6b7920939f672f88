package dev.tweenery.javafx;

import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Keeps input from a node that is playing its exit. Disabling it would do that too, but would show. */
final class Leaving {
    /** Mnemonics and default buttons arrive as actions, wherever the focus is. */
    private static final EventHandler<Event> FILTER = event -> {
        if (event instanceof KeyEvent
                || event instanceof ActionEvent
                || event.getEventType() == MouseEvent.MOUSE_CLICKED) {
            event.consume();
        }
    };

    private final Node node;
    private @Nullable FocusGuard guard;
    private boolean madeTransparent;

    Leaving(Node node) {
        this.node = node;
    }

    void begin() {
        node.addEventFilter(Event.ANY, FILTER);
        madeTransparent =
                !node.isMouseTransparent() && !node.mouseTransparentProperty().isBound();
        if (madeTransparent) {
            node.setMouseTransparent(true);
        }
        guard = node.getScene() == null ? null : FocusGuard.hold(node.getScene());
    }

    void end() {
        node.removeEventFilter(Event.ANY, FILTER);
        if (guard != null) {
            guard.release();
        }
        if (madeTransparent && !node.mouseTransparentProperty().isBound()) {
            node.setMouseTransparent(false);
        }
    }
}
