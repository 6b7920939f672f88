package dev.tweenery.react.input;

import dev.tweenery.react.tree.KeptPosition;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ViewNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For {@code maintainVisibleContentPosition}: remembers the items in sight, to tell how far a layout has moved them. */
final class ScrollAnchor {
    private record Seen(ViewNode item, double start) {}

    private final ScrollAxis axis;
    private final List<Seen> seen = new ArrayList<>(0);

    ScrollAnchor(ScrollAxis axis) {
        this.axis = axis;
    }

    /** Notes the items that are in sight at an offset, or else the first beyond it. */
    void remember(double offset) {
        seen.clear();
        KeptPosition kept = kept();
        if (kept == null) {
            return;
        }
        List<ViewNode> items = axis.items();
        for (int i = kept.minIndex(); i < items.size(); i++) {
            ViewNode item = items.get(i);
            double start = axis.start(item);
            if (!seen.isEmpty() && start >= offset + axis.extent()) {
                break;
            }
            if (item.isDisplayed() && start + axis.length(item) > offset) {
                seen.add(new Seen(item, start));
            }
        }
    }

    /** How far the first of them that is still there has moved. */
    double drift() {
        for (Seen one : seen) {
            if (one.item.isMounted() && one.item.isDisplayed() && kept() != null) {
                return axis.start(one.item) - one.start;
            }
        }
        return 0;
    }

    /** Whether a user who was at an offset is to be shown what has arrived. */
    boolean returnsToStart(double offset) {
        KeptPosition kept = kept();
        return kept != null && offset <= kept.autoscrollThreshold();
    }

    private @Nullable KeptPosition kept() {
        return (KeptPosition) axis.view().styles().object(Key.MAINTAIN_VISIBLE_CONTENT_POSITION);
    }
}
