package dev.tweenery.gesture;

import dev.tweenery.check.Require;
import dev.tweenery.geometry.Point;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.motion.trajectory.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets a pointer drag one or two values, and throws them when it lets go. It belongs to its values' thread.
 *
 * <p>A host feeds it {@link #press}, {@link #move} and {@link #release}. The coordinates are in the values' units, and
 * in a space that does not move with the dragged thing, such as its parent's. The timestamps are nanoseconds on any one
 * clock. A drag moves a value and leaves its {@linkplain AnimatedDouble#offset offset} alone. What a listener
 * throws reaches whoever fed the event.
 */
public final class Drag {
    /** Per second. Below this a spring is in its unseen tail, and a press on it is meant as a click. */
    private static final double CATCH_SPEED = 50;

    private record Axis(NumberMove<Playback> move, DragAxis rules) {
        Axis with(DragAxis other) {
            return new Axis(move, Objects.requireNonNull(other, "axis"));
        }
    }

    /** For a recorder to name it by, since the toolkit's events that move it pass through none of the user's code. */
    private final Throwable site = new Throwable();

    private final VelocityTracker tracker = new VelocityTracker();
    private final List<Runnable> startListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<? super Release>> releaseListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<? super Point>> settleListeners = new CopyOnWriteArrayList<>();
    private @Nullable Axis horizontal;
    private @Nullable Axis vertical;
    private @Nullable Hold holdX;
    private @Nullable Hold holdY;
    private List<Playback> runs = Collections.emptyList();
    private double slop = 4;
    private double pressX;
    private double pressY;

    /** How far the space has slid under the pointer since the press, which is no movement of the hand. */
    private double shiftX;

    private double shiftY;
    private double pointerX;
    private double pointerY;
    private boolean pressed;
    private boolean dragging;
    private boolean thrown;

    /** Creates a drag. Give it a {@link #horizontal} axis, a {@link #vertical} one, or both. */
    public Drag() {}

    /** Drags a value with the pointer's x. */
    public Drag horizontal(AnimatedDouble value, DragAxis axis) {
        return horizontal(value.animate(), axis);
    }

    /** Drags a property with the pointer's x, as in {@code horizontal(animator.animate(card, X), axis)}. */
    public Drag horizontal(DoubleMove<Playback> property, DragAxis axis) {
        horizontal = axisOf(property, axis, vertical);
        return this;
    }

    /** Changes the horizontal axis, as when its bounds have changed. That counts from the next drag or {@link #refit}. */
    public Drag horizontal(DragAxis axis) {
        horizontal = existing(horizontal, "horizontal").with(axis);
        return this;
    }

    /** Drags a value with the pointer's y. */
    public Drag vertical(AnimatedDouble value, DragAxis axis) {
        return vertical(value.animate(), axis);
    }

    /** Drags a property with the pointer's y, as in {@code vertical(animator.animate(card, Y), axis)}. */
    public Drag vertical(DoubleMove<Playback> property, DragAxis axis) {
        vertical = axisOf(property, axis, horizontal);
        return this;
    }

    /** Changes the vertical axis, as when its bounds have changed. That counts from the next drag or {@link #refit}. */
    public Drag vertical(DragAxis axis) {
        vertical = existing(vertical, "vertical").with(axis);
        return this;
    }

    /** Sets how far the pointer may stray along the dragged axes and still click. The default, 4, suits a mouse. */
    public Drag slop(double distance) {
        slop = Require.notNegative("slop", distance);
        return this;
    }

    /** How far the pointer may stray and still click. */
    public double slop() {
        return slop;
    }

    /** Whether it has a horizontal axis. */
    public boolean isHorizontal() {
        return horizontal != null;
    }

    /** Whether it has a vertical axis. */
    public boolean isVertical() {
        return vertical != null;
    }

    /** Calls back whenever a press becomes a drag. */
    public Drag onStart(Runnable listener) {
        startListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Calls back whenever a drag ends, also because something else has taken its values over.
     * The values are on their way by then, and animating them takes over.
     */
    public Drag onRelease(Consumer<? super Release> listener) {
        releaseListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Calls back with the place where the values have come to rest, unless they were caught or taken over first. */
    public Drag onSettle(Consumer<? super Point> listener) {
        settleListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Whether the pointer is holding the values. */
    public boolean isDragging() {
        return dragging;
    }

    /**
     * The pointer went down. If the values are moving, that catches them where they are.
     *
     * @return whether it caught them, so that this is a drag already
     */
    public boolean press(double x, double y, long nanos) {
        if (horizontal == null && vertical == null) {
            throw new IllegalStateException("this drag has no axis; call horizontal() or vertical() first");
        }
        pressX = Require.finite("x", x);
        pressY = Require.finite("y", y);
        pointerX = x;
        pointerY = y;
        shiftX = 0;
        shiftY = 0;
        tracker.reset();
        tracker.add(x, y, nanos);
        pressed = true;
        if (dragging || isMoving(horizontal) || isMoving(vertical)) {
            grab(x, y);
        }
        return dragging;
    }

    /**
     * The pointer moved. Without a press this does nothing. Once it is a drag, it allocates nothing.
     *
     * @return whether this is a drag
     */
    public boolean move(double x, double y, long nanos) {
        if (!pressed) {
            return false;
        }
        tracker.add(x - shiftX, y - shiftY, nanos);
        pointerX = x - shiftX;
        pointerY = y - shiftY;
        if (!dragging) {
            double dx = horizontal == null ? 0 : pointerX - pressX;
            double dy = vertical == null ? 0 : pointerY - pressY;
            double distance = Math.hypot(dx, dy);
            if (distance > slop) {
                // Counted from the edge of the slop, so that the values set off without a jump.
                grab(pressX + shiftX + dx / distance * slop, pressY + shiftY + dy / distance * slop);
            }
        }
        follow(x, y);
        return dragging;
    }

    /**
     * The pointer has new coordinates because the space has moved under it, as when a list scrolls. Values that are
     * being dragged stay with the pointer. This neither starts a drag nor adds to its velocity.
     */
    public void relocate(double x, double y) {
        Require.finite("y", y);
        shiftX = Require.finite("x", x) - pointerX;
        shiftY = y - pointerY;
        follow(x, y);
    }

    /**
     * The pointer went up. The values go on with its velocity.
     *
     * @return whether this was a drag; if not, it was a click
     */
    public boolean release(double x, double y, long nanos) {
        boolean dragged = move(x, y, nanos);
        letGo(false);
        return dragged;
    }

    /**
     * Applies the axes as they are now to a drag or a throw that is under way, as when a list has grown. The values go
     * on from where they are, and as fast. Only {@link #onSettle} hears of the new target.
     */
    public void refit() {
        if (dragging) {
            grab(pointerX + shiftX, pointerY + shiftY);
        } else if (isFlying()) {
            holdX = inFlight(horizontal);
            holdY = inFlight(vertical);
            runs = holds().stream().map(Hold::fling).collect(Collectors.toList());
            awaitRest(runs, 0, read(Hold::target));
        }
    }

    /** Abandons the gesture, as when the window loses the pointer. The values go back to where they were picked up. */
    public void cancel() {
        letGo(true);
    }

    private void follow(double x, double y) {
        if (dragging && holdX != null) {
            holdX.follow(x);
        }
        if (dragging && holdY != null) {
            holdY.follow(y);
        }
    }

    private void grab(double x, double y) {
        boolean starts = !dragging;
        runs = Collections.emptyList();
        dragging = false;
        holdX = horizontal == null ? null : new Hold(horizontal.move, horizontal.rules, x, tracker::velocityX, site);
        holdY = vertical == null ? null : new Hold(vertical.move, vertical.rules, y, tracker::velocityY, site);
        dragging = true;
        if (starts) {
            startListeners.forEach(Runnable::run);
        }
        holds().forEach(hold -> hold.onEnd(this::endIfTakenOver));
    }

    /** Whether the last throw is going on, and still has all its values. */
    private boolean isFlying() {
        return thrown
                && runs.stream().anyMatch(run -> !run.endReason().isPresent())
                && runs.stream().allMatch(run -> run.endReason().orElse(EndReason.FINISHED) == EndReason.FINISHED);
    }

    private @Nullable Hold inFlight(@Nullable Axis dragged) {
        if (dragged == null) {
            return null;
        }
        double velocity = dragged.move.origin().velocity(0);
        return new Hold(dragged.move, dragged.rules, 0, () -> velocity, site);
    }

    private void endIfTakenOver() {
        if (dragging && holds().stream().noneMatch(Hold::isOwner)) {
            letGo(true);
        }
    }

    private List<Hold> holds() {
        return Stream.of(holdX, holdY).filter(Objects::nonNull).collect(Collectors.toList());
    }

    private void letGo(boolean cancelled) {
        pressed = false;
        if (!dragging) {
            return;
        }
        dragging = false;
        List<Playback> started = new ArrayList<>(2);
        for (Hold hold : holds()) {
            if (hold.isOwner()) {
                started.add(cancelled ? hold.goBack() : hold.fling());
            } else {
                hold.giveUp();
            }
        }
        boolean whole = started.size() == holds().size();
        runs = started;
        thrown = whole && !cancelled;
        Release release = new Release(read(Hold::velocity), read(Hold::target), cancelled);
        try {
            releaseListeners.forEach(listener -> listener.accept(release));
        } finally {
            if (whole) {
                awaitRest(started, 0, release.target());
            }
        }
    }

    private void awaitRest(List<Playback> started, int next, Point target) {
        if (next == started.size()) {
            settleListeners.forEach(listener -> listener.accept(target));
            return;
        }
        started.get(next).onEnd(reason -> {
            if (reason == EndReason.FINISHED && runs.equals(started)) {
                awaitRest(started, next + 1, target);
            }
        });
    }

    private Point read(ToDoubleFunction<Hold> part) {
        return new Point(holdX == null ? 0 : part.applyAsDouble(holdX), holdY == null ? 0 : part.applyAsDouble(holdY));
    }

    private boolean isMoving(@Nullable Axis dragged) {
        if (dragged == null) {
            return false;
        }
        Origin origin = dragged.move.origin();
        // At the far end of a bounce a value is slow, but it is not about to stop.
        boolean far = Math.abs(origin.rest(0) - origin.position(0)) > Math.max(slop, 1);
        return origin.isMovedByAnother() || Math.abs(origin.velocity(0)) > CATCH_SPEED || (origin.isUnderWay() && far);
    }

    private static Axis existing(@Nullable Axis dragged, String direction) {
        if (dragged == null) {
            throw new IllegalStateException("this drag has no " + direction + " axis to change; give it a value too");
        }
        return dragged;
    }

    private static Axis axisOf(DoubleMove<Playback> property, DragAxis axis, @Nullable Axis other) {
        NumberMove<Playback> move = NumberMove.like(property);
        if (other != null && other.move.hasSameSubject(move)) {
            throw new IllegalArgumentException("each axis needs a value of its own, but both were given the same");
        }
        return new Axis(move, Objects.requireNonNull(axis, "axis"));
    }
}
