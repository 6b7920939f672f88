package dev.tweenery.cli.demo.mail;

import java.awt.Component;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JCheckBox;
import javax.swing.JList;

/** The address book, which can be sorted and filtered. */
final class Contacts {
    private final DefaultListModel<String> model = new DefaultListModel<>();
    final JList<String> list = new JList<>(model);
    final JCheckBox byName = new JCheckBox("Sort by name");
    private String search = "";

    Contacts() {
        list.setCellRenderer(new Cell());
        byName.addActionListener(event -> filter(search));
        filter(search);
    }

    void filter(String text) {
        search = text;
        List<String> shown = new ArrayList<>(Mail.CONTACTS);
        shown.removeIf(contact -> !Mail.matches(contact, search));
        if (byName.isSelected()) {
            shown.sort(Comparator.naturalOrder());
        }
        model.clear();
        model.addAll(shown);
    }

    private static final class Cell extends DefaultListCellRenderer {
        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            String contact = value.toString();
            super.getListCellRendererComponent(
                    list, contact + "  <" + Mail.address(contact) + ">", index, selected, focused);
            setIcon(new Avatar(contact));
            setIconTextGap(12);
            return Parts.padded(this, 5, 14);
        }
    }
}
