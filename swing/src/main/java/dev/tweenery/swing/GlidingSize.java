package dev.tweenery.swing;

import dev.tweenery.host.Glides;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.Placement;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import javax.swing.JComponent;
import javax.swing.JViewport;
import org.jspecify.annotations.Nullable;

/**
 * The size that a container with a layout transition asks for. It glides to what the layout manager prefers, so that
 * Swing's own layout moves the neighbours and the scroll position, and leaves room for the children on their way.
 */
final class GlidingSize {
    private final JComponent container;
    private final LayoutTransition<JComponent> glide;
    private final Dimension shown = new Dimension();
    private @Nullable Dimension preferred;
    private @Nullable Placement moving;
    private boolean changed;

    GlidingSize(JComponent container, Motion motion, Runnable onMove) {
        this.container = container;
        glide = new LayoutTransition<>(
                initial -> SwingAnimator.of(container).value(initial), Glides.checked(motion), (unused, size) -> {
                    moving = size.isMoving() ? size : null;
                    onMove.run();
                });
    }

    /** Whether the layout manager prefers another size than it last did. */
    boolean differsFrom(Dimension size) {
        return !size.equals(preferred);
    }

    /** Glides to a new size. */
    void glideTo(Dimension size) {
        Dimension old = preferred;
        if (old == null || (size.width >= old.width && size.height >= old.height && isAloneInViewport())) {
            // Nothing would be seen to move, and the application may be about to scroll to what it has added.
            follow(size);
            return;
        }
        glide.shift(container, 0, 0, old.width, old.height);
        glide.place(container, 0, 0, size.width, size.height);
        take(size);
    }

    /** Takes a new size at once, on top of any glide. */
    void follow(Dimension size) {
        if (moving != null) {
            glide.shift(container, 0, 0, size.width, size.height);
        }
        take(size);
    }

    /** Ends any glide. */
    void settle() {
        glide.remove(container);
        moving = null;
    }

    /** Takes a new size at once, and ends any glide. */
    void jumpTo(Dimension size) {
        settle();
        take(size);
    }

    /** Catches up with the glide, and says whether the container now asks for another size. */
    boolean advance() {
        int width = shown.width;
        int height = shown.height;
        if (moving != null) {
            shown.setSize(SwingConverters.round(moving.width()), SwingConverters.round(moving.height()));
        } else if (preferred != null) {
            shown.setSize(preferred);
        }
        return width != shown.width || height != shown.height;
    }

    /** Whether the layout manager's preference has changed since this was last asked. */
    boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    /** A preferred, least or greatest size of the layout manager's, as far from that as the glide still has to go. */
    Dimension adjust(Dimension size) {
        return preferred == null
                ? size
                : new Dimension(
                        add(size.width, shown.width - preferred.width),
                        add(size.height, shown.height - preferred.height));
    }

    /** The size that the container is heading for, as far as one can tell without laying out its ancestors. */
    Dimension destination() {
        Dimension size = container.getSize();
        if (preferred != null && !container.isPreferredSizeSet()) {
            size.width = destination(size.width, shown.width, preferred.width);
            size.height = destination(size.height, shown.height, preferred.height);
        }
        return size;
    }

    private static int destination(int length, int asked, int wanted) {
        // One that gets what it asks for will go on to. Any other is at least not squeezed by the glide.
        return length == asked ? wanted : length + Math.max(0, wanted - Math.max(length, asked));
    }

    private void take(Dimension size) {
        changed |= differsFrom(size);
        preferred = new Dimension(size);
        advance();
    }

    private boolean isAloneInViewport() {
        Container view = container;
        for (Container parent = view.getParent(); parent != null; view = parent, parent = view.getParent()) {
            if (parent instanceof JViewport) {
                return true;
            }
            Insets insets = parent.getInsets();
            if (parent.getComponentCount() > 1 || view.getX() != insets.left || view.getY() != insets.top) {
                return false;
            }
        }
        return false;
    }

    private static int add(int length, int more) {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, (long) length + more));
    }
}
