package dev.tweenery.react.input;

import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.Styles;
import dev.tweenery.react.tree.ViewNode;
import java.util.stream.DoubleStream;

/** The offsets at which a scroll view's props let it rest, as it is laid out now. */
record SnapPoints(ScrollAxis axis) {
    /** Per second. From this speed on, a release goes on to the next point however near the last one is. */
    private static final double FLICK = 50;

    private static final double PAGE_FLICK = 300;

    /** Layout rounds to pixels, so an offset this near to a point is on it. */
    private static final double NEAR = 0.5;

    /** Whether there are any. */
    boolean exist() {
        return offsets().length > 0 || interval() > 0 || styles().flag(Key.PAGING_ENABLED, false);
    }

    /** Whether a gesture goes no further than the next one. */
    boolean areSingleSteps() {
        return isPaged() || (exist() && styles().flag(Key.DISABLE_INTERVAL_MOMENTUM, false));
    }

    /** Whether they are a viewport apart. */
    boolean arePages() {
        return isPaged() && styles().object(Key.SNAP_TO_ALIGNMENT) == null;
    }

    /** Where a release comes to rest, given where it would have coasted to. That is the answer if nothing snaps. */
    double afterRelease(double from, double coasted, double velocity) {
        if (isFree(coasted)) {
            // It stops at the last point before it enters a free end.
            double edge = next(coasted, from - coasted);
            return isFree(from) && (!exist() || (edge - from) * (coasted - from) <= 0) ? coasted : edge;
        }
        double reach = areSingleSteps() ? from : coasted;
        double ahead = isFree(reach) ? next(reach, velocity) : atOrBeyond(reach, velocity);
        if (Math.abs(velocity) >= (isPaged() ? PAGE_FLICK : FLICK)) {
            return ahead;
        }
        return velocity != 0 && (coasted - ahead) * velocity > 0 ? ahead : nearest(coasted);
    }

    /** Where the wheel comes to rest: as near as can be to where it went, but at least one point on. */
    double afterWheel(double from, double to) {
        double nearest = nearest(to);
        return isFree(to) || (nearest - from) * Math.signum(to - from) > NEAR ? nearest : next(from, to - from);
    }

    /** The first point beyond an offset in a direction, or the content's end. */
    double next(double from, double direction) {
        DoubleStream beyond = around(from).filter(point -> (point - from) * Math.signum(direction) >= NEAR);
        return direction > 0 ? beyond.min().orElse(axis.range()) : beyond.max().orElse(0);
    }

    double atOrBeyond(double offset, double direction) {
        return isFree(offset) ? offset : next(offset - Math.signum(direction) * 2 * NEAR, direction);
    }

    double nearest(double offset) {
        return isFree(offset)
                ? offset
                : around(offset)
                        .reduce((a, b) -> Math.abs(b - offset) < Math.abs(a - offset) ? b : a)
                        .orElseThrow();
    }

    private boolean isFree(double offset) {
        double[] offsets = offsets();
        boolean beforeAll = DoubleStream.of(offsets).allMatch(point -> offset < point);
        boolean afterAll = DoubleStream.of(offsets).allMatch(point -> offset > point);
        return offsets.length == 0
                ? !exist()
                : (beforeAll && !styles().flag(Key.SNAP_TO_START, true))
                        || (afterAll && !styles().flag(Key.SNAP_TO_END, true));
    }

    /** Both ends, and at least the two points on each side of an offset. */
    private DoubleStream around(double offset) {
        double step = isPaged() ? Math.max(1, axis.extent()) : interval();
        DoubleStream inner;
        if (offsets().length > 0 || step == 0) {
            inner = DoubleStream.of(offsets());
        } else if (isPaged() && !arePages()) {
            inner = axis.items().stream()
                    .filter(ViewNode::isDisplayed)
                    .mapToDouble(item -> axis.start(item) - lead(axis.length(item)));
        } else {
            double index = Math.floor((offset + lead(step)) / step);
            inner = DoubleStream.of(-1, 0, 1, 2).map(i -> (index + i) * step - lead(step));
        }
        return DoubleStream.concat(inner, DoubleStream.of(0, axis.range())).map(axis::clamp);
    }

    /** How far from the viewport's start an aligned item of a length begins. */
    private double lead(double length) {
        return switch (styles().text(Key.SNAP_TO_ALIGNMENT, "")) {
            case "center" -> (axis.extent() - length) / 2;
            case "end" -> axis.extent() - length;
            default -> 0;
        };
    }

    /** React Native also sets {@code pagingEnabled} for the other two ways to snap, which then come first. */
    private boolean isPaged() {
        return styles().flag(Key.PAGING_ENABLED, false) && interval() == 0 && offsets().length == 0;
    }

    private double interval() {
        double interval = styles().number(Key.SNAP_TO_INTERVAL, 0);
        return interval >= 1 ? interval : 0;
    }

    private double[] offsets() {
        return styles().object(Key.SNAP_TO_OFFSETS) instanceof double[] offsets ? offsets : new double[0];
    }

    private Styles styles() {
        return axis.view().styles();
    }
}
