package dev.tweenery.swing;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.event.ComponentEvent;
import java.awt.event.ComponentListener;
import javax.swing.JComponent;

/** Keeps the place that a {@link MotionPanel} has been given apart from its real bounds, which cover what it draws. */
final class PanelBounds implements ComponentListener {
    /** The place in the parent. */
    final Rectangle slot = new Rectangle();

    private final MotionPanel panel;
    private final Projection projection;
    private final CollapseSizes collapse;
    private final Dimension contentSize = new Dimension();
    private boolean followsContent;
    private boolean awaitingFit;
    private boolean mayOverlap;

    PanelBounds(MotionPanel panel, Projection projection, CollapseSizes collapse) {
        this.panel = panel;
        this.projection = projection;
        this.collapse = collapse;
    }

    /** Content that was in place first may go on being placed by name, in a parent with no layout manager. */
    void followContent() {
        followsContent = true;
        panel.getContent().addComponentListener(this);
    }

    void stopFollowing() {
        takeContentsBounds();
        followsContent = false;
        panel.getContent().removeComponentListener(this);
    }

    void place(int x, int y, int width, int height) {
        slot.setBounds(x, y, width, height);
        fitSlot();
        if (Thread.holdsLock(panel.getTreeLock()) && !slot.equals(panel.getBounds())) {
            // A layout is at work, and may read these bounds back. They grow again when validation gets here.
            panel.setRealBounds(slot);
            panel.invalidate();
            if (!awaitingFit) {
                awaitingFit = true;
                EventQueue.invokeLater(() -> {
                    awaitingFit = false;
                    fit();
                });
            }
        }
    }

    /** Gives the panel the bounds that its pose needs. */
    void fit() {
        takeContentsBounds();
        fitSlot();
    }

    @Override
    public void componentMoved(ComponentEvent event) {
        componentResized(event);
    }

    @Override
    public void componentResized(ComponentEvent event) {
        if (takeContentsBounds()) {
            fitSlot();
            panel.validate();
        }
    }

    @Override
    public void componentShown(ComponentEvent event) {}

    @Override
    public void componentHidden(ComponentEvent event) {}

    private boolean takeContentsBounds() {
        Container parent = panel.getParent();
        return followsContent && parent != null && parent.getLayout() == null && projection.takeContentsBounds(slot);
    }

    private void fitSlot() {
        projection.slot.setBounds(slot);
        contentSize.setSize(slot.width, slot.height);
        if (!collapse.isOpen()) {
            collapse.divide(slot, panel.naturalSize(), contentSize, projection.slot);
        }
        Rectangle bounds = projection.update(contentSize);
        panel.setRealBounds(bounds);
        boolean mightOverlap = mayOverlap;
        mayOverlap = !projection.isPlain() || !bounds.equals(slot);
        if ((mayOverlap || mightOverlap)
                && panel.getParent() instanceof JComponent parent
                && parent.getComponentCount() > 1) {
            OverlapMarker.update(parent);
        }
    }
}
