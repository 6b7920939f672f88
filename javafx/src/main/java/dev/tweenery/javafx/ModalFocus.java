package dev.tweenery.javafx;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventDispatchChain;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.Mnemonic;
import org.jspecify.annotations.Nullable;

/** Keeps the focus and the keys inside an open {@link ModalLayer}, and gives the focus back. */
final class ModalFocus {
    private final ModalLayer layer;
    private @Nullable Guard guard;
    private @Nullable Node earlier;

    ModalFocus(ModalLayer layer) {
        this.layer = layer;
        layer.sceneProperty().addListener((property, was, is) -> {
            if (guard != null || is != null) {
                refresh();
            }
        });
        layer.addEventFilter(KeyEvent.ANY, this::filter);
    }

    /** Holds the scene's focus exactly while the layer is open in one. */
    void refresh() {
        Scene scene = layer.model.isOpen() ? layer.getScene() : null;
        if (guard != null && guard.scene != scene) {
            Guard old = guard;
            guard = null;
            old.remove(this);
            earlier = null;
        }
        if (guard == null && scene != null) {
            earlier = isInside(scene.getFocusOwner()) ? null : scene.getFocusOwner();
            guard = Guard.on(scene);
            guard.open.add(this);
            step(null, 1);
        }
    }

    /** Does for the content what the scene would do for all its nodes, with a key that the focused one has left. */
    void takeKey(KeyEvent event) {
        if (guard == null || event.getEventType() != KeyEvent.KEY_PRESSED) {
            return;
        }
        for (Map.Entry<KeyCombination, ? extends List<Mnemonic>> entry :
                guard.scene.getMnemonics().entrySet()) {
            for (Mnemonic mnemonic : entry.getValue()) {
                if (entry.getKey().match(event)
                        && isInside(mnemonic.getNode())
                        && !mnemonic.getNode().isDisabled()) {
                    mnemonic.fire();
                    return;
                }
            }
        }
        if (event.isAltDown() || event.isControlDown() || event.isMetaDown() || event.isShiftDown()) {
            return;
        }
        if (event.getCode() == KeyCode.ENTER) {
            fire(Button::isDefaultButton);
        } else if (event.getCode() == KeyCode.ESCAPE && !fire(Button::isCancelButton)) {
            layer.model.dismiss();
        }
    }

    /** JavaFX has no public way to confine its own traversal. */
    private void filter(KeyEvent event) {
        boolean typesTab = event.getTarget() instanceof TextArea area
                && area.isEditable()
                && !event.isControlDown()
                && !event.isShiftDown();
        if (guard == null) {
            event.consume();
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED && event.getCode() == KeyCode.TAB && !typesTab) {
            step(guard.scene.getFocusOwner(), event.isShiftDown() ? -1 : 1);
            event.consume();
        }
    }

    private boolean fire(Predicate<Button> role) {
        for (Node node : usable(layer, new ArrayList<>())) {
            if (node instanceof Button button && role.test(button)) {
                button.fire();
                return true;
            }
        }
        return false;
    }

    private void step(@Nullable Node from, int direction) {
        List<Node> stops = usable(layer, new ArrayList<>());
        stops.removeIf(node -> !node.isFocusTraversable() && node != from);
        int index = stops.indexOf(from);
        int next = index < 0 ? Math.min(direction, 0) : index + direction;
        (stops.isEmpty() ? layer : stops.get(Math.floorMod(next, stops.size()))).requestFocus();
    }

    private static List<Node> usable(Parent parent, List<Node> into) {
        for (Node child : parent.getChildrenUnmodifiable()) {
            if (child.isVisible() && !child.isDisabled()) {
                into.add(child);
                if (child instanceof Parent inner) {
                    usable(inner, into);
                }
            }
        }
        return into;
    }

    private boolean isInside(@Nullable Node node) {
        return Nodes.isWithin(node, layer);
    }

    /** A scene's open layers, of which the last has the keys. It is in the scene's properties while there are any. */
    private static final class Guard implements EventDispatcher, ChangeListener<@Nullable Node> {
        private final Scene scene;
        private final EventDispatcher usual;
        private final List<ModalFocus> open = new ArrayList<>();

        private Guard(Scene scene) {
            this.scene = scene;
            usual = scene.getEventDispatcher();
            scene.setEventDispatcher(this);
            scene.focusOwnerProperty().addListener(this);
        }

        static Guard on(Scene scene) {
            return (Guard) scene.getProperties().computeIfAbsent(Guard.class, key -> new Guard(scene));
        }

        void remove(ModalFocus focus) {
            int index = open.indexOf(focus);
            open.remove(index);
            if (open.isEmpty()) {
                scene.getProperties().remove(Guard.class);
                scene.focusOwnerProperty().removeListener(this);
                if (scene.getEventDispatcher() == this) {
                    scene.setEventDispatcher(usual);
                }
            }
            if (index < open.size()) {
                open.get(index).earlier = focus.earlier;
            } else if (focus.earlier != null && focus.earlier.getScene() == scene) {
                focus.earlier.requestFocus();
            } else {
                scene.getRoot().requestFocus();
            }
        }

        /** The scene's own dispatcher, which a key passes by, fires every mnemonic, accelerator and default button. */
        @Override
        public @Nullable Event dispatchEvent(Event event, EventDispatchChain tail) {
            if (open.isEmpty() || !(event instanceof KeyEvent key)) {
                return usual.dispatchEvent(event, tail);
            }
            ModalFocus top = open.get(open.size() - 1);
            if (event.getTarget() instanceof Node target && top.isInside(target)) {
                return tail.dispatchEvent(event);
            }
            top.step(null, 1);
            top.takeKey(key);
            return null;
        }

        @Override
        public void changed(ObservableValue<? extends @Nullable Node> property, @Nullable Node was, @Nullable Node is) {
            if (!open.isEmpty() && !open.get(open.size() - 1).isInside(is)) {
                // Later, because the scene is in the middle of moving the focus.
                Platform.runLater(() -> bringBack(was));
            }
        }

        private void bringBack(@Nullable Node was) {
            ModalFocus top = open.isEmpty() ? null : open.get(open.size() - 1);
            if (top != null && was != null && top.isInside(was) && !top.isInside(scene.getFocusOwner())) {
                was.requestFocus();
            }
            if (top != null && !top.isInside(scene.getFocusOwner())) {
                top.step(null, 1);
            }
        }
    }
}
