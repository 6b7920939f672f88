package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Reorder;
import dev.tweenery.host.Reorderable;
import dev.tweenery.motion.Motion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.AnchorPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A pane's children as the rows of a {@link Reorder}. */
final class NodeRows implements Reorderable<Node> {
    private final Pane pane;
    private final Reorder<Node> reorder;
    private final Runnable afterLayout;
    private final ChangeListener<@Nullable Scene> onScene;
    private final EventHandler<KeyEvent> escape = this::cancelOnEscape;

    /** The raised rows' own. */
    private final Map<Node, Double> viewOrders = new HashMap<>();

    private @Nullable Scene scene;

    NodeRows(Pane pane, Motion motion, ReorderListener listener) {
        if (pane.getClass() == Pane.class
                || pane instanceof AnchorPane
                || pane instanceof BorderPane
                || pane instanceof StackPane) {
            throw new IllegalArgumentException("the pane must place children in their order, but was a "
                    + pane.getClass().getSimpleName() + "; use a VBox, HBox, FlowPane, TilePane or GridPane");
        }
        this.pane = pane;
        Reorder<Node> made = new Reorder<>(this, motion, listener);
        reorder = made;
        afterLayout = made::laidOut;
        onScene = (property, was, is) -> made.stop();
    }

    Reorder<Node> reorder() {
        return reorder;
    }

    @Override
    public Animator animator() {
        return FxAnimator.of(pane);
    }

    @Override
    public @Nullable Point locate(double x, double y) {
        return MouseGesture.locate(pane, x, y);
    }

    @Override
    public List<Node> rows() {
        if (pane.isNeedsLayout()) {
            // A row that has just been added has no place yet, and no size without its style.
            pane.applyCss();
            layOut();
        }
        return staying();
    }

    @Override
    public @Nullable Rect slot(Node row) {
        if (!row.isManaged() || !row.isVisible()) {
            return null;
        }
        Bounds own = row.getLayoutBounds();
        double x = row.getLayoutX() + own.getMinX();
        double y = row.getLayoutY() + own.getMinY();
        return new Rect(x, y, x + own.getWidth(), y + own.getHeight());
    }

    @Override
    public void arrange(List<Node> order) {
        if (pane instanceof GridPane) {
            List<Cell> cells = staying().stream().map(Cell::new).toList();
            for (int i = 0; i < order.size(); i++) {
                GridPane.setColumnIndex(order.get(i), cells.get(i).column());
                GridPane.setRowIndex(order.get(i), cells.get(i).row());
            }
        }
        Iterator<Node> next = order.iterator();
        List<Node> all = new ArrayList<>(pane.getChildren());
        all.replaceAll(child -> FxPresence.isExiting(child) ? child : next.next());
        // JavaFX takes this for a permutation, so no child leaves the scene or loses the focus.
        pane.getChildren().setAll(all);
        layOut();
    }

    @Override
    public void begin() {
        scene = pane.getScene();
        pane.sceneProperty().addListener(onScene);
        if (scene != null) {
            scene.addEventFilter(KeyEvent.KEY_PRESSED, escape);
            scene.addPostLayoutPulseListener(afterLayout);
        }
    }

    @Override
    public void displace(Node row, double dx, double dy) {
        FxLayoutTransition.of(pane).ifPresent(transition -> transition.skip(row)); // Or it would glide twice.
        NodeOverlay.of(row).displace(pane.snapPositionX(dx), pane.snapPositionY(dy));
    }

    @Override
    public void raise(Node row, boolean raised) {
        Double own = raised ? viewOrders.put(row, row.getViewOrder()) : viewOrders.remove(row);
        if (!row.viewOrderProperty().isBound()) {
            row.setViewOrder(own == null ? -Double.MAX_VALUE : own);
        }
    }

    @Override
    public void end() {
        pane.sceneProperty().removeListener(onScene);
        if (scene != null) {
            scene.removeEventFilter(KeyEvent.KEY_PRESSED, escape);
            scene.removePostLayoutPulseListener(afterLayout);
            scene = null;
        }
    }

    @Override
    public @Nullable Rect viewport() {
        ScrollPane scroller = scroller();
        Node port = scroller == null ? null : scroller.getContent().getParent().getParent();
        Bounds seen = port == null ? null : pane.sceneToLocal(port.localToScene(port.getLayoutBounds()));
        return seen == null ? null : new Rect(seen.getMinX(), seen.getMinY(), seen.getMaxX(), seen.getMaxY());
    }

    @Override
    public void scrollBy(double dx, double dy) {
        ScrollPane scroller = scroller();
        if (scroller != null) {
            Bounds all = scroller.getContent().getLayoutBounds();
            Bounds seen = scroller.getViewportBounds();
            double across = all.getWidth() - seen.getWidth();
            double down = all.getHeight() - seen.getHeight();
            scroller.setHvalue(moved(scroller.getHvalue(), scroller.getHmin(), scroller.getHmax(), dx, across));
            scroller.setVvalue(moved(scroller.getVvalue(), scroller.getVmin(), scroller.getVmax(), dy, down));
        }
    }

    /** The application has dropped a leaving child from its own list already, so that has no index. */
    private List<Node> staying() {
        List<Node> rows = new ArrayList<>(pane.getChildren());
        rows.removeIf(FxPresence::isExiting);
        return rows;
    }

    private static double moved(double value, double min, double max, double distance, double room) {
        return room <= 0 ? value : Math.max(min, Math.min(max, value + distance / room * (max - min)));
    }

    private @Nullable ScrollPane scroller() {
        for (Node part = pane.getParent(); part != null; part = part.getParent()) {
            if (part instanceof ScrollPane found) {
                return found;
            }
        }
        return null;
    }

    /** From the root, since the pane's own size may have to change. */
    private void layOut() {
        (pane.getScene() == null ? pane : pane.getScene().getRoot()).layout();
    }

    private void cancelOnEscape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && reorder.cancel()) {
            event.consume();
        }
    }

    private record Cell(@Nullable Integer column, @Nullable Integer row) {
        Cell(Node child) {
            this(GridPane.getColumnIndex(child), GridPane.getRowIndex(child));
        }
    }
}
