package dev.tweenery.react.swing;

import dev.tweenery.react.swing.paint.Java2dCanvas;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Rectangle;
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
        private final Point home = new Point();
        private int visited;
        private boolean sliding;

        Slot(View view, Component component) {
            this.view = view;
            this.component = component;
            add(component);
        }

        /** The component keeps its size, and its middle follows the view. The slot covers it and all that is shown of it. */
        void place() {
            Rectangle2D content = new Rectangle2D.Double(
                    view.inset(Side.LEFT),
                    view.inset(Side.TOP),
                    Math.max(0, view.width() - view.inset(Side.LEFT) - view.inset(Side.RIGHT)),
                    Math.max(0, view.height() - view.inset(Side.TOP) - view.inset(Side.BOTTOM)));
            Rectangle2D shown = Java2dCanvas.inRoot(view, content);
            int width = (int) Math.round(content.getWidth());
            int height = (int) Math.round(content.getHeight());
            Rectangle own = new Rectangle(
                    (int) Math.round(shown.getCenterX() - width / 2.0),
                    (int) Math.round(shown.getCenterY() - height / 2.0),
                    width,
                    height);
            setBounds(own.union(shown.getBounds()));
            home.setLocation(own.x - getX(), own.y - getY());
            component.setBounds(home.x, home.y, width, height);
            validate();
            prepare(component);
        }

        /**
         * AWT asks this just before it looks inside for a target, and cannot scale or turn. So until the event is over, the
         * component lies so that the part of it which is shown under the pointer is really there.
         */
        @Override
        public boolean contains(int x, int y) {
            if (EventQueue.isDispatchThread()) {
                Java2dCanvas.inView(view, getX() + x + 0.5, getY() + y + 0.5)
                        .ifPresent(under -> slideTo(
                                x - (int) Math.floor(under.getX() - view.inset(Side.LEFT)),
                                y - (int) Math.floor(under.getY() - view.inset(Side.TOP))));
            }
            return super.contains(x, y) && isOnTop.test(view, new Point(getX() + x, getY() + y));
        }

        /** What is painted does not depend on the component's place, so a slide asks for no paint. */
        private void slideTo(int x, int y) {
            if (x != component.getX() || y != component.getY()) {
                if (home.equals(component.getLocation())) {
                    EventQueue.invokeLater(() -> slideTo(home.x, home.y));
                }
                sliding = true;
                try {
                    component.setLocation(x, y);
                } finally {
                    sliding = false;
                }
            }
        }

        /** AWT repaints after a change of bounds only if this is true. */
        @Override
        public boolean isShowing() {
            return !sliding && super.isShowing();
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
