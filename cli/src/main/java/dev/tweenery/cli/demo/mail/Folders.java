package dev.tweenery.cli.demo.mail;

import java.util.Arrays;
import java.util.Collections;
import java.util.function.Consumer;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import org.jspecify.annotations.Nullable;

/** The tree of folders. A folder holds the messages whose subjects name it or a folder inside it. */
final class Folders {
    private final DefaultMutableTreeNode inbox = folder("Inbox");
    private final DefaultTreeModel model = new DefaultTreeModel(folder(
            "Folders",
            inbox,
            folder("Projects", folder("Budget"), folder("Map"), folder("Trail guide")),
            folder("Travel", folder("Cabin"), folder("Train"), folder("Weather")),
            folder("Invoice"),
            folder("Photos")));
    final JTree tree = new JTree(model);

    Folders() {
        tree.setRootVisible(false);
        tree.setShowsRootHandles(true);
        tree.setRowHeight(26);
        tree.setSelectionRow(0);
        Parts.padded(tree, 6, 6);
    }

    /** Whether the selected folder holds a message. The inbox holds them all. */
    boolean holds(Mail mail) {
        DefaultMutableTreeNode folder = selected();
        return folder == null
                || Collections.list(folder.depthFirstEnumeration()).stream()
                        .anyMatch(inside -> Mail.matches(mail.subject(), inside.toString()));
    }

    /** Deletes the selected folder, unless that is the inbox, and hands over what puts it back. */
    void delete(Consumer<Runnable> undo) {
        DefaultMutableTreeNode folder = selected();
        if (folder != null && folder.getParent() instanceof DefaultMutableTreeNode parent) {
            int index = parent.getIndex(folder);
            tree.setSelectionRow(0);
            model.removeNodeFromParent(folder);
            undo.accept(() -> model.insertNodeInto(folder, parent, Math.min(index, parent.getChildCount())));
        }
    }

    private @Nullable DefaultMutableTreeNode selected() {
        return tree.getLastSelectedPathComponent() instanceof DefaultMutableTreeNode folder && !folder.equals(inbox)
                ? folder
                : null;
    }

    private static DefaultMutableTreeNode folder(String name, DefaultMutableTreeNode... children) {
        DefaultMutableTreeNode folder = new DefaultMutableTreeNode(name);
        Arrays.stream(children).forEach(folder::add);
        return folder;
    }
}
