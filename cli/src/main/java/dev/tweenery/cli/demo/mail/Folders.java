package dev.tweenery.cli.demo.mail;

import java.util.Arrays;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;

/** The tree of folders. */
final class Folders {
    private final DefaultTreeModel model = new DefaultTreeModel(folder(
            "Folders",
            folder("Inbox"),
            folder("Projects", folder("Trail guide"), folder("Budget"), folder("Maps")),
            folder("Travel", folder("Tickets"), folder("Cabins")),
            folder("Sent"),
            folder("Archive")));
    final JTree tree = new JTree(model);

    Folders() {
        tree.setRootVisible(false);
        tree.setShowsRootHandles(true);
        tree.setRowHeight(26);
        tree.setSelectionRow(0);
        Parts.padded(tree, 6, 6);
    }

    private static DefaultMutableTreeNode folder(String name, DefaultMutableTreeNode... children) {
        DefaultMutableTreeNode folder = new DefaultMutableTreeNode(name);
        Arrays.stream(children).forEach(folder::add);
        return folder;
    }
}
