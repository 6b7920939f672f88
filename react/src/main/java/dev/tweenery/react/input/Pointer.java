package dev.tweenery.react.input;

import dev.tweenery.react.script.Script;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.tree.ViewTree;
import dev.tweenery.react.view.ViewLayer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one pointer. A touch goes to the script, until it turns out to be a drag of a scroll view. */
public final class Pointer {
    /** How far a touch may stray before it scrolls. */
    static final double SLOP = 8;

    /** The script divides by the time between two steps of a touch, and drops a step that took none. */
    private static final long SHORTEST_STEP = 1_000_000;

    private record Sample(double x, double y, long nanos) {}

    private final ViewTree tree;
    private final ViewLayer layer;
    private final Scrolling scrolling;
    private final Script script;
    private final LongSupplier clock;
    private final Gestures gestures;
    private final double[] point = new double[2];
    private Sample last = new Sample(0, 0, -SHORTEST_STEP);
    private Sample start = last;
    private List<ViewNode> hovered = List.of();
    private int touch;
    private boolean blocked;
    private boolean used;
    /** Whether a gesture has taken the touch, so that the script's responder hears no more of it. */
    private boolean taken;

    /** Whether a scroll view has caught the touch, or has room to follow it. */
    private boolean scrolls;

    /** The view that the script's touch began on, while it has one. */
    private @Nullable ViewNode target;
    /** A scroll view that the touch has strayed along. It takes over at the next step, unless the script objects. */
    private @Nullable Scroller suitor;

    private @Nullable Scroller dragged;

    /** Creates the pointer of a script. The clock is the script's. */
    public Pointer(
            ViewTree tree,
            ViewLayer layer,
            Scrolling scrolling,
            Script script,
            LongSupplier clock,
            GestureListener listener) {
        this.tree = tree;
        this.layer = layer;
        this.scrolling = scrolling;
        this.script = script;
        this.clock = clock;
        gestures = new Gestures(listener, this::giveToGesture);
    }

    /** Says whether the root uses this touch. */
    public boolean down(double x, double y) {
        abandonTouch();
        ViewNode hit = hit(x, y);
        start = sample(x, y);
        last = start;
        touch++;
        blocked = false;
        taken = false;
        used = hit != null && hit.catchesPointer();
        for (Scroller scroller : scrolling.around(hit)) {
            if (dragged == null && scroller.catches(x, y, start.nanos)) {
                dragged = scroller;
            }
        }
        // No move will say where the mouse has gone while it is down.
        scrolling.hover(null, x, y);
        scrolls = dragged != null;
        if (dragged == null) {
            target = hit;
            send("Start");
            gestures.down(hit, scrolling.around(hit), x, y, start.nanos);
        }
        return used;
    }

    /** Says whether the root is using the pointer. */
    public boolean move(double x, double y) {
        if (target == null && dragged == null) {
            hover(hit(x, y), x, y);
            return !hovered.isEmpty();
        }
        takeOver();
        last = sample(x, y);
        if (dragged != null && dragged.view.isMounted()) {
            dragged.dragTo(x, y, last.nanos);
        } else {
            send("Move");
            suitor = findSuitor();
        }
        gestures.move(x, y, last.nanos, suitor != null);
        return used;
    }

    /** Says whether the root was using the touch. */
    public boolean up(double x, double y) {
        if (target == null && dragged == null) {
            return false;
        }
        if (x != last.x || y != last.y) {
            move(x, y);
        }
        takeOver();
        // Lifting the pointer where it is takes no time of its own, which would count as standing still.
        last = new Sample(x, y, Math.max(last.nanos, clock.getAsLong()));
        if (dragged != null && dragged.view.isMounted()) {
            dragged.release(x, y, last.nanos);
        }
        gestures.up(x, y, last.nanos);
        send("End");
        target = null;
        dragged = null;
        return used;
    }

    /** Whether a touch is under way that a scroll view, a gesture or a responder keeps to itself. */
    public boolean isClaimed() {
        return (target != null || dragged != null) && (scrolls || taken || blocked);
    }

    /** Abandons any touch, and ends any hover. */
    public void cancel() {
        abandonTouch();
        hover(null, last.x, last.y);
    }

    /** Says whether the wheel's gesture belongs to a scroll view. */
    public boolean wheel(double x, double y, double deltaX, double deltaY, boolean notches, long millis) {
        return scrolling.wheel.turn(scrolling.around(hit(x, y)), x, y, deltaX, deltaY, notches, millis);
    }

    /** The script says whether the responder of a touch keeps it from scrolling. */
    public void blockScrolling(int ofTouch, boolean blocks) {
        if (ofTouch == touch) {
            blocked = blocks && !taken;
            if (blocked) {
                gestures.yieldToResponder();
            }
        }
    }

    /** Lets the gestures that wait for a time see this frame's. */
    public void endFrame() {
        gestures.tick(clock.getAsLong());
    }

    private void giveToGesture() {
        send("Cancel");
        taken = true;
    }

    private void abandonTouch() {
        gestures.abandon();
        if (dragged != null && dragged.view.isMounted()) {
            dragged.cancel();
        }
        send("Cancel");
        target = null;
        suitor = null;
        dragged = null;
    }

    /** The innermost that the touch has strayed along and that has room to follow, or else just the innermost. */
    private @Nullable Scroller findSuitor() {
        Scroller atItsEnd = null;
        for (Scroller scroller : scrolling.around(target)) {
            ScrollAxis axis = scroller.axis;
            double along = axis.along(start.x, start.y) - axis.along(last.x, last.y);
            double across = axis.across(start.x, start.y) - axis.across(last.x, last.y);
            if (Math.abs(along) > Math.max(SLOP, Math.abs(across)) && !Fields.selects(target, scroller.view)) {
                if (scroller.hasRoom(along)) {
                    scrolls = true;
                    return scroller;
                }
                atItsEnd = atItsEnd == null ? scroller : atItsEnd;
            }
        }
        return atItsEnd;
    }

    private void takeOver() {
        if (suitor != null && !blocked && suitor.view.isMounted() && gestures.yieldToScrolling()) {
            send("Cancel");
            target = null;
            dragged = suitor;
            dragged.grab(start.x, start.y, start.nanos);
            dragged.dragTo(last.x, last.y, last.nanos);
        }
        suitor = null;
    }

    private void send(String phase) {
        if (target != null && !taken) {
            double[] local = Geometry.localPoint(target, last.x, last.y);
            script.send(
                    "touch",
                    touch,
                    phase,
                    Map.of(
                            "target",
                            target.tag(),
                            "pageX",
                            last.x,
                            "pageY",
                            last.y,
                            "locationX",
                            local[0],
                            "locationY",
                            local[1],
                            "timestamp",
                            last.nanos / 1e6));
        }
    }

    private void hover(@Nullable ViewNode hit, double x, double y) {
        List<ViewNode> before = hovered;
        hovered = path(scrolling.hover(hit, x, y) ? null : hit)
                .filter(view -> view.styles().flag(Key.ON_HOVER, false))
                .toList();
        Map<String, Double> where = Map.of("clientX", x, "clientY", y, "pageX", x, "pageY", y);
        for (ViewNode view : before) {
            if (!hovered.contains(view)) {
                script.send("event", view.tag(), "onPointerLeave", where);
            }
        }
        for (ViewNode view : hovered) {
            if (!before.contains(view)) {
                script.send("event", view.tag(), "onPointerEnter", where);
            }
        }
    }

    /** The view that a touch at a point would land on. */
    public @Nullable ViewNode hit(double x, double y) {
        ViewNode root = tree.root();
        return x < 0 || y < 0 || x >= root.width() || y >= root.height()
                ? null
                : Geometry.hit(root, x, y, layer, point);
    }

    private Sample sample(double x, double y) {
        return new Sample(x, y, Math.max(clock.getAsLong(), last.nanos + SHORTEST_STEP));
    }

    private static Stream<ViewNode> path(@Nullable ViewNode view) {
        return Stream.iterate(view, Objects::nonNull, ViewNode::parent);
    }
}
