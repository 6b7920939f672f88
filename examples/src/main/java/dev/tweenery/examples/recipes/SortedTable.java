package dev.tweenery.examples.recipes;

import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.swing.SwingRows;
import java.awt.Dimension;
import java.awt.EventQueue;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;

public final class SortedTable {
    public static void main(String[] args) {
        FlatLightLaf.setup();
        EventQueue.invokeLater(SortedTable::show);
    }

    private static void show() {
        JFrame window = new JFrame("Sorted table");
        Object[][] planets = {
            {"Mercury", 4_879, 88},
            {"Venus", 12_104, 225},
            {"Earth", 12_756, 365},
            {"Mars", 6_792, 687},
            {"Jupiter", 142_984, 4_331},
            {"Saturn", 120_536, 10_747},
        };
        DefaultTableModel model = new DefaultTableModel(planets, new String[] {"Planet", "Width, km", "Year, days"}) {
            @Override
            public Class<?> getColumnClass(int column) {
                return column == 0 ? String.class : Integer.class;
            }
        };
        JTable table = new JTable(model);
        table.setRowHeight(36);
        table.setFillsViewportHeight(true);
        table.setAutoCreateRowSorter(true);
        table.setRowSelectionInterval(2, 2);
        window.add(new JScrollPane(table));

        SwingRows.install(table, row -> model.getValueAt(row, 0));

        window.getContentPane().setPreferredSize(new Dimension(400, 260));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }
}
