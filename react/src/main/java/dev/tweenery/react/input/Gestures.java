package dev.tweenery.react.input;

import dev.tweenery.react.input.Recognizer.State;
import dev.tweenery.react.tree.GestureRules;
import dev.tweenery.react.tree.ViewNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Settles which gestures get a touch. The first to activate cancels the others, and of two at once the inner one is
 * first. All of it happens on the animator's thread, so a view follows its pan while the script is busy.
 */
final class Gestures {
    private final GestureListener listener;
    private final Runnable takeTouch;
    /** Those that have begun and are not over, innermost first. */
    private final List<Recognizer> live = new ArrayList<>();

    private int touch;

    /** The action takes the touch away from the script's responder. */
    Gestures(GestureListener listener, Runnable takeTouch) {
        this.listener = listener;
        this.takeTouch = takeTouch;
    }

    /** Offers a touch to the gestures around a view. The scroll views around it are given innermost first. */
    void down(@Nullable ViewNode hit, List<Scroller> scrollers, double x, double y, long nanos) {
        touch++;
        decide(nanos, false);
        List<Recognizer> offered = new ArrayList<>();
        boolean holdsScroller = false;
        for (ViewNode view = hit; view != null; view = view.parent()) {
            holdsScroller |= !scrollers.isEmpty() && scrollers.get(0).view == view;
            for (GestureRules rules : GestureRules.of(view)) {
                double[] local = Geometry.localPoint(view, x, y);
                if (!rules.area().isSet() || rules.area().contains(view, local[0], local[1])) {
                    Recognizer earlier = find(rules.id());
                    offered.add(earlier != null ? earlier : new Recognizer(view, rules, holdsScroller, listener));
                }
            }
        }
        // A touch elsewhere ends a row of taps, which lets a single tap that waited for it have its turn.
        live.stream()
                .filter(gesture -> !gesture.ready && !offered.contains(gesture))
                .forEach(Gestures::stop);
        decide(nanos, false);
        for (Recognizer gesture : offered) {
            if (gesture.state == State.UNDETERMINED) {
                live.add(gesture);
            }
            if (!gesture.ready && !gesture.isOver()) {
                gesture.touch = touch;
                gesture.press(x, y, nanos);
            }
        }
        decide(nanos, false);
    }

    /** The flag says whether the touch has strayed along a scroll view. */
    void move(double x, double y, long nanos, boolean scrolls) {
        for (Recognizer gesture : live) {
            if (gesture.pressed) {
                gesture.follow(x, y, nanos);
                if (gesture.state == State.ACTIVE && gesture.refresh() && !gesture.hasLeft()) {
                    gesture.report();
                }
            }
        }
        decide(nanos, scrolls);
    }

    void up(double x, double y, long nanos) {
        decide(nanos, false);
        live.stream().filter(gesture -> gesture.pressed).forEach(gesture -> gesture.release(x, y, nanos));
        decide(nanos, false);
    }

    /** Lets time pass, and drops the gestures that a render has removed or disabled. */
    void tick(long nanos) {
        if (!live.isEmpty()) {
            decide(nanos, true);
        }
    }

    /** A scroll view asks for the touch. Unless a gesture has it already, it gets it and those that mind are cancelled. */
    boolean yieldToScrolling() {
        if (live.stream().anyMatch(gesture -> gesture.state == State.ACTIVE && !gesture.rules.allowsScrolling())) {
            return false;
        }
        live.stream().filter(gesture -> !gesture.rules.allowsScrolling()).forEach(Gestures::cancel);
        live.removeIf(Recognizer::isOver);
        return true;
    }

    /** The script's responder keeps the touch to itself, unless a gesture has taken it meanwhile. */
    void yieldToResponder() {
        live.stream().filter(gesture -> gesture.state == State.BEGAN).forEach(Gestures::cancel);
        live.removeIf(Recognizer::isOver);
    }

    /** Cancels those that are following a touch, and leaves those that are between two taps. */
    void abandon() {
        live.stream().filter(gesture -> gesture.pressed).forEach(Gestures::cancel);
        live.removeIf(Recognizer::isOver);
    }

    private void decide(long now, boolean scrolls) {
        for (Recognizer gesture : live) {
            if (gesture.isOver()) {
                continue;
            }
            if (!gesture.refresh()) {
                cancel(gesture);
            } else if (gesture.hasLeft() || (gesture.state == State.BEGAN && !gesture.ready && gesture.fails(now))) {
                stop(gesture);
            } else if (gesture.state == State.BEGAN) {
                gesture.ready |= gesture.activates(now, scrolls);
            }
        }
        for (Recognizer gesture : live) {
            if (gesture.state == State.BEGAN && gesture.ready && !isWaiting(gesture)) {
                activate(gesture, now);
            }
        }
        for (Recognizer gesture : live) {
            if (gesture.state == State.ACTIVE && (gesture.rules.discrete() || !gesture.pressed)) {
                gesture.enter(State.END);
            }
        }
        live.removeIf(Recognizer::isOver);
        if (live.stream().anyMatch(Recognizer::hasDeadline)) {
            listener.needFrame();
        }
    }

    private void activate(Recognizer winner, long now) {
        if (live.stream().anyMatch(other -> other.state == State.ACTIVE && !canShare(winner, other))) {
            cancel(winner);
            return;
        }
        live.stream()
                .filter(other -> other != winner && !canShare(winner, other))
                .forEach(Gestures::cancel);
        // A tap that had to wait is late for its own touch, and has no claim on the next.
        if (winner.rules.cancelsTouch() && winner.touch == touch) {
            takeTouch.run();
        }
        winner.activate(now);
        winner.report();
    }

    private boolean isWaiting(Recognizer gesture) {
        return live.stream().anyMatch(other -> other.state == State.BEGAN && waitsFor(gesture, other));
    }

    private @Nullable Recognizer find(int id) {
        return live.stream()
                .filter(gesture -> gesture.rules.id() == id)
                .findAny()
                .orElse(null);
    }

    private static boolean waitsFor(Recognizer gesture, Recognizer other) {
        return gesture != other
                && (gesture.rules.waitsFor().contains(other.rules.id())
                        || other.rules.blocks().contains(gesture.rules.id()));
    }

    private static boolean canShare(Recognizer winner, Recognizer other) {
        return !waitsFor(other, winner)
                && (winner.rules.simultaneous().contains(other.rules.id())
                        || other.rules.simultaneous().contains(winner.rules.id()));
    }

    private static void stop(Recognizer gesture) {
        gesture.enter(gesture.state == State.ACTIVE ? State.CANCELLED : State.FAILED);
    }

    private static void cancel(Recognizer gesture) {
        if (!gesture.isOver()) {
            gesture.enter(State.CANCELLED);
        }
    }
}
