package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Point;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.host.DragRecognizer;
import dev.tweenery.host.Recognizer;
import java.awt.Component;
import java.awt.event.MouseEvent;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Drags, flings and snaps from mouse events. A dragged panel stays under the pointer however its ancestors are scaled,
 * turned or moved. Of drags that lie inside each other, the direction decides which gets a gesture.
 */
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
        return new Feed(handle, drag, () -> null);
    }

    /**
     * The same, with distances in the units of a component as it is drawn, such as a board that is scaled or scrolled.
     * That component must not move with the drag.
     */
    public static Subscription attach(Component handle, Drag drag, Component space) {
        Objects.requireNonNull(space, "space");
        return new Feed(handle, drag, () -> space);
    }

    private static Drag dragBy(MotionPanel panel) {
        return new Feed(panel.getContent(), new Drag(), panel::getParent).recognizer.drag();
    }

    private static final class Feed extends MouseGesture.Source implements Subscription {
        private final Component handle;
        private final DragRecognizer recognizer;

        Feed(Component handle, Drag drag, Supplier<@Nullable Component> space) {
            this.handle = handle;
            recognizer = new DragRecognizer(drag) {
                @Override
                public @Nullable Point locate(double x, double y) {
                    return PointerSpace.locate(space.get(), x, y);
                }
            };
            handle.addMouseListener(this);
        }

        @Override
        Recognizer recognizer(MouseEvent press) {
            return recognizer;
        }

        @Override
        public void close() {
            handle.removeMouseListener(this);
            withdraw();
        }
    }
}
