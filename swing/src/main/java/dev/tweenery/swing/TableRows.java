package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.IntFunction;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.JViewport;
import javax.swing.RowSorter;
import javax.swing.SwingUtilities;
import javax.swing.event.RowSorterListener;
import javax.swing.event.TableModelEvent;
import javax.swing.event.TableModelListener;
import javax.swing.table.TableModel;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table. Unlike a list or a tree, a table shrinks inside its viewport as it loses rows, which would cut off
 * those on their way. So it is made to fill the viewport until they rest.
 */
final class TableRows extends RowSource {
    private final JTable table;
    private final IntFunction<?> key;
    private boolean held;

    TableRows(JTable table, IntFunction<?> key) {
        this.table = table;
        this.key = key;
    }

    @Override
    JComponent component() {
        return table;
    }

    @Override
    int count() {
        return table.getRowCount();
    }

    @Override
    int first(Rectangle view) {
        return table.rowAtPoint(view.getLocation());
    }

    @Override
    int last(Rectangle view) {
        int row = table.rowAtPoint(new Point(view.x, view.y + view.height - 1));
        return row < 0 ? table.getRowCount() - 1 : row;
    }

    @Override
    Rectangle bounds(int index) {
        Rectangle cell = table.getCellRect(index, 0, true);
        return new Rectangle(0, cell.y, table.getWidth(), cell.height);
    }

    @Override
    @Nullable
    Object key(int index) {
        return key.apply(table.convertRowIndexToModel(index));
    }

    @Override
    boolean isEditing() {
        return table.isEditing();
    }

    @Override
    Subscription watch(Runnable onChange) {
        Runnable onLoss = () -> {
            holdOpen();
            onChange.run();
        };
        Subscription model = this.<TableModel, TableModelListener>follow(
                "model",
                table::getModel,
                event -> (mayLoseRows(event) ? onLoss : onChange).run(),
                TableModel::addTableModelListener,
                TableModel::removeTableModelListener,
                onLoss);
        Subscription sorter = this.<RowSorter<?>, RowSorterListener>follow(
                "rowSorter",
                table::getRowSorter,
                event -> onLoss.run(),
                RowSorter::addRowSorterListener,
                RowSorter::removeRowSorterListener,
                onLoss);
        return () -> {
            model.close();
            sorter.close();
        };
    }

    private static boolean mayLoseRows(@Nullable TableModelEvent event) {
        return event == null
                || event.getType() == TableModelEvent.DELETE
                || event.getFirstRow() == TableModelEvent.HEADER_ROW
                || event.getLastRow() == Integer.MAX_VALUE;
    }

    private void holdOpen() {
        if (EventQueue.isDispatchThread()
                && table.isShowing()
                && !table.getFillsViewportHeight()
                && SwingUtilities.getUnwrappedParent(table) instanceof JViewport) {
            held = true;
            table.setFillsViewportHeight(true);
        }
    }

    @Override
    boolean isHeldOpen() {
        return held;
    }

    @Override
    void release() {
        if (held) {
            held = false;
            table.setFillsViewportHeight(false);
        }
    }

    @Override
    void paintBackdrop(Graphics graphics, Rectangle view) {
        super.paintBackdrop(graphics, view);
        if (held && table.isOpaque()) {
            Component behind = table.getParent();
            while (!behind.isOpaque() && behind.getParent() != null) {
                behind = behind.getParent();
            }
            Rectangle last = table.getCellRect(table.getRowCount() - 1, 0, true);
            int bottom = last.y + last.height;
            Graphics spare = graphics.create();
            try {
                spare.clipRect(view.x, bottom, view.width, view.y + view.height - bottom);
                spare.setColor(behind.getBackground());
                spare.fillRect(view.x, view.y, view.width, view.height);
                // FlatLaf paints a viewport in its table's colour, whatever its own is.
                if (behind instanceof JViewport viewport) {
                    Point corner = SwingUtilities.convertPoint(viewport, 0, 0, table);
                    spare.translate(corner.x, corner.y);
                    viewport.getUI().update(spare, viewport);
                }
            } finally {
                spare.dispose();
            }
        }
    }
}
