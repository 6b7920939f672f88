package dev.tweenery.benchmarks.swing;

import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingProperties;
import java.awt.Dimension;
import javax.swing.JScrollPane;
import javax.swing.JTable;

/** A table that scrolls down and up inside a {@link MotionPanel}. It has no header, so its rows run into the corners. */
final class ScrollingTable {
    private ScrollingTable() {}

    static void animated(Stage stage, double cornerRadius) {
        JTable table = new JTable(500, 6);
        for (int row = 0; row < table.getRowCount(); row++) {
            for (int column = 0; column < table.getColumnCount(); column++) {
                table.setValueAt("Row " + row + ", cell " + column, row, column);
            }
        }
        table.setTableHeader(null);
        JScrollPane pane = new JScrollPane(table);
        MotionPanel panel = new MotionPanel(pane);
        panel.setCornerRadius(cornerRadius);
        panel.setBounds(20, 20, 760, 560);
        stage.add(panel);
        stage.showAnimated(new Dimension(800, 600));
        Legs.play(pane, SwingProperties.SCROLL_Y, 0, 0, 600);
    }
}
