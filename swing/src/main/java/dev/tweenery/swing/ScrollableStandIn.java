package dev.tweenery.swing;

import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.border.Border;
import javax.swing.plaf.UIResource;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/**
 * A stand-in that also asks of a scroll pane what its original would. Swing's own views look at their parent to find the
 * viewport, and cannot from inside a wrapper, so what they would do on finding it is done here.
 */
class ScrollableStandIn extends StandIn implements Scrollable {
    private final JComponent view;

    ScrollableStandIn(JComponent view) {
        super(view);
        this.view = view;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return view instanceof Scrollable own ? own.getPreferredScrollableViewportSize() : getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return view instanceof Scrollable own ? own.getScrollableUnitIncrement(visible, orientation, direction) : 1;
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        if (view instanceof Scrollable own) {
            return own.getScrollableBlockIncrement(visible, orientation, direction);
        }
        return orientation == SwingConstants.VERTICAL ? visible.height : visible.width;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return (view instanceof Scrollable own && own.getScrollableTracksViewportWidth())
                || (fillsSpareRoom() && room().width > getPreferredSize().width)
                || (view instanceof JEditorPane && room().width >= view.getMinimumSize().width);
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        boolean fills = fillsSpareRoom() || (inner() instanceof JTable table && table.getFillsViewportHeight());
        return (view instanceof Scrollable own && own.getScrollableTracksViewportHeight())
                || (fills && room().height > getPreferredSize().height);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        configureScrollPane();
    }

    @Override
    public void removeNotify() {
        JScrollPane pane = scrollPane();
        if (pane != null && inner() instanceof JTable) {
            pane.setColumnHeaderView(null);
        }
        super.removeNotify();
    }

    /** Gives the scroll pane a table's header and border. */
    void configureScrollPane() {
        JScrollPane pane = scrollPane();
        if (pane != null && inner() instanceof JTable table) {
            pane.setColumnHeaderView(table.getTableHeader());
            Border border = UIManager.getBorder("Table.scrollPaneBorder");
            if (border != null && (pane.getBorder() == null || pane.getBorder() instanceof UIResource)) {
                pane.setBorder(border);
            }
        }
    }

    private JComponent inner() {
        return Wrappers.innermost(view);
    }

    private boolean fillsSpareRoom() {
        JComponent inner = inner();
        return !(inner instanceof Scrollable)
                || inner instanceof JList
                || inner instanceof JTree
                || inner instanceof JTextComponent;
    }

    private Dimension room() {
        return SwingUtilities.getUnwrappedParent(this) instanceof JViewport viewport
                ? viewport.getSize()
                : new Dimension();
    }

    private @Nullable JScrollPane scrollPane() {
        return SwingUtilities.getUnwrappedParent(this) instanceof JViewport viewport
                        && viewport.getParent() instanceof JScrollPane pane
                        && viewport.equals(pane.getViewport())
                ? pane
                : null;
    }
}
