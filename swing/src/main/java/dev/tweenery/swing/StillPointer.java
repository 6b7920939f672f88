package dev.tweenery.swing;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.HierarchyBoundsListener;
import java.awt.event.HierarchyEvent;
import java.awt.event.MouseEvent;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** AWT sends no mouse event when a component scrolls or glides under a pointer that is still. This tells of it. */
final class StillPointer extends ComponentAdapter implements HierarchyBoundsListener {
    private final BiConsumer<Component, Point> listener;
    private final Runnable tell = this::tell;
    private final AtomicBoolean posted = new AtomicBoolean();
    private WeakReference<@Nullable Component> source = new WeakReference<>(null);
    private Point inWindow = new Point();

    /** The listener gets what had the last mouse event, and where the pointer is now from that component's corner. */
    StillPointer(BiConsumer<Component, Point> listener) {
        this.listener = listener;
    }

    void watch(Component component) {
        component.addComponentListener(this);
        component.addHierarchyBoundsListener(this);
    }

    void unwatch(Component component) {
        component.removeComponentListener(this);
        component.removeHierarchyBoundsListener(this);
    }

    void follow(MouseEvent event) {
        source = new WeakReference<>(event.getID() == MouseEvent.MOUSE_EXITED ? null : event.getComponent());
        inWindow = cornerOf(event.getComponent());
        inWindow.translate(event.getX(), event.getY());
    }

    @Override
    public void componentMoved(ComponentEvent event) {
        moved();
    }

    @Override
    public void componentResized(ComponentEvent event) {
        moved();
    }

    @Override
    public void ancestorMoved(HierarchyEvent event) {
        moved();
    }

    @Override
    public void ancestorResized(HierarchyEvent event) {
        moved();
    }

    /** Tells once, when all of a frame's moves have been made. */
    private void moved() {
        if (source.get() != null && !posted.getAndSet(true)) {
            EventQueue.invokeLater(tell);
        }
    }

    private void tell() {
        posted.set(false);
        Component last = source.get();
        if (last != null && last.isShowing()) {
            Point corner = cornerOf(last);
            listener.accept(last, new Point(inWindow.x - corner.x, inWindow.y - corner.y));
        }
    }

    /** Where a component is in its window, or in its outermost ancestor if it has none. */
    private static Point cornerOf(Component component) {
        Point corner = new Point();
        for (Component part = component; part != null && !(part instanceof Window); part = part.getParent()) {
            corner.translate(part.getX(), part.getY());
        }
        return corner;
    }
}
