package dev.tweenery.react.input;

import dev.tweenery.Animator;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.Release;
import dev.tweenery.gesture.VelocityTracker;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.EndReason;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Moves the content of one scroll view along its axis, and tells of each step. */
final class Scroller {
    /** What React Native sends for a {@code decelerationRate} of "normal". */
    private static final double NORMAL_RATE = 0.985;

    /** On Android a fling's length falls with this power of the friction, which is one minus the rate. */
    private static final double FRICTION_POWER = 0.736;

    /** Long enough for a pointer to count as resting. */
    private static final long REST_NANOS = 1_000_000_000;

    final ViewNode view;
    final ScrollAxis axis;
    final SnapPoints snapPoints;
    final ScrollBar bar;

    private final TreeListener listener;
    private final ScrollAnchor anchor;
    private final Drag drag = new Drag().slop(0);

    /** The drag's own velocity is the content's, which is none against an end. */
    private final VelocityTracker hand = new VelocityTracker();

    /** The offset is their sum. Layouts change the shift, which disturbs neither a drag nor a run. */
    private final AnimatedDouble position;

    private double shift;

    /**
     * While it moves by itself: where it wants to rest, given how far layouts have carried its items since it set off.
     * Each layout asks again, so the answer may be out of range.
     */
    private @Nullable DoubleUnaryOperator goal;

    /** The offset at which the present glide ends. */
    private double heading;

    private double carried;
    private boolean thrown;
    private boolean arrived;

    /** The page to stay on after a resize. A script resizes its pages a turn later, so it may be out of range for now. */
    private double page = Double.NaN;

    /** An offset that a script has asked for while a layout animation is still making room for it. */
    private double awaited = Double.NaN;

    // As of the last layout, or the last step that was shown.
    private double range;
    private double extent;
    private double shown;
    private double reported;
    private double handAt;
    private long handNanos;

    Scroller(ViewNode view, Animator animator, TreeListener listener) {
        this.view = view;
        this.listener = listener;
        axis = new ScrollAxis(view);
        snapPoints = new SnapPoints(axis);
        anchor = new ScrollAnchor(axis);
        bar = new ScrollBar(axis, animator);
        position = animator.value(0);
        drag.horizontal(position, DragAxis.FREE);
        drag.onStart(this::beginDrag);
        drag.onRelease(this::released);
        drag.onSettle(unused -> arrived |= thrown);
    }

    boolean isHorizontal() {
        return axis.isHorizontal();
    }

    /** Whether a user can move it. */
    boolean canScroll() {
        return view.styles().flag(Key.SCROLL_ENABLED, true) && (axis.range() > 0 || bounces());
    }

    /** Whether it can go further in a direction than it is going already. */
    boolean hasRoom(double direction) {
        return direction > 0 ? destination() < axis.range() : direction < 0 && destination() > 0;
    }

    /** Whether a pointer holds it. */
    boolean isHeld() {
        return drag.isDragging() || bar.isHeld();
    }

    /** Whether it is moving by itself. */
    boolean isCoasting() {
        return goal != null;
    }

    double offset() {
        return position.get() + shift;
    }

    /** Where it will rest if it is left alone. */
    double destination() {
        return axis.clamp(goal == null ? offset() : goal.applyAsDouble(carried));
    }

    /** Takes a press that is on its bar, or that catches it far enough from its rest. Points are the root's. */
    boolean catches(double x, double y, long nanos) {
        if (bar.press(x, y, offset())) {
            position.stop();
            beginDrag();
            dragTo(x, y, nanos);
            return true;
        }
        boolean caught = isCoasting() && Math.abs(destination() - offset()) > Pointer.SLOP;
        if (caught) {
            grab(x, y, nanos);
        }
        return caught;
    }

    /** Begins a drag of the content. */
    void grab(double x, double y, long nanos) {
        hand.reset();
        track(x, y, nanos);
        drag.horizontal(dragAxis()).press(-handAt, 0, nanos);
    }

    void dragTo(double x, double y, long nanos) {
        if (bar.isHeld()) {
            position.set(bar.offsetAt(x, y) - shift);
        } else {
            track(x, y, nanos);
            drag.move(-handAt, 0, nanos);
            if (!bounces() && (offset() <= 0 || offset() >= range)) {
                // What the pointer has gone past an end is forgotten, so the content turns round when it does.
                drag.refit();
            }
        }
        sync();
    }

    void release(double x, double y, long nanos) {
        dragTo(x, y, nanos);
        letGo(nanos);
    }

    /** Drops it where it is. */
    void cancel() {
        hand.reset();
        letGo(handNanos + REST_NANOS);
    }

    /** Goes to an offset at once. A drag goes on from there. */
    void jumpTo(double offset) {
        page = Double.NaN;
        if (drag.isDragging()) {
            shift += axis.clamp(offset) - offset();
            drag.horizontal(dragAxis()).refit();
        } else {
            shift = 0;
            position.set(axis.clamp(offset));
            arrived = true;
        }
        sync();
    }

    /** Jumps for a key. Pagers and carousels learn their page from the end of a snap, so that is told as one. */
    void stepTo(double offset) {
        if (snapPoints.exist() && !isHeld() && axis.clamp(offset) != offset()) {
            beginMomentum(moved -> offset, false);
        }
        jumpTo(offset);
    }

    /** Glides to what is now at an offset, unless a pointer holds it. The start stays the start, and infinity the end. */
    void glideTo(double offset) {
        page = Double.NaN;
        if (isHeld()) {
            return;
        }
        if (axis.clamp(offset) == offset()) {
            jumpTo(offset);
        } else {
            beginMomentum(moved -> offset <= 0 ? 0 : offset + moved, false);
            glide(Glide.QUICK, position.velocity());
        }
    }

    void awaitRoomFor(double offset) {
        awaited = axis.isResizing() ? offset : Double.NaN;
    }

    /** Adapts whatever it is doing to new sizes of the view and its content. */
    void laidOut() {
        double drift = anchor.drift();
        double before = offset();
        boolean followsEnd = awaited > before && before >= range && !isHeld() && !isCoasting();
        if (drift != 0 || range != axis.range() || extent != axis.extent()) {
            if (snapPoints.arePages() && extent > 0 && extent != axis.extent() && Double.isNaN(page) && !isHeld()) {
                page = Math.rint((isCoasting() ? heading : before) / extent);
            }
            refit(drift);
        }
        if (followsEnd) {
            jumpTo(awaited);
        }
        awaitRoomFor(awaited);
        if (drift != 0) {
            // A list waits for this event before it renders more, even if the content is too short to move.
            reported = Double.NaN;
            if (anchor.returnsToStart(before)) {
                glideTo(0);
            }
        }
        sync();
        anchor.remember(shown);
    }

    /** Shows where it has got to. */
    void sync() {
        double offset = offset();
        axis.show(offset);
        if (offset != shown) {
            shown = offset;
            anchor.remember(offset);
            if (isHeld() || isCoasting()) {
                bar.flash();
            }
        }
        bar.show(offset);
        if (axis.mirrored(offset) != reported) {
            reported = axis.mirrored(offset);
            emit("onScroll", position.velocity());
        }
        if (arrived) {
            endMomentum();
        }
    }

    void stop() {
        position.stop();
        bar.stop();
    }

    private void refit(double drift) {
        double before = offset();
        double stretch = before - Math.max(0, Math.min(range, before));
        range = axis.range();
        extent = axis.extent();
        double after = Math.max(Math.min(0, stretch), Math.min(range + Math.max(0, stretch), before + drift));
        shift += after - before;
        heading += after - before;
        carried += drift;
        if (!Double.isNaN(page) && extent > 0) {
            double wanted = page;
            jumpTo(wanted * extent);
            page = wanted * extent > range + 1 ? wanted : Double.NaN;
        } else if (drag.isDragging()) {
            drag.horizontal(dragAxis()).refit();
        } else if (!isCoasting() || (thrown && stretch * position.velocity() < 0 && after == axis.clamp(after))) {
            // Also when it was springing back from an end that has moved away.
            jumpTo(after);
        } else if (thrown) {
            drag.horizontal(dragAxis()).refit();
        } else if (Math.abs(destination() - heading) > 1e-6) {
            glide(Glide.QUICK, position.velocity());
        }
    }

    private void track(double x, double y, long nanos) {
        handAt = axis.along(x, y);
        handNanos = nanos;
        hand.add(handAt, 0, nanos);
    }

    private void beginDrag() {
        page = Double.NaN;
        endMomentum();
        emit("onScrollBeginDrag", 0);
    }

    private void letGo(long nanos) {
        if (bar.isHeld()) {
            bar.release();
            emit("onScrollEndDrag", 0);
            glideTo(snapPoints.nearest(offset()));
        } else {
            drag.release(-handAt, 0, nanos);
        }
    }

    private void released(Release release) {
        // As on Android, this one event has the velocity of the finger, which is against that of the offset.
        emit("onScrollEndDrag", hand.velocityX());
        double from = shown;
        double velocity = release.velocity().x();
        double coasted = decay().restingPoint(from, velocity);
        double rest = snapPoints.afterRelease(from, coasted, velocity);
        if (axis.clamp(rest) == from) {
            jumpTo(from);
        } else if (rest == coasted) {
            beginMomentum(moved -> coasted + moved, true);
        } else {
            beginMomentum(moved -> snapPoints.afterRelease(from + moved, coasted + moved, velocity), false);
            position.set(from - shift);
            glide(Glide.braking(rest - from, velocity), velocity);
        }
    }

    private void glide(Glide glide, double velocity) {
        heading = destination();
        arrived = false;
        position.animate()
                .withVelocity(velocity)
                .to(heading - shift, glide)
                .onEnd(reason -> arrived |= reason == EndReason.FINISHED);
    }

    private void beginMomentum(DoubleUnaryOperator towards, boolean byThrow) {
        if (goal == null) {
            emit("onMomentumScrollBegin", 0);
        }
        goal = towards;
        thrown = byThrow;
        carried = 0;
        arrived = false;
        bar.flash();
    }

    private void endMomentum() {
        arrived = false;
        thrown = false;
        if (goal != null) {
            goal = null;
            emit("onMomentumScrollEnd", 0);
        }
    }

    private DragAxis dragAxis() {
        DragAxis bounded = DragAxis.between(-shift, axis.range() - shift).withDecay(decay());
        return bounces() ? bounded : bounded.withRubberBand(0);
    }

    private Decay decay() {
        double rate = Math.max(0, Math.min(0.999, view.styles().number(Key.DECELERATION_RATE, NORMAL_RATE)));
        return Decay.of(Math.pow(Decay.NORMAL.drag(), Math.pow((1 - rate) / (1 - NORMAL_RATE), FRICTION_POWER)));
    }

    private boolean bounces() {
        return view.styles().flag(Key.BOUNCES, false);
    }

    private void emit(String handler, double velocity) {
        listener.event(view, handler, axis.event(shown, velocity));
    }
}
