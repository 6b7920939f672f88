package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import java.awt.Rectangle;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JTree;
import javax.swing.event.TreeExpansionEvent;
import javax.swing.event.TreeExpansionListener;
import javax.swing.event.TreeModelEvent;
import javax.swing.event.TreeModelListener;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;

/** The rows of a tree, each as wide as the tree, so that its handle and lines go with it. */
final class TreeRows extends RowSource {
    private final JTree tree;
    private final Function<? super TreePath, ?> key;

    TreeRows(JTree tree, Function<? super TreePath, ?> key) {
        this.tree = tree;
        this.key = key;
    }

    @Override
    JComponent component() {
        return tree;
    }

    @Override
    int count() {
        return tree.getRowCount();
    }

    @Override
    int first(Rectangle view) {
        return tree.getClosestRowForLocation(view.x, view.y);
    }

    @Override
    int last(Rectangle view) {
        return tree.getClosestRowForLocation(view.x, view.y + view.height - 1);
    }

    @Override
    Rectangle bounds(int index) {
        Rectangle node = tree.getRowBounds(index);
        return node == null ? new Rectangle() : new Rectangle(0, node.y, tree.getWidth(), node.height);
    }

    @Override
    @Nullable
    Object key(int index) {
        return key.apply(tree.getPathForRow(index));
    }

    @Override
    boolean isEditing() {
        return tree.isEditing();
    }

    @Override
    Subscription watch(Runnable onChange) {
        Changes changes = new Changes(onChange);
        tree.addTreeExpansionListener(changes);
        Subscription model = this.<TreeModel, TreeModelListener>follow(
                JTree.TREE_MODEL_PROPERTY,
                tree::getModel,
                changes,
                TreeModel::addTreeModelListener,
                TreeModel::removeTreeModelListener,
                onChange);
        return () -> {
            tree.removeTreeExpansionListener(changes);
            model.close();
        };
    }

    private record Changes(Runnable onChange) implements TreeModelListener, TreeExpansionListener {
        @Override
        public void treeExpanded(TreeExpansionEvent event) {
            onChange.run();
        }

        @Override
        public void treeCollapsed(TreeExpansionEvent event) {
            onChange.run();
        }

        @Override
        public void treeNodesChanged(TreeModelEvent event) {
            onChange.run();
        }

        @Override
        public void treeNodesInserted(TreeModelEvent event) {
            onChange.run();
        }

        @Override
        public void treeNodesRemoved(TreeModelEvent event) {
            onChange.run();
        }

        @Override
        public void treeStructureChanged(TreeModelEvent event) {
            onChange.run();
        }
    }
}
