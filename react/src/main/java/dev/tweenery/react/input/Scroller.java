package dev.tweenery.react.input;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.Release;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.view.Side;
import java.time.Duration;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Moves the content of one scroll view along its axis, and tells of each step. */
final class Scroller {
    private static final Motion GLIDE = Motion.timed(Duration.ofMillis(250), Curves.EASE_IN_OUT);
    /** React Native gives "normal" as 0.985 or more, and "fast" as 0.9. */
    private static final double FAST_RATE = 0.95;

    final ViewNode view;
    private final TreeListener listener;
    /** The content's position, which follows the pointer and so is minus the offset. */
    private final AnimatedDouble position;

    private final Drag drag = new Drag().slop(0);
    private boolean coasting;
    private boolean arrived;
    private double destination;

    Scroller(ViewNode view, Animator animator, TreeListener listener) {
        this.view = view;
        this.listener = listener;
        position = animator.value(0);
        drag.onStart(() -> {
            endMomentum();
            emit("onScrollBeginDrag", 0);
        });
        drag.onRelease(this::released);
        drag.onSettle(unused -> arrived = true);
    }

    boolean isHorizontal() {
        return view.styles().flag(Key.HORIZONTAL, false);
    }

    /** Whether a user can move it. */
    boolean canScroll() {
        return view.styles().flag(Key.SCROLL_ENABLED, true)
                && (range() > 0 || view.styles().flag(Key.BOUNCES, false));
    }

    /** Whether it is moving by itself, and far enough from its rest that a press means to catch it. */
    boolean isCoasting() {
        return coasting && Math.abs(destination - offset()) > Pointer.SLOP;
    }

    /** Begins a drag. The pointer is given in the root's coordinates. */
    void grab(double x, double y, long nanos) {
        drag.horizontal(position, axis());
        drag.press(along(x, y), 0, nanos);
    }

    void dragTo(double x, double y, long nanos) {
        drag.move(along(x, y), 0, nanos);
        sync();
    }

    void release(double x, double y, long nanos) {
        dragTo(x, y, nanos);
        drag.release(along(x, y), 0, nanos);
    }

    void cancel() {
        drag.cancel();
    }

    /** Says whether there was anywhere to go. */
    boolean wheel(double distance) {
        double[] stops = stops();
        if (stops.length > 0 && coasting) {
            return true;
        }
        double from = offset();
        double to = stops.length == 0 ? clamp(from + distance) : nextStop(stops, from, distance);
        if (to == from || distance == 0) {
            return false;
        }
        scrollTo(to, stops.length > 0);
        return true;
    }

    void scrollTo(double offset, boolean animated) {
        double to = clamp(offset);
        if (drag.isDragging()) {
            return;
        }
        if (animated && to != offset()) {
            beginMomentum(to);
            position.animateTo(-to, GLIDE).onEnd(reason -> arrived |= reason == EndReason.FINISHED);
        } else {
            position.set(-to);
            arrived = true;
            sync();
        }
    }

    /** Comes back within bounds after the content or the view has changed its size. */
    void laidOut() {
        double heading = coasting ? destination : offset();
        if (heading != clamp(heading)) {
            scrollTo(heading, coasting);
        }
    }

    /** Shows where the position has got to. */
    void sync() {
        double offset = offset();
        if (offset != view.scrollX() + view.scrollY()) {
            view.setScroll(isHorizontal() ? offset : 0, isHorizontal() ? 0 : offset);
            emit("onScroll", -position.velocity());
        }
        if (arrived) {
            endMomentum();
        }
    }

    void stop() {
        position.stop();
    }

    private void released(Release release) {
        emit("onScrollEndDrag", -release.velocity().x());
        if (-release.target().x() != offset()) {
            beginMomentum(-release.target().x());
        }
    }

    private void beginMomentum(double to) {
        destination = to;
        arrived = false;
        if (!coasting) {
            coasting = true;
            emit("onMomentumScrollBegin", 0);
        }
    }

    private void endMomentum() {
        arrived = false;
        if (coasting) {
            coasting = false;
            emit("onMomentumScrollEnd", 0);
        }
    }

    private DragAxis axis() {
        DragAxis axis = DragAxis.between(-range(), 0);
        axis = view.styles().flag(Key.BOUNCES, false) ? axis : axis.withRubberBand(0);
        axis = view.styles().number(Key.DECELERATION_RATE, 1) < FAST_RATE ? axis.withDecay(Decay.FAST) : axis;
        double[] stops = stops();
        if (stops.length == 0) {
            return axis;
        }
        if (isPaged() || view.styles().flag(Key.DISABLE_INTERVAL_MOMENTUM, false)) {
            // However hard it is flung, it goes one stop from the nearest.
            double nearest = DoubleStream.of(stops)
                    .reduce((a, b) -> Math.abs(b - offset()) < Math.abs(a - offset()) ? b : a)
                    .orElseThrow();
            stops = new double[] {nextStop(stops, nearest, -1), nearest, nextStop(stops, nearest, 1)};
        }
        return axis.snappingTo(DoubleStream.of(stops).map(stop -> -stop).toArray());
    }

    private boolean isPaged() {
        return view.styles().flag(Key.PAGING_ENABLED, false)
                && view.styles().number(Key.SNAP_TO_INTERVAL, 0) <= 0
                && view.styles().object(Key.SNAP_TO_OFFSETS) == null;
    }

    /** The offsets at which it may rest, in order and with both ends, or none if it may rest anywhere. */
    private double[] stops() {
        double step = isPaged() ? extent(view) : view.styles().number(Key.SNAP_TO_INTERVAL, 0);
        DoubleStream inner;
        if (view.styles().object(Key.SNAP_TO_OFFSETS) instanceof double[] offsets) {
            inner = DoubleStream.of(offsets);
        } else if (step >= 1 && range() / step < 100_000) {
            double shift = (extent(view) - step)
                    * switch (view.styles().text(Key.SNAP_TO_ALIGNMENT, "")) {
                        case "center" -> 0.5;
                        case "end" -> 1;
                        default -> 0;
                    };
            inner = IntStream.rangeClosed(-1, (int) (range() / step) + 1).mapToDouble(i -> i * step - shift % step);
        } else {
            return new double[0];
        }
        return DoubleStream.concat(inner, DoubleStream.of(0, range()))
                .map(this::clamp)
                .sorted()
                .distinct()
                .toArray();
    }

    private static double nextStop(double[] stops, double from, double direction) {
        DoubleStream beyond = DoubleStream.of(stops).filter(stop -> (stop - from) * Math.signum(direction) > 0.5);
        return (direction > 0 ? beyond.min() : beyond.max()).orElse(from);
    }

    /** In the view's own coordinates, so that a turned or inverted list follows the pointer. */
    private double along(double x, double y) {
        return Geometry.localPoint(view, x, y)[isHorizontal() ? 0 : 1];
    }

    private double offset() {
        return 0.0 - position.get();
    }

    private double clamp(double offset) {
        return Math.max(0, Math.min(range(), offset));
    }

    private double extent(ViewNode of) {
        return isHorizontal() ? of.width() : of.height();
    }

    private double range() {
        if (view.childCount() == 0) {
            return 0;
        }
        ViewNode content = view.child(0);
        double end = isHorizontal() ? content.x() + view.inset(Side.RIGHT) : content.y() + view.inset(Side.BOTTOM);
        return Math.max(0, end + extent(content) - extent(view));
    }

    private void emit(String handler, double perSecond) {
        ViewNode content = view.childCount() == 0 ? view : view.child(0);
        double velocity = perSecond / 1000;
        listener.event(
                view,
                handler,
                Map.of(
                        "contentOffset", Map.of("x", view.scrollX(), "y", view.scrollY()),
                        "contentSize", Map.of("width", content.width(), "height", content.height()),
                        "layoutMeasurement", Map.of("width", view.width(), "height", view.height()),
                        "contentInset", Map.of("left", 0.0, "top", 0.0, "right", 0.0, "bottom", 0.0),
                        "velocity", Map.of("x", isHorizontal() ? velocity : 0, "y", isHorizontal() ? 0 : velocity),
                        "zoomScale", 1.0));
    }
}
