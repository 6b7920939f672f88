package dev.tweenery.react.input;

import dev.tweenery.gesture.VelocityTracker;
import dev.tweenery.react.tree.GestureRules;
import dev.tweenery.react.tree.ViewNode;
import java.util.HashMap;
import java.util.Map;

/** One gesture's attempt at a touch, or at a row of taps. It says what it would do; {@link Gestures} decides. */
final class Recognizer {
    /** With the numbers that Gesture Handler gives them. */
    enum State {
        UNDETERMINED(0),
        FAILED(1),
        BEGAN(2),
        CANCELLED(3),
        ACTIVE(4),
        END(5);

        private final int number;

        State(int number) {
            this.number = number;
        }
    }

    final ViewNode view;
    GestureRules rules;
    State state = State.UNDETERMINED;
    /** Whether it has seen enough to activate, once those that it waits for have failed. */
    boolean ready;

    boolean pressed;
    /** Counts which touch it last began on. */
    int touch;

    private final GestureListener listener;
    private final VelocityTracker tracker = new VelocityTracker();
    /** Whether the touch could also drag a scroll view within this one's view, which then has the first say. */
    private final boolean holdsScroller;

    private double originX;
    private double originY;
    private double x;
    private double y;
    private long pressNanos;
    private long nanos;
    private int taps;

    Recognizer(ViewNode view, GestureRules rules, boolean holdsScroller, GestureListener listener) {
        this.view = view;
        this.rules = rules;
        this.holdsScroller = holdsScroller;
        this.listener = listener;
    }

    void press(double atX, double atY, long time) {
        pressed = true;
        pressNanos = time;
        tracker.reset();
        follow(atX, atY, time);
        if (state == State.UNDETERMINED) {
            originX = x;
            originY = y;
            enter(State.BEGAN);
        }
    }

    void follow(double toX, double toY, long time) {
        x = toX;
        y = toY;
        nanos = time;
        tracker.add(x, y, time);
    }

    void release(double atX, double atY, long time) {
        follow(atX, atY, time);
        pressed = false;
        taps++;
    }

    /** Takes the rules that its view has now, and says whether there still are any. */
    boolean refresh() {
        for (GestureRules current : GestureRules.of(view)) {
            if (current.id() == rules.id()) {
                rules = current;
                return view.isMounted();
            }
        }
        return false;
    }

    boolean hasLeft() {
        double[] local = Geometry.localPoint(view, x, y);
        return rules.cancelsOutside() && !rules.area().contains(view, local[0], local[1]);
    }

    boolean fails(long now) {
        if (!pressed && rules.taps() == 0) {
            return true;
        }
        boolean late =
                pressed ? millis(now - pressNanos) > rules.maxDuration() : millis(now - nanos) > rules.maxDelay();
        return late || distance() > rules.maxDistance() || !rules.failBounds().contain(x - originX, y - originY);
    }

    boolean activates(long now, boolean scrolls) {
        if (rules.taps() > 0) {
            return taps >= rules.taps();
        }
        if (!rules.hasCriteria()) {
            return holdsScroller ? !scrolls && distance() > 2 * Pointer.SLOP : distance() > Pointer.SLOP;
        }
        double speedX = tracker.velocityX();
        double speedY = tracker.velocityY();
        return millis(now - pressNanos) >= rules.hold()
                || distance() >= rules.minDistance()
                || !rules.activeBounds().contain(x - originX, y - originY)
                || Math.hypot(speedX, speedY) >= rules.minSpeed()
                || !rules.speedBounds().contain(speedX, speedY);
    }

    boolean hasDeadline() {
        double deadline = pressed ? Math.min(rules.hold(), rules.maxDuration()) : rules.maxDelay();
        return state == State.BEGAN && !ready && Double.isFinite(deadline);
    }

    boolean isOver() {
        return state == State.FAILED || state == State.CANCELLED || state == State.END;
    }

    /** As on Android, the translation counts from here, so that what follows it does not jump. */
    void activate(long now) {
        originX = x;
        originY = y;
        nanos = Math.max(nanos, now);
        enter(State.ACTIVE);
    }

    void enter(State next) {
        Map<String, Object> payload = payload(next);
        payload.put("oldState", (double) state.number);
        state = next;
        listener.gesture(view, "onGestureState:" + rules.id(), payload, true);
    }

    void report() {
        listener.gesture(view, "onGesture:" + rules.id(), payload(state), rules.reportsMoves());
    }

    private Map<String, Object> payload(State reported) {
        double[] local = Geometry.localPoint(view, x, y);
        Map<String, Object> payload = new HashMap<>();
        payload.put("handlerTag", (double) rules.id());
        payload.put("state", (double) reported.number);
        payload.put("numberOfPointers", 1.0);
        payload.put("pointerType", 0.0); // A touch, as the responder system has it.
        payload.put("x", local[0]);
        payload.put("y", local[1]);
        payload.put("absoluteX", x);
        payload.put("absoluteY", y);
        payload.put("translationX", x - originX);
        payload.put("translationY", y - originY);
        payload.put("velocityX", tracker.velocityX());
        payload.put("velocityY", tracker.velocityY());
        payload.put("duration", millis(nanos - pressNanos));
        return payload;
    }

    private double distance() {
        return Math.hypot(x - originX, y - originY);
    }

    private static double millis(long nanos) {
        return nanos / 1e6;
    }
}
