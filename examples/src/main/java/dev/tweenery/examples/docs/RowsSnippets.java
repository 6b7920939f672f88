package dev.tweenery.examples.docs;

import dev.tweenery.javafx.FxRows;
import dev.tweenery.swing.SwingRows;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.tree.TreePath;

/** The code on rows in docs/transitions.md. */
final class RowsSnippets {
    private RowsSnippets() {}

    record Mail(long id, String subject) {}

    static void swing(JList<Mail> list, JTable table, JTree tree, List<Mail> mails) {
        SwingRows.install(list, Mail::id);
        SwingRows.install(table, modelRow -> mails.get(modelRow).id());
        SwingRows.install(tree, TreePath::getLastPathComponent);
    }

    static void javafx(ListView<Mail> listView, TableView<Mail> tableView) {
        FxRows.install(listView, Mail::id);
        FxRows.install(tableView, Mail::id);
    }
}
