package dev.tweenery.react.input;

import dev.tweenery.Animator;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The scroll views of one tree. */
public final class Scrolling {
    final Wheel wheel;

    private final Animator animator;
    private final TreeListener listener;
    private final Map<ViewNode, Scroller> byView = new HashMap<>();
    private final List<Scroller> scrollers = new ArrayList<>();
    private @Nullable Scroller hovered;

    /** Creates the scrolling of a tree. */
    public Scrolling(Animator animator, TreeListener listener) {
        this.animator = animator;
        this.listener = listener;
        wheel = new Wheel(animator);
    }

    /** Takes charge of a new scroll view. */
    public void add(ViewNode view) {
        Scroller scroller = new Scroller(view, animator, listener);
        byView.put(view, scroller);
        scrollers.add(scroller);
    }

    /** Scrolls a view as near as it goes to an offset from its content's top left corner. Infinity is the content's end. */
    public void scrollTo(ViewNode view, double x, double y, boolean animated) {
        Scroller scroller = byView.get(view);
        if (scroller != null) {
            double given = scroller.isHorizontal() ? x : y;
            double offset = given == Double.POSITIVE_INFINITY ? given : scroller.axis.mirrored(given);
            if (animated) {
                scroller.glideTo(offset);
            } else {
                scroller.jumpTo(offset);
            }
            scroller.awaitRoomFor(offset);
        }
    }

    /** Jumps along x or y by a distance, or on to the next snap point. */
    void scrollBy(ViewNode view, double distance) {
        Scroller scroller = byView.get(view);
        if (scroller != null) {
            double forward = scroller.axis.sign() * distance;
            scroller.bar.flash();
            scroller.stepTo(scroller.snapPoints.atOrBeyond(scroller.offset() + forward, forward));
        }
    }

    /** Shows a view's scroll bar for a moment. */
    public void flash(ViewNode view) {
        Scroller scroller = byView.get(view);
        if (scroller != null) {
            scroller.bar.flash();
        }
    }

    /** Shows this frame's offsets and scroll bars. */
    public void sync() {
        for (int i = 0; i < scrollers.size(); i++) {
            scrollers.get(i).sync();
        }
    }

    /** Lets go of the views that have gone, and adapts the rest to their new sizes. */
    public void laidOut() {
        for (Scroller scroller : scrollers) {
            if (scroller.view.isMounted()) {
                scroller.laidOut();
            } else {
                scroller.stop();
                byView.remove(scroller.view);
            }
        }
        scrollers.removeIf(scroller -> !scroller.view.isMounted());
    }

    /** Stops all movement. */
    public void close() {
        wheel.stop();
        scrollers.forEach(Scroller::stop);
        scrollers.clear();
        byView.clear();
    }

    /** Says whether a mouse that is over a view, or over none, is on a scroll bar. That bar shows until it leaves. */
    boolean hover(@Nullable ViewNode view, double x, double y) {
        Scroller under = around(view).stream()
                .filter(scroller -> scroller.bar.isAt(x, y))
                .findFirst()
                .orElse(null);
        if (hovered != under) {
            if (hovered != null) {
                hovered.bar.setHovered(false);
            }
            if (under != null) {
                under.bar.setHovered(true);
            }
            hovered = under;
        }
        return under != null;
    }

    /** Those around a view that a user can move, innermost first. */
    List<Scroller> around(@Nullable ViewNode view) {
        List<Scroller> found = new ArrayList<>();
        for (ViewNode at = view; at != null; at = at.parent()) {
            Scroller scroller = byView.get(at);
            if (scroller != null && scroller.canScroll()) {
                found.add(scroller);
            }
        }
        return found;
    }
}
