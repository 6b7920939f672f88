package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.AnimatedRow;
import dev.tweenery.host.RowTransition;
import dev.tweenery.host.RowTransition.Slot;
import dev.tweenery.motion.Motion;
import java.awt.AlphaComposite;
import java.awt.Component;
import java.awt.Composite;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import java.awt.event.ContainerListener;
import java.awt.event.HierarchyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import javax.swing.border.Border;
import org.jspecify.annotations.Nullable;

/**
 * A child that covers a list, table or tree, and draws its rows while they move.
 *
 * <p>At rest it is clear, and takes a picture of each row that the component paints, because a model tells of a row's
 * removal only when it is gone. In a glide it is opaque, and Swing does not paint a component that an opaque child covers.
 */
final class RowLayer extends JComponent {
    /** Beyond any component, so that the layer never has to follow its size. */
    private static final int REACH = 1 << 29;

    private final RowSource source;
    private final JComponent component;
    private final RowTransition<RowPicture> transition;
    private final Subscription watching;

    /** An editor lies at its row's place, and a new look and feel brings a new renderer pane. */
    private final ContainerListener onChildAdded = new ContainerAdapter() {
        @Override
        public void componentAdded(ContainerEvent event) {
            SwingAnimator.onEventThread(RowLayer.this::reset);
        }
    };

    /** The part of the component in which the rows were last laid out. */
    private Rectangle view = new Rectangle();

    private final AtomicBoolean resetPosted = new AtomicBoolean();
    private boolean standingAside;
    private boolean onlyMoved;

    private RowLayer(RowSource source, Motion motion) {
        this.source = source;
        component = source.component();
        transition = new RowTransition<>(() -> SwingAnimator.of(component), motion, source::key, this::moved);
        watching = source.watch(this::modelChanged);
    }

    static Subscription install(RowSource source, Motion motion) {
        SwingAnimator.checkThread();
        RowLayer layer = new RowLayer(source, motion);
        layer.attach();
        return layer::detach;
    }

    private void attach() {
        for (Component child : component.getComponents()) {
            if (child instanceof RowLayer old) {
                old.detach();
            }
        }
        RowPointer pointer = new RowPointer(component, this::hit);
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                SwingAnimator.onEventThread(this::reset);
            }
        });
        setFocusable(false);
        setSize(REACH, REACH);
        component.add(this, 0);
        component.addContainerListener(onChildAdded);
        component.repaint();
    }

    private void detach() {
        SwingAnimator.checkThread();
        watching.close();
        component.removeContainerListener(onChildAdded);
        component.remove(this);
        reset();
    }

    private void modelChanged() {
        if (!EventQueue.isDispatchThread()) {
            // Old programs fill their models from other threads, and mostly get away with it.
            if (!resetPosted.getAndSet(true)) {
                EventQueue.invokeLater(() -> {
                    resetPosted.set(false);
                    reset();
                });
            }
        } else if (!transition.isChangeDue()) {
            boolean wasMoving = transition.isMoving();
            transition.modelChanged();
            if (transition.isChangeDue()) {
                EventQueue.invokeLater(this::ensurePaint);
            } else if (wasMoving || source.isHeldOpen()) {
                reset();
            }
        }
    }

    /** A change is looked at in the next paint, and the component asks for none if the change is out of view. */
    private void ensurePaint() {
        if (transition.isChangeDue()) {
            Rectangle visible = component.getVisibleRect();
            // A table with no rows has no height until it is next laid out.
            if (visible.isEmpty() && component.isValid()) {
                reset();
            } else if (!RepaintManager.currentManager(component)
                    .getDirtyRegion(component)
                    .intersects(visible)) {
                component.repaint(visible.x, visible.y, 1, 1);
            }
        }
    }

    private void reset() {
        transition.reset();
        source.release();
        component.repaint();
    }

    private void moved() {
        if (transition.isMoving()) {
            repaint(view.x, view.y, view.width, view.height);
        } else {
            if (!transition.isChangeDue()) {
                source.release();
            }
            component.repaint();
        }
    }

    @Override
    public boolean isOpaque() {
        return (transition.isMoving() || transition.isChangeDue()) && !standingAside && !component.isPaintingForPrint();
    }

    @Override
    public boolean contains(int x, int y) {
        return transition.isMoving();
    }

    /** Swing calls this only if no ancestor is to be repainted too, so the pictures are still good. */
    @Override
    public void paintImmediately(int x, int y, int width, int height) {
        onlyMoved = transition.isMoving() && !transition.isChangeDue();
        try {
            component.paintImmediately(x, y, width, height);
        } finally {
            onlyMoved = false;
        }
    }

    @Override
    public void paint(Graphics graphics) {
        if (standingAside
                || component.isPaintingForPrint()
                || !EventQueue.isDispatchThread()
                || !(graphics instanceof Graphics2D target)) {
            return;
        }
        boolean covering = isOpaque();
        if (!onlyMoved) {
            readRows(target);
        }
        if (transition.isMoving() || (covering && source.isHeldOpen() && !source.isEditing())) {
            paintRows(target);
        } else if (covering) {
            paintComponentItself(target);
        }
        if (!transition.isMoving()) {
            source.release();
        }
    }

    private void readRows(Graphics2D graphics) {
        if (!transition.isMoving() && !transition.isWanted()) {
            transition.reset();
            return;
        }
        if (source.isEditing() && transition.isChangeDue()) {
            transition.reset();
        }
        view = component.getVisibleRect();
        List<Slot> slots = new ArrayList<>();
        int first = view.isEmpty() ? -1 : source.first(view);
        int last = first < 0 ? -2 : source.last(view);
        for (int index = first; index <= last; index++) {
            Rectangle row = source.bounds(index);
            if (row.intersects(view)) {
                slots.add(new Slot(index, row.x - view.x, row.y - view.y, row.width, row.height));
            }
        }
        boolean changed = transition.isChangeDue();
        transition.layOut(slots, source.count(), view.width, view.height);

        Rectangle dirty = graphics.getClipBounds();
        if (changed && transition.isMoving()) {
            dirty = view;
            moved();
        }
        for (AnimatedRow<RowPicture> row : transition.rows()) {
            if (!row.isLeaving()) {
                takePicture(
                        row, dirty, Math.sqrt(Math.abs(graphics.getTransform().getDeterminant())));
            }
        }
    }

    private void takePicture(AnimatedRow<RowPicture> row, Rectangle dirty, double density) {
        Rectangle bounds = boundsOf(row.slot());
        // A row at the edge is kept whole, since it may glide further in, unless it is taller than the view.
        Rectangle area = bounds.intersection(new Rectangle(view.x, view.y - view.height, view.width, 3 * view.height));
        if (area.isEmpty() || density == 0) {
            return;
        }
        Rectangle part = new Rectangle(area.x - bounds.x, area.y - bounds.y, area.width, area.height);
        RowPicture picture = row.picture();
        if (picture == null || !picture.suits(part, density, component.isOpaque())) {
            picture = new RowPicture(part, density, component.isOpaque());
            row.setPicture(picture);
        } else if (!dirty.contains(area.intersection(view))) {
            area = area.intersection(dirty);
        }
        if (!area.isEmpty()) {
            picture.update(bounds, area, component.getBackground(), this::paintComponentItself);
        }
    }

    private void paintComponentItself(Graphics graphics) {
        standingAside = true;
        try {
            component.paint(graphics);
        } finally {
            standingAside = false;
        }
    }

    private void paintRows(Graphics2D graphics) {
        if (source.count() == 0 && !source.isHeldOpen()) {
            paintComponentItself(graphics); // It may show a placeholder.
        } else {
            source.paintBackdrop(graphics, view);
        }
        Composite usual = graphics.getComposite();
        List<AnimatedRow<RowPicture>> rows = transition.rows();
        for (int i = 0; i < rows.size(); i++) {
            AnimatedRow<RowPicture> row = rows.get(i);
            RowPicture picture = row.picture();
            if (picture != null && row.opacity() > 0) {
                graphics.setComposite(
                        row.opacity() == 1 ? usual : AlphaComposite.SrcOver.derive((float) row.opacity()));
                picture.draw(
                        graphics,
                        view.x + row.slot().x() + row.translateX(),
                        view.y + row.slot().y() + row.translateY());
            }
        }
        graphics.setComposite(usual);
        Border border = component.getBorder();
        if (border != null) {
            border.paintBorder(component, graphics, 0, 0, component.getWidth(), component.getHeight());
        }
    }

    private RowPointer.@Nullable Hit hit(Point point) {
        if (!transition.isMoving()) {
            return new RowPointer.Hit(new Rectangle(), 0, 0);
        }
        List<AnimatedRow<RowPicture>> rows = transition.rows();
        for (int i = rows.size() - 1; i >= 0; i--) {
            AnimatedRow<RowPicture> row = rows.get(i);
            int dx = (int) Math.rint(row.translateX());
            int dy = (int) Math.rint(row.translateY());
            Rectangle drawn = boundsOf(row.slot());
            drawn.translate(dx, dy);
            if (!row.isLeaving() && drawn.contains(point)) {
                return new RowPointer.Hit(drawn, -dx, -dy);
            }
        }
        return null;
    }

    private Rectangle boundsOf(Slot slot) {
        return new Rectangle(view.x + (int) slot.x(), view.y + (int) slot.y(), (int) slot.width(), (int) slot.height());
    }
}
