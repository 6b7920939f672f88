package dev.tweenery.react.input;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.WheelLatch;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes gestures of the events of a wheel or a trackpad. Each runs along one axis, and moves one scroller. */
final class Wheel {
    /** How long a trackpad is still before what it has moved snaps. */
    private static final Motion PAUSE =
            Motion.timed(Duration.ZERO, Curves.LINEAR).delayed(Duration.ofMillis(150));

    /** How much of the recent movement counts after each event. */
    private static final double MEMORY = 0.7;

    private final WheelLatch latch = new WheelLatch();
    private final AnimatedDouble pause;
    private Swipe swipe = new Swipe();
    private @Nullable Scroller moved;
    private long lastMillis;
    private boolean notch = true;
    private double recentX;
    private double recentY;

    /** How far the trackpad has taken its scroller since that last snapped. */
    private double unsnapped;

    Wheel(Animator animator) {
        pause = animator.value(0);
    }

    /** Says whether the event belongs to one of the scrollers, which are those under the point, innermost first. */
    boolean turn(List<Scroller> around, double x, double y, double deltaX, double deltaY, boolean whole, long millis) {
        boolean fresh = Math.abs(millis - lastMillis) >= WheelLatch.PAUSE_MILLIS;
        lastMillis = millis;
        // A trackpad's movement may happen to be a whole notch.
        notch = whole && (fresh || notch);
        // Fingers never move straight, and a toolkit may send the two directions in turn.
        recentX = Math.abs(deltaX) + (fresh || notch ? 0 : MEMORY * recentX);
        recentY = Math.abs(deltaY) + (fresh || notch ? 0 : MEMORY * recentY);
        // Most mice have one wheel, which moves a row too unless it is in a column.
        boolean rowsOnly = around.stream().allMatch(Scroller::isHorizontal);
        Push push = recentX > recentY ? new Push(x, y, deltaX, 0, false) : new Push(x, y, 0, deltaY, rowsOnly);
        if (fresh) {
            begin(null);
        }
        if (push.deltaX == 0 && push.deltaY == 0) {
            return moved != null;
        }
        List<Scroller> aligned =
                around.stream().filter(scroller -> push.on(scroller) != 0).toList();
        Scroller chosen = latch.choose(aligned, millis, scroller -> scroller.hasRoom(push.on(scroller)));
        if (chosen != moved) {
            begin(chosen);
        }
        if (chosen != null && !chosen.isHeld()) {
            move(chosen, push.on(chosen));
        }
        return chosen != null;
    }

    void stop() {
        pause.stop();
    }

    private void begin(@Nullable Scroller scroller) {
        snap();
        moved = scroller;
        swipe = new Swipe();
    }

    private void move(Scroller scroller, double distance) {
        SnapPoints points = scroller.snapPoints;
        double from = scroller.destination();
        scroller.bar.flash();
        if (points.areSingleSteps()) {
            // Some trackpads send a burst of notches, which must not turn a page each.
            boolean turning = scroller.isCoasting() && (from - scroller.offset()) * distance > 0;
            if (swipe.turnsPage(distance, notch) && !(notch && turning)) {
                scroller.glideTo(points.next(from, distance));
            }
        } else if (notch && points.exist()) {
            scroller.glideTo(points.afterWheel(from, from + distance));
        } else {
            double before = scroller.offset();
            scroller.jumpTo(before + distance);
            if (points.exist()) {
                unsnapped += scroller.offset() - before;
                pause.animate().from(0).to(1, PAUSE).onEnd(this::paused);
            }
        }
    }

    private void paused(EndReason reason) {
        if (reason == EndReason.FINISHED) {
            snap();
        }
    }

    private void snap() {
        if (unsnapped != 0 && moved != null && moved.view.isMounted() && !moved.isCoasting()) {
            double at = moved.offset();
            // The last of a swipe's momentum comes in crumbs, which mean no further step.
            moved.glideTo(
                    Math.abs(unsnapped) < Swipe.DELIBERATE
                            ? moved.snapPoints.nearest(at)
                            : moved.snapPoints.afterWheel(at - unsnapped, at));
        }
        unsnapped = 0;
    }

    /** A movement along x or y, at a point of the root. */
    private record Push(double x, double y, double deltaX, double deltaY, boolean movesRows) {
        /** What it adds to a scroller's offset, which is nothing if it goes more across than along. */
        double on(Scroller scroller) {
            ScrollAxis axis = scroller.axis;
            double along = axis.along(x + deltaX, y + deltaY) - axis.along(x, y);
            double across = axis.across(x + deltaX, y + deltaY) - axis.across(x, y);
            return Math.abs(along) > Math.abs(across) ? along : movesRows ? deltaY : 0;
        }
    }
}
