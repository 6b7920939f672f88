package dev.tweenery.host;

import dev.tweenery.host.RowTransition.Slot;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A live view of one row of a {@link RowTransition}.
 *
 * @param <P> the host's picture of the row
 */
public final class AnimatedRow<P> {
    private final RowValues.Value dx;
    private final RowValues.Value dy;
    private final RowValues.Value opacity;

    @Nullable
    Object key;

    Slot slot;
    boolean leaving;
    private @Nullable P picture;

    AnimatedRow(RowValues values, @Nullable Object key, Slot slot) {
        dx = values.newValue(0);
        dy = values.newValue(0);
        opacity = values.newValue(1);
        this.key = key;
        this.slot = slot;
    }

    /** Where it rests, or where it last did if it is leaving. */
    public Slot slot() {
        return slot;
    }

    /** How far to the right of its slot it is drawn. */
    public double translateX() {
        return dx.get();
    }

    /** How far below its slot it is drawn. */
    public double translateY() {
        return dy.get();
    }

    /** From 0 to 1. */
    public double opacity() {
        return Math.max(0, Math.min(1, opacity.get()));
    }

    /** Whether it has left the view, so that its index now means another row. */
    public boolean isLeaving() {
        return leaving;
    }

    /** What the host last kept of it. */
    public @Nullable P picture() {
        return picture;
    }

    /** Keeps a picture for as long as the row is known. */
    public void setPicture(@Nullable P picture) {
        this.picture = picture;
    }

    boolean isMoving() {
        return dx.isMoving() || dy.isMoving() || opacity.isMoving();
    }

    void glideTo(Slot to) {
        dx.move(dx.get() + (slot.x() - to.x()), 0);
        dy.move(dy.get() + (slot.y() - to.y()), 0);
        opacity.move(opacity.get(), 1);
        slot = to;
        leaving = false;
    }

    /** A row that its neighbour pulls in over the edge keeps in step with it. Any other fades in at its place. */
    void enter(@Nullable AnimatedRow<P> neighbour, double width, double height) {
        opacity.move(0, 1);
        if (neighbour != null && isOutside(neighbour.dx.get(), neighbour.dy.get(), width, height)) {
            dx.move(neighbour.dx.get(), 0);
            dy.move(neighbour.dy.get(), 0);
        }
    }

    /** Likewise, a row that its neighbour pushes out over the edge. */
    void leave(@Nullable AnimatedRow<P> neighbour, Map<AnimatedRow<P>, Slot> origins, double width, double height) {
        leaving = true;
        opacity.move(opacity.get(), 0);
        if (neighbour != null) {
            Slot origin = Objects.requireNonNull(origins.get(neighbour));
            double x = neighbour.slot.x() - origin.x();
            double y = neighbour.slot.y() - origin.y();
            if (isOutside(x, y, width, height)) {
                dx.move(dx.get(), x);
                dy.move(dy.get(), y);
            }
        }
    }

    private boolean isOutside(double shiftX, double shiftY, double width, double height) {
        double x = slot.x() + shiftX;
        double y = slot.y() + shiftY;
        return x >= width || y >= height || x + slot.width() <= 0 || y + slot.height() <= 0;
    }

    void markShown() {
        dx.markShown();
        dy.markShown();
        opacity.markShown();
    }

    void stop() {
        dx.stop();
        dy.stop();
        opacity.stop();
    }
}
