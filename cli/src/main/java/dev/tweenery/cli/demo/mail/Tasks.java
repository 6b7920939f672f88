package dev.tweenery.cli.demo.mail;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JPanel;

/** Things to do. One that is ticked goes to the bottom, and back to the top if it is unticked. */
final class Tasks {
    final List<JPanel> rows = new ArrayList<>();
    final JPanel column = Parts.column();

    Tasks() {
        List<String> titles = List.of(
                "Choose photos for the guide",
                "Approve the spring budget",
                "Book a table for Thursday",
                "Proofread chapter three",
                "Send the receipt",
                "Answer the review notes",
                "Buy train tickets",
                "Order forty maps",
                "Swap the Sunday shift");
        for (String title : titles) {
            JCheckBox done = new JCheckBox(title);
            done.setOpaque(false);
            JPanel row = new JPanel(new BorderLayout());
            row.add(done, BorderLayout.WEST);
            row.add(Parts.note("From " + Mail.CONTACTS.get(rows.size())), BorderLayout.EAST);
            done.addActionListener(event -> moveTo(row, done.isSelected() ? rows.size() - 1 : 0));
            rows.add(row);
            column.add(Parts.ruled(Parts.padded(row, 10, 14), 0, 0, 1, 0));
        }
    }

    /** Takes note that the user has put a row somewhere else. */
    void moved(int from, int to) {
        rows.add(to, rows.remove(from));
    }

    private void moveTo(JPanel row, int index) {
        moved(rows.indexOf(row), index);
        column.setComponentZOrder(row, index);
        column.revalidate();
    }
}
