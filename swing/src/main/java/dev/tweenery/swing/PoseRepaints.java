package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;

/**
 * Paints the panels of one container whose poses have changed, in an event of its own.
 *
 * <p>A program may change what a component paints and then repaint only an ancestor, and Swing merges all repaints without
 * saying whose they were. So changes of pose stay out of Swing's queue, and a cached image is drawn only in the paints
 * that start here. Every other paint goes to the content itself, which is why no change can be missed.
 */
final class PoseRepaints implements Runnable {
    /** Starting a paint costs about as much as painting this many pixels. */
    private static final int PAINT_COST = 10_000;

    private final JComponent parent;

    /** For each panel, the area of the parent that it has left or entered. */
    private final Map<Projection, Rectangle> damage = new LinkedHashMap<>();

    private PoseRepaints(JComponent parent) {
        this.parent = parent;
    }

    /** Takes on a panel's repaint, unless it is better left to Swing. Call it before and after the panel's bounds change. */
    static boolean add(MotionPanel panel, Projection projection) {
        if (!(panel.getParent() instanceof JComponent parent)) {
            return false;
        }
        PoseRepaints waiting = (PoseRepaints) parent.getClientProperty(PoseRepaints.class);
        if (waiting == null) {
            if (!canPaint(parent) || isDirty(parent, panel.getBounds())) {
                return false;
            }
            waiting = new PoseRepaints(parent);
            parent.putClientProperty(PoseRepaints.class, waiting);
            EventQueue.invokeLater(waiting);
        }
        Rectangle bounds = panel.getBounds();
        Rectangle known = waiting.damage.putIfAbsent(projection, bounds);
        if (known != null) {
            known.add(bounds);
        }
        return true;
    }

    @Override
    public void run() {
        parent.putClientProperty(PoseRepaints.class, null);
        RepaintManager.currentManager(parent).validateInvalidComponents();
        Rectangle visible = parent.getVisibleRect();
        List<Rectangle> pieces = new ArrayList<>();
        Rectangle all = new Rectangle(0, 0, -1, -1);
        double separately = 0;
        boolean anyUnchanged = false;
        for (Map.Entry<Projection, Rectangle> entry : damage.entrySet()) {
            Rectangle piece = entry.getValue().intersection(visible);
            if (!piece.isEmpty()) {
                pieces.add(piece);
                all.add(piece);
                separately += Slots.area(piece) + PAINT_COST;
                anyUnchanged |= !entry.getKey().isContentDirty();
            }
        }
        KeptBuffers kept = damage.keySet().iterator().next().keptBuffers();
        if (kept != null && anyUnchanged && canPaint(parent) && !isDirty(parent, all)) {
            paint(kept, Slots.area(all) <= 2 * separately ? List.of(all) : pieces);
        } else {
            parent.repaint(all); // Swing is about to paint there anyway.
        }
        for (Projection projection : damage.keySet()) {
            projection.compositor.invalidateUnlessDrawn();
        }
    }

    private void paint(KeptBuffers kept, List<Rectangle> areas) {
        kept.reusing = true;
        try {
            areas.forEach(parent::paintImmediately);
        } finally {
            kept.reusing = false;
        }
    }

    /** Swing alone can update a translucent window, and a panel that is blended must hear that its content has changed. */
    private static boolean canPaint(JComponent parent) {
        for (Container above = parent; above != null; above = above.getParent()) {
            if (above instanceof MotionPanel outer && outer.isBlended()) {
                return false;
            }
            if (above instanceof Window window) {
                return window.isOpaque() && parent.isShowing();
            }
        }
        return false;
    }

    /** Whether an area is waiting for Swing to paint it, as a part of the container or of an ancestor. */
    private static boolean isDirty(JComponent container, Rectangle area) {
        RepaintManager manager = RepaintManager.currentManager(container);
        for (Component above = container; above instanceof JComponent part; above = above.getParent()) {
            Rectangle dirty = manager.getDirtyRegion(part);
            if (!dirty.isEmpty() && dirty.intersects(SwingUtilities.convertRectangle(container, area, part))) {
                return true;
            }
        }
        return false;
    }
}
