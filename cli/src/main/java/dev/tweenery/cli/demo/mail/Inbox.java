package dev.tweenery.cli.demo.mail;

import java.awt.Component;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.RowFilter;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableRowSorter;
import org.jspecify.annotations.Nullable;

/** The table of messages, which can be sorted and filtered. */
final class Inbox {
    final List<Mail> mails = new ArrayList<>(Mail.samples());
    private final Columns model = new Columns();
    private final TableRowSorter<Columns> sorter = new TableRowSorter<>(model);
    final JTable table = new JTable(model);

    Inbox(Consumer<Mail> onSelect) {
        sorter.setComparator(2, Comparator.comparing(Mail::sent));
        table.setRowSorter(sorter);
        table.setRowHeight(30);
        table.setFillsViewportHeight(true);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        int[] widths = {140, 210, 125};
        for (int column = 0; column < widths.length; column++) {
            table.getColumnModel().getColumn(column).setPreferredWidth(widths[column]);
            table.getColumnModel().getColumn(column).setCellRenderer(new Cell());
        }
        table.getSelectionModel().addListSelectionListener(event -> {
            Mail mail = selected();
            if (mail != null) {
                onSelect.accept(mail);
            }
        });
        select(0);
    }

    @Nullable
    Mail selected() {
        int row = table.getSelectedRow();
        return row < 0 || row >= table.getRowCount() ? null : mails.get(table.convertRowIndexToModel(row));
    }

    void select(int row) {
        int nearest = Math.min(row, table.getRowCount() - 1);
        if (nearest >= 0) {
            table.setRowSelectionInterval(nearest, nearest);
        }
    }

    void filter(Predicate<Mail> shown) {
        sorter.setRowFilter(new RowFilter<Columns, Integer>() {
            @Override
            public boolean include(Entry<? extends Columns, ? extends Integer> row) {
                return shown.test(mails.get(row.getIdentifier()));
            }
        });
    }

    void remove(Mail mail) {
        int row = table.getSelectedRow();
        int index = mails.indexOf(mail);
        table.clearSelection();
        mails.remove(index);
        model.fireTableRowsDeleted(index, index);
        select(row);
    }

    void restore(Mail mail) {
        int index = (int) mails.stream().filter(other -> other.id() < mail.id()).count();
        mails.add(index, mail);
        model.fireTableRowsInserted(index, index);
    }

    private final class Columns extends AbstractTableModel {
        private static final List<String> NAMES = List.of("From", "Subject", "Received");

        @Override
        public int getRowCount() {
            return mails.size();
        }

        @Override
        public int getColumnCount() {
            return NAMES.size();
        }

        @Override
        public String getColumnName(int column) {
            return NAMES.get(column);
        }

        @Override
        public Object getValueAt(int row, int column) {
            Mail mail = mails.get(row);
            return switch (column) {
                case 0 -> mail.from();
                case 1 -> mail.subject();
                default -> mail;
            };
        }
    }

    private static final class Cell extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object value, boolean selected, boolean focused, int row, int column) {
            Object text = value instanceof Mail mail ? mail.date() : value;
            super.getTableCellRendererComponent(table, text, selected, false, row, column);
            return Parts.padded(this, 0, 10);
        }
    }
}
