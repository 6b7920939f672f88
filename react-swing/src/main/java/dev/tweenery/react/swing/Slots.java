package dev.tweenery.react.swing;

import dev.tweenery.react.swing.paint.Java2dCanvas;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.function.BiPredicate;
import javax.swing.JComponent;

/**
 * Keeps the Swing components of a root's views in a real container, over the places where they are painted, so that
 * the mouse, the keyboard and assistive tools find them. The painter draws them, in their turn among the views.
 */
final class Slots {
    private final Container container;
    private final BiPredicate<View, Point> isOnTop;
    private final Runnable repaint;
    private final IdentityHashMap<View, Slot> slots = new IdentityHashMap<>();
    private int round;

    /**
     * Starts with none.
     *
     * @param isOnTop whether a touch at a point of the container would land on a view
     * @param repaint called when a component wants to be painted again
     */
    Slots(Container container, BiPredicate<View, Point> isOnTop, Runnable repaint) {
        this.container = container;
        this.isOnTop = isOnTop;
        this.repaint = repaint;
    }

    boolean isEmpty() {
        return slots.isEmpty();
    }

    void update(View root) {
        round++;
        visit(root, true);
        removeUnvisited();
    }

    void clear() {
        round++;
        removeUnvisited();
    }

    private void visit(View view, boolean parentVisible) {
        boolean visible = parentVisible && view.isVisible();
        if (view.component() instanceof Component component) {
            Slot slot = slots.get(view);
            if (slot == null) {
                slot = new Slot(view, component);
                slots.put(view, slot);
                container.add(slot);
            }
            slot.visited = round;
            slot.setVisible(visible);
            slot.place();
        }
        for (int i = 0; i < view.childCount(); i++) {
            visit(view.child(i), visible);
        }
    }

    private void removeUnvisited() {
        for (Iterator<Slot> all = slots.values().iterator(); all.hasNext(); ) {
            Slot slot = all.next();
            if (slot.visited != round) {
                all.remove();
                container.remove(slot);
            }
        }
    }

    /** Swing lays out only what is in a window, and its own double buffer cannot be faded or turned. */
    private static void prepare(Component component) {
        if (component instanceof JComponent swing) {
            swing.setDoubleBuffered(false);
        }
        if (component instanceof Container holder) {
            if (!holder.isDisplayable()) {
                holder.doLayout();
            }
            Arrays.stream(holder.getComponents()).forEach(Slots::prepare);
        }
    }

    private final class Slot extends JComponent {
        private final View view;
        private final Component component;
        private int visited;

        Slot(View view, Component component) {
            this.view = view;
            this.component = component;
            add(component);
        }

        /** Swing cannot scale or turn input, so the component keeps its size, and its middle follows the view. */
        void place() {
            Rectangle2D content = new Rectangle2D.Double(
                    view.inset(Side.LEFT),
                    view.inset(Side.TOP),
                    Math.max(0, view.width() - view.inset(Side.LEFT) - view.inset(Side.RIGHT)),
                    Math.max(0, view.height() - view.inset(Side.TOP) - view.inset(Side.BOTTOM)));
            Rectangle2D shown = Java2dCanvas.inRoot(view, content);
            int width = (int) Math.round(content.getWidth());
            int height = (int) Math.round(content.getHeight());
            setBounds(
                    (int) Math.round(shown.getCenterX() - width / 2.0),
                    (int) Math.round(shown.getCenterY() - height / 2.0),
                    width,
                    height);
            component.setBounds(0, 0, width, height);
            validate();
            prepare(component);
        }

        @Override
        public boolean contains(int x, int y) {
            return super.contains(x, y) && isOnTop.test(view, new Point(getX() + x, getY() + y));
        }

        @Override
        public boolean isValidateRoot() {
            return true;
        }

        @Override
        protected boolean isPaintingOrigin() {
            return true;
        }

        @Override
        public void paintImmediately(int x, int y, int width, int height) {
            prepare(component);
            repaint.run();
        }
    }
}
