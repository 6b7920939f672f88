package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.host.Reorderable;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The rows of a Swing component that can be reordered: a panel's children, or a list's cells. */
abstract class ReorderRows<K> implements Reorderable<K> {
    final JComponent owner;

    /** What is left of a pixel, since a viewport scrolls by whole ones. */
    private double spareX;

    private double spareY;

    ReorderRows(JComponent owner) {
        this.owner = owner;
    }

    /** The row that a press on or inside the component may drag. */
    abstract @Nullable K pressedRow(MouseEvent press);

    /** The row that the keyboard moves. */
    abstract @Nullable K focusedRow();

    static Rect rect(Rectangle bounds) {
        return new Rect(bounds.x, bounds.y, bounds.getMaxX(), bounds.getMaxY());
    }

    @Override
    public final Animator animator() {
        return SwingAnimator.of(owner);
    }

    @Override
    public final @Nullable Point locate(double x, double y) {
        return PointerSpace.locate(owner, x, y);
    }

    @Override
    public final @Nullable Rect viewport() {
        return SwingUtilities.getAncestorOfClass(JViewport.class, owner) instanceof JViewport port
                ? rect(SwingUtilities.convertRectangle(port, new Rectangle(port.getSize()), owner))
                : null;
    }

    @Override
    public final void scrollBy(double dx, double dy) {
        if (SwingUtilities.getAncestorOfClass(JViewport.class, owner) instanceof JViewport port) {
            int wholeX = SwingConverters.round(spareX + dx);
            int wholeY = SwingConverters.round(spareY + dy);
            spareX += dx - wholeX;
            spareY += dy - wholeY;
            Rectangle seen = port.getViewRect();
            Dimension all = port.getViewSize();
            seen.x = Math.max(0, Math.min(all.width - seen.width, seen.x + wholeX));
            seen.y = Math.max(0, Math.min(all.height - seen.height, seen.y + wholeY));
            port.setViewPosition(seen.getLocation());
        }
    }
}
