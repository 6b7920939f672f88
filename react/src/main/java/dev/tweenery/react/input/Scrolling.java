package dev.tweenery.react.input;

import dev.tweenery.Animator;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scroll views of one tree that have been touched or told to move. */
public final class Scrolling {
    private final Animator animator;
    private final TreeListener listener;
    private final List<Scroller> scrollers = new ArrayList<>();

    /** Creates the scrolling of a tree. */
    public Scrolling(Animator animator, TreeListener listener) {
        this.animator = animator;
        this.listener = listener;
    }

    /** Scrolls a view as near to an offset as it goes. */
    public void scrollTo(ViewNode view, double x, double y, boolean animated) {
        if (view.type() == ViewNode.Type.SCROLL_VIEW) {
            Scroller scroller = of(view);
            scroller.scrollTo(scroller.isHorizontal() ? x : y, animated);
        }
    }

    /** Shows this frame's offsets. */
    public void sync() {
        for (int i = 0; i < scrollers.size(); i++) {
            scrollers.get(i).sync();
        }
    }

    /** Lets go of the views that have gone, and keeps the rest within their new bounds. */
    public void laidOut() {
        for (Scroller scroller : List.copyOf(scrollers)) {
            if (scroller.view.isMounted()) {
                scroller.laidOut();
            } else {
                scroller.stop();
                scrollers.remove(scroller);
            }
        }
    }

    /** Stops all movement. */
    public void close() {
        scrollers.forEach(Scroller::stop);
        scrollers.clear();
    }

    /** Those around a view that a user can move, innermost first. */
    List<Scroller> around(@Nullable ViewNode view) {
        List<Scroller> found = new ArrayList<>();
        for (ViewNode at = view; at != null; at = at.parent()) {
            if (at.type() == ViewNode.Type.SCROLL_VIEW && of(at).canScroll()) {
                found.add(of(at));
            }
        }
        return found;
    }

    private Scroller of(ViewNode view) {
        for (Scroller scroller : scrollers) {
            if (scroller.view == view) {
                return scroller;
            }
        }
        Scroller scroller = new Scroller(view, animator, listener);
        scrollers.add(scroller);
        return scroller;
    }
}
