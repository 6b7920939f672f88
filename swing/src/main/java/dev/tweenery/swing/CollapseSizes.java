package dev.tweenery.swing;

import dev.tweenery.host.Collapse;
import dev.tweenery.host.Overlay;
import java.awt.BorderLayout;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.awt.LayoutManager2;
import java.awt.Rectangle;
import javax.swing.BoxLayout;
import javax.swing.JComponent;

/** Works out what a collapsing {@link MotionPanel} asks of its layout, and how much of its content is seen. */
final class CollapseSizes {
    private final JComponent panel;
    private final Overlay overlay;
    private final Dimension gap = new Dimension();
    private boolean measuring;
    private double widthShare = 1;
    private double heightShare = 1;

    CollapseSizes(JComponent panel, Overlay overlay) {
        this.panel = panel;
        this.overlay = overlay;
    }

    boolean isOpen() {
        return widthShare == 1 && heightShare == 1;
    }

    /** Whether the layout is being asked how large it would be without the panel. */
    boolean isMeasuring() {
        return measuring;
    }

    /** Takes up the overlay's shares, and says whether they have changed. */
    boolean update() {
        if (widthShare == overlay.widthShare() && heightShare == overlay.heightShare()) {
            return false;
        }
        if (isOpen()) {
            findGap();
        }
        widthShare = overlay.widthShare();
        heightShare = overlay.heightShare();
        return true;
    }

    Dimension asked(Dimension natural) {
        return isOpen()
                ? natural
                : new Dimension((int) Math.round(Collapse.asked(natural.width, gap.width, widthShare)), (int)
                        Math.round(Collapse.asked(natural.height, gap.height, heightShare)));
    }

    /** Parts a slot into the size of the content and the part of it that is seen. */
    void divide(Rectangle slot, Dimension natural, Dimension whole, Rectangle shown) {
        Dimension asked = asked(natural);
        whole.width = (int) Collapse.whole(slot.width, natural.width, asked.width);
        whole.height = (int) Collapse.whole(slot.height, natural.height, asked.height);
        shown.width = (int) Collapse.shown(slot.width, whole.width, widthShare);
        shown.height = (int) Collapse.shown(slot.height, whole.height, heightShare);
    }

    private void findGap() {
        Container parent = panel.getParent();
        LayoutManager layout = parent == null ? null : Replacement.layoutOf(parent);
        gap.setSize(0, 0);
        if (layout instanceof FlowLayout flow) {
            gap.setSize(flow.getHgap(), flow.getVgap());
        } else if (layout instanceof BorderLayout border) {
            gap.setSize(border.getHgap(), border.getVgap());
        } else if (layout instanceof GridBagLayout grid) {
            Insets insets = grid.getConstraints(panel).insets;
            gap.setSize(insets.left + insets.right, insets.top + insets.bottom);
        } else if (parent != null && layout instanceof LayoutManager2 other && !(layout instanceof BoxLayout)) {
            measureGap(parent, other);
        }
    }

    /** This costs a pass over the siblings, so it is for the layouts whose gaps cannot simply be read. */
    private void measureGap(Container parent, LayoutManager2 layout) {
        Dimension own = panel.getPreferredSize();
        Dimension with = layout.preferredLayoutSize(parent);
        measuring = true;
        try {
            layout.invalidateLayout(parent);
            Dimension without = layout.preferredLayoutSize(parent);
            gap.width = Math.max(0, with.width - without.width - own.width);
            gap.height = Math.max(0, with.height - without.height - own.height);
        } finally {
            measuring = false;
            layout.invalidateLayout(parent);
        }
    }
}
