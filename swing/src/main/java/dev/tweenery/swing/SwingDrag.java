package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Objects;
import javax.swing.AbstractButton;

/** Drags, flings and snaps from mouse events. */
public final class SwingDrag {
    private SwingDrag() {}

    /** Lets a panel be dragged along x, by its content. The axis is in terms of its {@code translateX}. */
    public static Drag horizontal(MotionPanel panel, DragAxis axis) {
        return dragBy(panel).horizontal(SwingAnimator.animate(panel, SwingProperties.TRANSLATE_X), axis);
    }

    /** Lets a panel be dragged along y, by its content. The axis is in terms of its {@code translateY}. */
    public static Drag vertical(MotionPanel panel, DragAxis axis) {
        return dragBy(panel).vertical(SwingAnimator.animate(panel, SwingProperties.TRANSLATE_Y), axis);
    }

    /** Lets a panel be dragged both ways. */
    public static Drag both(MotionPanel panel, DragAxis x, DragAxis y) {
        return dragBy(panel)
                .horizontal(SwingAnimator.animate(panel, SwingProperties.TRANSLATE_X), x)
                .vertical(SwingAnimator.animate(panel, SwingProperties.TRANSLATE_Y), y);
    }

    /**
     * Lets the left button drag by a handle, until the subscription is closed. Distances are measured on the screen, so
     * the handle may move, turn or be the title of a window. A drag is cancelled if the handle is hidden, and does not
     * click a handle that is a button. As always in Swing, a child with mouse listeners keeps its events.
     */
    public static Subscription attach(Component handle, Drag drag) {
        return new Feed(handle, Objects.requireNonNull(drag, "drag"));
    }

    private static Drag dragBy(MotionPanel panel) {
        return new Feed(panel.getContent(), new Drag()).drag;
    }

    private static final class Feed extends MouseAdapter implements HierarchyListener, Subscription {
        private final Component handle;
        private final Drag drag;

        /** One drag may have several handles, and only the one that was pressed speaks for it. */
        private boolean held;

        Feed(Component handle, Drag drag) {
            this.handle = handle;
            this.drag = drag;
            handle.addMouseListener(this);
            handle.addMouseMotionListener(this);
            handle.addHierarchyListener(this);
        }

        @Override
        public void close() {
            handle.removeMouseListener(this);
            handle.removeMouseMotionListener(this);
            handle.removeHierarchyListener(this);
            cancel();
        }

        @Override
        public void mousePressed(MouseEvent event) {
            if (event.getButton() == MouseEvent.BUTTON1 && !event.isPopupTrigger() && handle.isEnabled()) {
                held = true;
                disarmIf(drag.press(event.getXOnScreen(), event.getYOnScreen(), nanos(event)));
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (held) {
                disarmIf(drag.move(event.getXOnScreen(), event.getYOnScreen(), nanos(event)));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (held && event.getButton() == MouseEvent.BUTTON1) {
                held = false;
                drag.release(event.getXOnScreen(), event.getYOnScreen(), nanos(event));
            }
        }

        /** A move with no button down means that the release went elsewhere, as to a modal dialog. */
        @Override
        public void mouseMoved(MouseEvent event) {
            cancel();
        }

        @Override
        public void hierarchyChanged(HierarchyEvent event) {
            if (held && !handle.isShowing()) {
                // Later, because reordering a list takes the handle out and puts it straight back.
                EventQueue.invokeLater(() -> {
                    if (!handle.isShowing()) {
                        cancel();
                    }
                });
            }
        }

        void cancel() {
            if (held) {
                held = false;
                drag.cancel();
            }
        }

        private void disarmIf(boolean dragging) {
            if (dragging && handle instanceof AbstractButton button) {
                button.getModel().setArmed(false);
                button.getModel().setPressed(false);
            }
        }

        private static long nanos(MouseEvent event) {
            return event.getWhen() * 1_000_000;
        }
    }
}
