package dev.tweenery.swing;

import java.awt.Container;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import org.jspecify.annotations.Nullable;

/** Lies over other components, unknown to the mouse, the focus and screen readers. It cuts no hole in a heavyweight. */
class PaintOnly extends JComponent {
    PaintOnly() {
        setFocusable(false);
        setMixingCutoutShape(new Rectangle());
    }

    @Override
    public final boolean contains(int x, int y) {
        return false;
    }

    /** Goes above a container: in the nearest layered pane, or in the nearest {@link MotionPanel}, whose pose it shares. */
    final void layOver(@Nullable Container container) {
        detach();
        for (Container below = container; below != null; below = below.getParent()) {
            Container host = below.getParent();
            if (host instanceof JLayeredPane layers && layers.getLayout() == null) {
                layers.add(this, Integer.valueOf(layers.getLayer(below) + 1), 0);
                return;
            }
            if (host != null && host.getParent() instanceof MotionPanel) {
                host.add(this, 0);
                return;
            }
        }
    }

    final void detach() {
        if (getParent() != null) {
            getParent().remove(this);
        }
    }
}
