package dev.tweenery.javafx;

import dev.tweenery.host.RowTransition.Slot;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.SkinBase;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The area in which one skin of a list or table shows its cells, and a layer over it for the rows that are leaving. */
final class FlowView {
    private final Control control;
    private final SkinBase<?> skin;
    private final VirtualFlow<?> flow;
    private final Parent container;

    /** Beside the flow rather than in it, because a skin hides its flow when the last row goes. */
    private final Group layer = new Group();

    private final Rectangle layerClip = new Rectangle();

    private FlowView(Control control, SkinBase<?> skin, VirtualFlow<?> flow, Parent container) {
        this.control = control;
        this.skin = skin;
        this.flow = flow;
        this.container = container;
        layer.setManaged(false);
        layer.setMouseTransparent(true);
        layer.setClip(layerClip);
    }

    /** Null if the control has no skin yet, or one that is not built on a virtual flow. */
    static @Nullable FlowView of(Control control) {
        if (control.getSkin() instanceof SkinBase<?> skin) {
            for (Node child : skin.getChildren()) {
                if (child instanceof VirtualFlow<?> flow
                        && flow.lookup(".clipped-container") instanceof Parent container) {
                    return new FlowView(control, skin, flow, container);
                }
            }
        }
        return null;
    }

    double width() {
        return container.getLayoutBounds().getWidth();
    }

    double height() {
        return container.getLayoutBounds().getHeight();
    }

    /** The index of the first cell in view, or 0 if there is none. */
    int first() {
        IndexedCell<?> cell = flow.getFirstVisibleCell();
        return cell == null ? 0 : cell.getIndex();
    }

    /** The cell of an index, if the flow has laid one out. */
    @Nullable
    IndexedCell<?> cell(int index) {
        return flow.getVisibleCell(index);
    }

    Slot slotOf(IndexedCell<?> cell) {
        return new Slot(cell.getIndex(), x(cell), y(cell), cell.getWidth(), cell.getHeight());
    }

    /** Asked after every pulse, so it allocates nothing. */
    boolean isAt(IndexedCell<?> cell, Slot slot) {
        return cell.getIndex() == slot.index()
                && x(cell) == slot.x()
                && y(cell) == slot.y()
                && cell.getWidth() == slot.width()
                && cell.getHeight() == slot.height();
    }

    /** Shows these snapshots, in coordinates like those of slots. With none, the layer is taken out of the control. */
    void show(List<Node> snapshots) {
        layer.getChildren().setAll(snapshots);
        if (snapshots.isEmpty()) {
            if (layer.getParent() != null) {
                skin.getChildren().remove(layer);
            }
            return;
        }
        layer.setLayoutX(flow.getLayoutX());
        layer.setLayoutY(flow.getLayoutY());
        layerClip.setWidth(width());
        layerClip.setHeight(height());
        if (layer.getParent() != control) {
            skin.getChildren().add(layer);
        }
    }

    /** The flow scrolls across its direction by moving the container. */
    private double x(Node cell) {
        return container.getLayoutX() + cell.getLayoutX();
    }

    private double y(Node cell) {
        return container.getLayoutY() + cell.getLayoutY();
    }
}
