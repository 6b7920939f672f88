package dev.tweenery.javafx;

import javafx.scene.Node;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;

/** Draws a live cell away from its place, and faded, until it is removed. */
final class CellGlide {
    private final Node cell;
    private final Translate shift = new Translate();
    private final double usualOrder;
    private @Nullable OpacityMask mask;

    CellGlide(Node cell) {
        this.cell = cell;
        usualOrder = cell.getViewOrder();
        cell.getTransforms().add(0, shift);
    }

    /** A rank above 0 is in front of the lower ones, and of the empty cells that fill up a short list. */
    void set(double x, double y, double opacity, int rank) {
        shift.setX(x);
        shift.setY(y);
        order(usualOrder - rank);
        if (opacity < 1) {
            if (mask == null) {
                mask = new OpacityMask(cell);
            }
            mask.set(opacity);
        } else {
            unmask();
        }
    }

    void remove() {
        cell.getTransforms().remove(shift);
        order(usualOrder);
        unmask();
    }

    private void order(double order) {
        if (!cell.viewOrderProperty().isBound()) {
            cell.setViewOrder(order);
        }
    }

    private void unmask() {
        if (mask != null) {
            mask.remove();
            mask = null;
        }
    }
}
