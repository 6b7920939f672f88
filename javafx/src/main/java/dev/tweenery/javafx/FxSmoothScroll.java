package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.WheelLatch;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.WeakEventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ScrollEvent;

/**
 * Makes the scroll panes, lists, tables and trees of a scene glide with the mouse wheel, as far as JavaFX would have
 * jumped. Notches add up, any other scrolling takes over at once, and a trackpad's movements are applied as they come.
 *
 * <p>A gesture that begins on a control with no room left goes to the one around it, and stays there until it pauses.
 */
public final class FxSmoothScroll {
    private final EventHandler<ScrollEvent> filter = this::intercept;
    private final EventHandler<ScrollEvent> handler = this::scroll;

    /** Weak, so that a control which has left the scene does not keep it. */
    private final EventHandler<ScrollEvent> atGate = new WeakEventHandler<>(handler);

    private final Set<Node> gates = Collections.newSetFromMap(new WeakHashMap<>());
    private final WheelLatch verticalLatch = new WheelLatch();
    private final WheelLatch horizontalLatch = new WheelLatch();
    private final Scene scene;
    private final Motion motion;
    private final LongSupplier millis;
    private long trackpadUntil = Long.MIN_VALUE;

    private FxSmoothScroll(Scene scene, Motion motion, LongSupplier millis) {
        this.scene = scene;
        this.motion = Objects.requireNonNull(motion, "motion");
        this.millis = millis;
    }

    /** Smooths everything that scrolls in a scene, now or later, with a quick spring. */
    public static Subscription install(Scene scene) {
        return install(scene, Motion.spring(Duration.ofMillis(220), 0));
    }

    /** Smooths everything that scrolls in a scene, in place of any smoothing that it has, until this is closed. */
    public static Subscription install(Scene scene, Motion motion) {
        return install(scene, motion, () -> System.nanoTime() / 1_000_000);
    }

    /** A scroll event carries no time, so that comes from a clock. */
    static Subscription install(Scene scene, Motion motion, LongSupplier millis) {
        FxSmoothScroll smoothing = new FxSmoothScroll(scene, motion, millis);
        if (scene.getProperties().put(FxSmoothScroll.class, smoothing) instanceof FxSmoothScroll earlier) {
            earlier.close();
        }
        scene.addEventFilter(ScrollEvent.SCROLL, smoothing.filter);
        return smoothing::close;
    }

    private void close() {
        scene.getProperties().remove(FxSmoothScroll.class, this);
        scene.removeEventFilter(ScrollEvent.SCROLL, filter);
        gates.forEach(gate -> gate.removeEventHandler(ScrollEvent.SCROLL, atGate));
        gates.clear();
    }

    /**
     * The content's own handlers must see the event first, and the skin's must not see it. So it is taken at a gate: the
     * last node that it bubbles through before the one on which the skin listens.
     */
    private void intercept(ScrollEvent event) {
        if (event.isDirect() || event.isConsumed() || !(event.getTarget() instanceof Node target)) {
            return;
        }
        List<Node> path = new ArrayList<>();
        for (Node node = target; node != null; node = node.getParent()) {
            if (scrolls(node)) {
                int inside = path.size() - (node instanceof ScrollPane ? 2 : 1);
                if (inside < 0 || path.get(path.size() - 1) instanceof ScrollBar) {
                    scroll(event);
                } else if (gates.add(path.get(inside))) {
                    path.get(inside).addEventHandler(ScrollEvent.SCROLL, atGate);
                    // This event's route was fixed before the gate had a handler.
                    Event.fireEvent(target, event.copyFor(target, target));
                    event.consume();
                }
                return;
            }
            path.add(node);
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isDirect()
                || event.isConsumed()
                || !(event.getTarget() instanceof Node target)
                || !scene.equals(target.getScene())) {
            return;
        }
        long now = millis.getAsLong();
        if (event.isInertia()
                || isFraction(event.getDeltaY(), event.getMultiplierY())
                || isFraction(event.getDeltaX(), event.getMultiplierX())) {
            trackpadUntil = now + WheelLatch.PAUSE_MILLIS;
        }
        for (boolean vertical : new boolean[] {true, false}) {
            List<ScrollAxis> nested = new ArrayList<>();
            for (Node node = target; node != null; node = node.getParent()) {
                ScrollAxis axis = scrolls(node) ? ScrollAxis.of(node, vertical) : null;
                if (axis != null && axis.distance(event) != 0) {
                    nested.add(axis);
                }
            }
            ScrollAxis chosen = nested.isEmpty()
                    ? null
                    : (vertical ? verticalLatch : horizontalLatch)
                            .choose(nested, now, axis -> axis.room(axis.distance(event)) > 0);
            if (chosen != null) {
                chosen.scroll(chosen.distance(event), now < trackpadUntil ? null : motion);
                event.consume();
            }
        }
    }

    private static boolean scrolls(Node node) {
        return node instanceof ScrollPane || node instanceof VirtualFlow<?>;
    }

    private static boolean isFraction(double delta, double notch) {
        return notch != 0 && delta % notch != 0;
    }
}
