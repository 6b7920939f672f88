package dev.tweenery.swing;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import java.awt.event.ContainerListener;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import org.jspecify.annotations.Nullable;

/**
 * Holds a window's content pane and menu bar while a {@link ModalLayer} is open over them. It is not {@code Accessible},
 * which is the one way in Swing to keep screen readers from what is on the screen.
 */
final class Backdrop extends JComponent {
    private final JRootPane root;

    /** A root pane takes the old content pane or menu bar away only if it finds it in the layered pane. */
    private final ContainerListener onReplaced = new ContainerAdapter() {
        @Override
        public void componentAdded(ContainerEvent event) {
            EventQueue.invokeLater(Backdrop.this::gather);
        }
    };

    private Backdrop(JRootPane root) {
        this.root = root;
        setSize(Short.MAX_VALUE, Short.MAX_VALUE);
        setMixingCutoutShape(new Rectangle());
    }

    /** Hides what is behind a root pane's modal layers if any of them is open, and otherwise gives it back. */
    static void update(JRootPane root) {
        Backdrop backdrop = null;
        boolean wanted = false;
        for (Component child : root.getLayeredPane().getComponents()) {
            backdrop = child instanceof Backdrop found ? found : backdrop;
            wanted |= child instanceof ModalLayer layer && layer.model.isOpen();
        }
        if (wanted && backdrop == null) {
            new Backdrop(root).open();
        } else if (!wanted && backdrop != null) {
            backdrop.close();
        }
    }

    @Override
    public boolean contains(int x, int y) {
        for (Component child : getComponents()) {
            if (child.isVisible() && child.contains(x - child.getX(), y - child.getY())) {
                return true;
            }
        }
        return false;
    }

    /** Nothing tells of a menu bar that is set to null. */
    @Override
    protected void paintChildren(Graphics graphics) {
        dropReplaced();
        super.paintChildren(graphics);
    }

    private void open() {
        root.getLayeredPane().add(this, JLayeredPane.FRAME_CONTENT_LAYER, 0);
        root.getLayeredPane().addContainerListener(onReplaced);
        gather();
    }

    private void gather() {
        if (getParent() != null) {
            dropReplaced();
            take(root.getContentPane());
            take(root.getJMenuBar());
        }
    }

    /** Unlike add, this moves a component without taking it off the screen, so it keeps its focus and its native windows. */
    private void take(@Nullable Component part) {
        if (part != null && getParent().equals(part.getParent())) {
            setComponentZOrder(part, getComponentCount());
        }
    }

    private void dropReplaced() {
        for (Component child : getComponents()) {
            if (!child.equals(root.getContentPane()) && !child.equals(root.getJMenuBar())) {
                remove(child);
            }
        }
    }

    private void close() {
        dropReplaced();
        JLayeredPane layers = (JLayeredPane) getParent();
        layers.removeContainerListener(onReplaced);
        for (Component child : getComponents()) {
            layers.setComponentZOrder(child, layers.getComponentZOrder(this));
        }
        layers.remove(this);
        root.revalidate();
    }
}
