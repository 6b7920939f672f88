package dev.tweenery.react.tree;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Takes the boxes of a finished layout into the views, starts their layout animations, and tells their listeners. */
final class LayoutReader {
    private final LayoutAnimator animations;
    private final TreeListener listener;
    private final Set<ViewNode> toReport = new LinkedHashSet<>();

    LayoutReader(LayoutAnimator animations, TreeListener listener) {
        this.animations = animations;
        this.listener = listener;
    }

    void read(ViewNode root) {
        readLayout(root, true, true);
        reportLayouts();
    }

    /** Has the next layout tell a view's listener of its box, whether or not that changes. */
    void reportAgain(ViewNode view) {
        view.reportedLayout = null;
        toReport.add(view);
    }

    void clear() {
        toReport.clear();
    }

    /** The flags say whether the parent had a box before this layout, and whether it has one now. */
    private void readLayout(ViewNode view, boolean parentWasPlaced, boolean parentIsPlaced) {
        LayoutNode box = view.layout;
        double x = box.x;
        double y = box.y;
        double width = box.width;
        double height = box.height;
        boolean wasPlaced = box.placed;
        box.placed = parentIsPlaced && view.isDisplayed();
        if (box.read() || wasPlaced != box.placed) {
            if (!box.placed) {
                animations.stop(view);
            } else if (view.parent() != null && !wasPlaced && parentWasPlaced) {
                animations.appeared(view);
            } else if (wasPlaced && (x != box.x || y != box.y || width != box.width || height != box.height)) {
                animations.moved(view, x, y, width, height);
            }
            view.layoutChanged();
            view.pictureChanged();
            if (view.drawn != null) {
                view.drawn.laidOut();
            }
            if (view.styles().flag(Key.ON_LAYOUT, false) || view.styles().flag(Key.ON_TEXT_LAYOUT, false)) {
                // Parents go first, as on a device: a right-to-left list measures its cells from the content's end.
                toReport.remove(view);
                toReport.add(view);
            }
            if (view.field != null) {
                view.field.laidOut();
            } else if (view.text == null) {
                for (int i = 0; i < view.children.size(); i++) {
                    readLayout(view.children.get(i), wasPlaced, box.placed);
                }
            } else {
                view.text.laidOut();
            }
        }
    }

    private void reportLayouts() {
        List<List<Double>> boxes = new ArrayList<>();
        for (ViewNode view : toReport) {
            LayoutNode at = view.layout;
            List<Double> box = List.of((double) view.tag(), at.x, at.y, at.width, at.height);
            if (view.isMounted() && view.styles().flag(Key.ON_LAYOUT, false) && !box.equals(view.reportedLayout)) {
                view.reportedLayout = box;
                boxes.add(box);
            }
            if (view.isMounted() && view.text != null) {
                view.text.reportLines();
            }
        }
        toReport.clear();
        if (!boxes.isEmpty()) {
            listener.laidOut(boxes);
        }
    }
}
