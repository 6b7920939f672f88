package dev.tweenery.host;

import dev.tweenery.geometry.Point;
import dev.tweenery.gesture.Drag;
import java.util.Objects;

/** Enters a {@link Drag} in gestures. The host says where the pointer is. */
public abstract class DragRecognizer implements Recognizer {
    private final Drag drag;

    /** Creates the recognizer of a drag. */
    protected DragRecognizer(Drag drag) {
        this.drag = Objects.requireNonNull(drag, "drag");
    }

    /** The drag that it feeds. */
    public final Drag drag() {
        return drag;
    }

    @Override
    public final boolean isHorizontal() {
        return drag.isHorizontal();
    }

    @Override
    public final boolean isVertical() {
        return drag.isVertical();
    }

    @Override
    public final double slop() {
        return drag.slop();
    }

    @Override
    public final boolean press(Point at, long nanos) {
        return drag.press(at.x(), at.y(), nanos);
    }

    @Override
    public final boolean move(Point to, long nanos) {
        return drag.move(to.x(), to.y(), nanos);
    }

    @Override
    public final void relocate(Point to) {
        drag.relocate(to.x(), to.y());
    }

    @Override
    public final void release(Point at, long nanos) {
        drag.release(at.x(), at.y(), nanos);
    }

    @Override
    public final void cancel() {
        drag.cancel();
    }
}
