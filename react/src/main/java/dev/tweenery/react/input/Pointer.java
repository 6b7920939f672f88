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
    private final double[] point = new double[2];
    private Sample last = new Sample(0, 0, -SHORTEST_STEP);
    private Sample start = last;
    private List<ViewNode> hovered = List.of();
    private int touch;
    private boolean blocked;
    private boolean used;

    /** The view that the script's touch began on, while it has one. */
    private @Nullable ViewNode target;
    /** A scroll view that the touch has strayed along. It takes over at the next step, unless the script objects. */
    private @Nullable Scroller suitor;

    private @Nullable Scroller dragged;

    /** Creates the pointer of a script. The clock is the script's. */
    public Pointer(ViewTree tree, ViewLayer layer, Scrolling scrolling, Script script, LongSupplier clock) {
        this.tree = tree;
        this.layer = layer;
        this.scrolling = scrolling;
        this.script = script;
        this.clock = clock;
    }

    /** Says whether the root uses this touch. */
    public boolean down(double x, double y) {
        abandonTouch();
        ViewNode hit = hit(x, y);
        start = sample(x, y);
        last = start;
        touch++;
        blocked = false;
        used = hit != null && hit.catchesPointer();
        dragged = scrolling.around(hit).stream()
                .filter(Scroller::isCoasting)
                .findFirst()
                .orElse(null);
        if (dragged != null) {
            dragged.grab(x, y, start.nanos);
        } else {
            target = hit;
            send("Start");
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
        send("End");
        target = null;
        dragged = null;
        return used;
    }

    /** Abandons any touch, and ends any hover. */
    public void cancel() {
        abandonTouch();
        hover(null, last.x, last.y);
    }

    /** Says whether anything scrolled. */
    public boolean wheel(double x, double y, double deltaX, double deltaY) {
        List<Scroller> around = scrolling.around(hit(x, y));
        // Most mice have one wheel, which moves a row too unless it is in a column.
        double sideways = deltaX == 0 && around.stream().allMatch(Scroller::isHorizontal) ? deltaY : deltaX;
        for (Scroller scroller : around) {
            double[] from = Geometry.localPoint(scroller.view, x, y);
            double[] to = Geometry.localPoint(scroller.view, x + sideways, y + deltaY);
            int axis = scroller.isHorizontal() ? 0 : 1;
            if (scroller.wheel(to[axis] - from[axis])) {
                return true;
            }
        }
        return false;
    }

    /** The script says whether the responder of a touch keeps it from scrolling. */
    public void blockScrolling(int ofTouch, boolean blocks) {
        if (ofTouch == touch) {
            blocked = blocks;
        }
    }

    private void abandonTouch() {
        if (dragged != null && dragged.view.isMounted()) {
            dragged.cancel();
        }
        send("Cancel");
        target = null;
        suitor = null;
        dragged = null;
    }

    private @Nullable Scroller findSuitor() {
        for (Scroller scroller : scrolling.around(target)) {
            double[] from = Geometry.localPoint(scroller.view, start.x, start.y);
            double[] to = Geometry.localPoint(scroller.view, last.x, last.y);
            int axis = scroller.isHorizontal() ? 0 : 1;
            double along = Math.abs(to[axis] - from[axis]);
            if (along > SLOP && along > Math.abs(to[1 - axis] - from[1 - axis])) {
                return scroller;
            }
        }
        return null;
    }

    private void takeOver() {
        if (suitor != null && !blocked && suitor.view.isMounted()) {
            send("Cancel");
            target = null;
            dragged = suitor;
            dragged.grab(start.x, start.y, start.nanos);
            dragged.dragTo(last.x, last.y, last.nanos);
        }
        suitor = null;
    }

    private void send(String phase) {
        if (target != null) {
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
        hovered = path(hit)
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
