package dev.tweenery.swing;

import dev.tweenery.geometry.Rect;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.event.ListDataEvent;
import javax.swing.event.ListDataListener;
import org.jspecify.annotations.Nullable;

/** A list's cells as rows to reorder. Only those from the one that moves to a page beyond the view take part. */
final class ListCells<E> extends ReorderRows<ListCells.Cell> implements ListDataListener {
    /** Stands for an element while others come and go. Its index is below zero once it has gone itself. */
    static final class Cell {
        int index;
        int dx;
        int dy;

        Cell(int index) {
            this.index = index;
        }
    }

    /** The index in the model of the first of the {@link #rows} that were last arranged. */
    int firstArranged;

    private final JList<E> list;
    private final Cover cover = new Cover();
    private List<Cell> cells = new ArrayList<>();

    /** The one that was last pressed or moved by a key. It is drawn above the others. */
    private Cell chosen = new Cell(-1);

    /** The model that is being listened to, while cells move. */
    private @Nullable DefaultListModel<E> watched;

    private boolean autoscrolled;

    ListCells(JList<E> list) {
        super(list);
        if (!(list.getModel() instanceof DefaultListModel)) {
            throw new IllegalArgumentException("the list's model must be a DefaultListModel, but was a "
                    + list.getModel().getClass().getName());
        }
        this.list = list;
    }

    @Override
    @Nullable
    Cell pressedRow(MouseEvent press) {
        int index = list.locationToIndex(press.getPoint());
        boolean hit = list.equals(press.getComponent())
                && index >= 0
                && list.getCellBounds(index, index).contains(press.getPoint());
        return hit && !list.getDragEnabled() ? choose(index) : null;
    }

    @Override
    @Nullable
    Cell focusedRow() {
        return choose(list.getLeadSelectionIndex());
    }

    @Override
    public List<Cell> rows() {
        Map<Integer, Cell> known = new HashMap<>();
        cells.forEach(cell -> known.put(cell.index, cell));
        known.put(chosen.index, chosen);
        cells = new ArrayList<>();
        if (list.getModel() instanceof DefaultListModel<E> model && (watched == null || watched.equals(model))) {
            int first = Math.max(0, list.getFirstVisibleIndex());
            int last = Math.max(first, list.getLastVisibleIndex());
            int page = last - first + 1;
            int anchor = chosen.index < 0 ? first : chosen.index;
            int end = Math.min(model.size(), Math.max(last, anchor) + page + 1);
            for (int i = Math.max(0, Math.min(first, anchor) - page); i < end; i++) {
                cells.add(known.computeIfAbsent(i, Cell::new));
            }
        }
        return new ArrayList<>(cells);
    }

    @Override
    public @Nullable Rect slot(Cell cell) {
        Rectangle bounds = list.getCellBounds(cell.index, cell.index);
        return bounds == null ? null : rect(bounds);
    }

    @Override
    public void arrange(List<Cell> order) {
        if (watched == null) {
            return;
        }
        firstArranged = cells.get(0).index;
        int from = chosen.index;
        int to = firstArranged + order.indexOf(chosen);
        boolean selected = list.isSelectedIndex(from);
        boolean adjusting = list.getValueIsAdjusting();
        list.setValueIsAdjusting(true);
        watched.add(to, watched.remove(from));
        chosen.index = to;
        if (selected) {
            list.addSelectionInterval(to, to);
        } else {
            list.removeSelectionInterval(to, to);
        }
        list.setValueIsAdjusting(adjusting);
        // A list whose rows are animated drops a glide when it gets a child, and these are on their way already.
        list.add(cover, 0);
    }

    @Override
    public void begin() {
        if (list.getModel() instanceof DefaultListModel<E> model) {
            watched = model;
            model.addListDataListener(this);
        }
        autoscrolled = list.getAutoscrolls();
        list.setAutoscrolls(false);
        list.add(cover, 0);
    }

    @Override
    public void displace(Cell cell, double dx, double dy) {
        int x = SwingConverters.round(dx);
        int y = SwingConverters.round(dy);
        if (x != cell.dx || y != cell.dy) {
            cell.dx = x;
            cell.dy = y;
            list.repaint();
        }
    }

    @Override
    public void raise(Cell cell, boolean raised) {
        list.repaint();
    }

    @Override
    public void end() {
        if (watched != null) {
            watched.removeListDataListener(this);
            watched = null;
        }
        list.setAutoscrolls(autoscrolled);
        list.remove(cover);
        list.repaint();
    }

    @Override
    public void intervalAdded(ListDataEvent event) {
        int count = event.getIndex1() - event.getIndex0() + 1;
        renumber(event.getIndex0(), event.getIndex0(), count);
    }

    @Override
    public void intervalRemoved(ListDataEvent event) {
        int count = event.getIndex1() - event.getIndex0() + 1;
        renumber(event.getIndex0(), event.getIndex1() + 1, -count);
    }

    @Override
    public void contentsChanged(ListDataEvent event) {
        list.repaint();
    }

    /** The cells from {@code start} up to {@code end} have gone, and those after them have moved. */
    private void renumber(int start, int end, int by) {
        SwingAnimator.onEventThread(() -> {
            for (Cell cell : cells) {
                if (cell.index >= start) {
                    cell.index = cell.index < end ? -1 : cell.index + by;
                }
            }
            list.repaint();
        });
    }

    private @Nullable Cell choose(int index) {
        if (index < 0 || index >= list.getModel().getSize()) {
            return null;
        }
        chosen = cells.stream().filter(cell -> cell.index == index).findFirst().orElseGet(() -> new Cell(index));
        return chosen;
    }

    /** Hides the list, and has its look and feel paint each cell where that is shown. */
    private final class Cover extends PaintOnly {
        Cover() {
            setSize(1 << 29, 1 << 29);
            setOpaque(true);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            graphics.setColor(list.getBackground());
            graphics.fillRect(0, 0, list.getWidth(), list.getHeight());
            for (Cell cell : cells) {
                if (!cell.equals(chosen)) {
                    paintCell(graphics, cell);
                }
            }
            paintCell(graphics, chosen);
            if (list.getBorder() != null) {
                list.getBorder().paintBorder(list, graphics, 0, 0, list.getWidth(), list.getHeight());
            }
        }

        private void paintCell(Graphics graphics, Cell cell) {
            Rectangle slot = list.getCellBounds(cell.index, cell.index);
            if (slot != null && graphics.hitClip(slot.x + cell.dx, slot.y + cell.dy, slot.width, slot.height)) {
                Graphics own = graphics.create();
                own.translate(cell.dx, cell.dy);
                own.clipRect(slot.x, slot.y, slot.width, slot.height);
                list.getUI().update(own, list);
                own.dispose();
            }
        }
    }
}
