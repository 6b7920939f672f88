package dev.tweenery.react.tree;

import dev.tweenery.react.script.Orphans;
import dev.tweenery.react.view.TextSize;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.yoga.YGBaselineFunc;
import org.lwjgl.util.yoga.YGMeasureFunc;
import org.lwjgl.util.yoga.YGSize;
import org.lwjgl.util.yoga.Yoga;

/**
 * Lays a tree out with Yoga, which aborts the process when it is misused. So a text, which is measured, gets no children
 * there; a node has one parent for life; nothing is thrown through native frames; and no length can overflow a float.
 */
final class Flexbox {
    private static final double LARGEST_GAIN = 1e12;

    /** Yoga searches for each child that it removes. After this many it is quicker to list the rest afresh. */
    private static final int MOST_REMOVALS = 32;

    /** What a view without children takes its size from. */
    interface Content {
        /** The width may be infinite. */
        TextSize measure(double maxWidth);
    }

    private static final class Leaf {
        final Content content;
        /** From the last measuring. */
        double baseline;

        Leaf(Content content) {
            this.content = content;
        }
    }

    /** Native code holds these until they are freed, so they must not keep the tree. */
    private static final class Callbacks {
        final YGMeasureFunc measure;
        final YGBaselineFunc baseline;

        Callbacks(WeakReference<Flexbox> tree) {
            measure = YGMeasureFunc.create((node, width, widthMode, height, heightMode, size) ->
                    Objects.requireNonNull(tree.get()).measure(node, width, widthMode, height, heightMode, size));
            baseline = YGBaselineFunc.create(
                    (node, width, height) -> Objects.requireNonNull(tree.get()).baseline(node));
        }
    }

    private final long config = Yoga.YGConfigNew();
    private final Map<Long, Leaf> texts = new HashMap<>();
    private final Set<LayoutNode> nodes = new HashSet<>();
    private final Callbacks callbacks = new Callbacks(new WeakReference<>(this));
    private final Cleaner.Cleanable freeing = Orphans.watch(this, freeing(nodes, config, callbacks));
    private Set<ViewNode> unmatched = new LinkedHashSet<>();
    private @Nullable Throwable failure;
    private double pixelRatio = 1;
    private boolean gainsChanged;

    Flexbox() {
        // React Native keeps Yoga's old faults, and apps are laid out around them.
        Yoga.YGConfigSetErrata(config, Yoga.YGErrataAll);
    }

    LayoutNode newNode() {
        LayoutNode node = new LayoutNode(Yoga.YGNodeNewWithConfig(config));
        nodes.add(node);
        return node;
    }

    double pixelRatio() {
        return pixelRatio;
    }

    void measureWith(LayoutNode node, Content content) {
        texts.put(node.handle, new Leaf(content));
        Yoga.YGNodeSetMeasureFunc(node.handle, callbacks.measure);
        Yoga.YGNodeSetBaselineFunc(node.handle, callbacks.baseline);
    }

    void textChanged(LayoutNode node) {
        if (texts.containsKey(node.handle)) {
            Yoga.YGNodeMarkDirty(node.handle);
        }
    }

    void gainsChanged() {
        gainsChanged = true;
    }

    /** Has Yoga's list of a view's children made to match before the next layout. */
    void childrenChanged(ViewNode parent) {
        if (!texts.containsKey(parent.layout.handle)) {
            unmatched.add(parent);
        }
    }

    /** Takes a view from its parent, to which it goes back if it is still among the children. */
    void detach(ViewNode parent, ViewNode child) {
        if (++parent.layout.removals == MOST_REMOVALS) {
            Yoga.YGNodeRemoveAllChildren(parent.layout.handle);
        } else if (Yoga.YGNodeGetOwner(child.layout.handle) != 0) {
            Yoga.YGNodeRemoveChild(parent.layout.handle, child.layout.handle);
        }
        childrenChanged(parent);
    }

    void setDisplay(ViewNode view) {
        int display = !view.isDisplayed()
                ? Yoga.YGDisplayNone
                : view.isFlattened() ? Yoga.YGDisplayContents : Yoga.YGDisplayFlex;
        boolean wasFlattened = Yoga.YGNodeStyleGetDisplay(view.layout.handle) == Yoga.YGDisplayContents;
        ViewNode parent = view.parent();
        // A parent counts its flattened children only as they come and go.
        if (parent != null && wasFlattened != (display == Yoga.YGDisplayContents)) {
            detach(parent, view);
        }
        Yoga.YGNodeStyleSetDisplay(view.layout.handle, display);
    }

    void free(LayoutNode node) {
        texts.remove(node.handle);
        nodes.remove(node);
        Yoga.YGNodeFree(node.handle);
        node.handle = 0;
    }

    void resize(ViewNode root, double width, double height, double pixelRatio) {
        this.pixelRatio = pixelRatio;
        Yoga.YGConfigSetPointScaleFactor(config, (float) pixelRatio);
        Yoga.YGNodeStyleSetWidth(root.layout.handle, (float) width);
        Yoga.YGNodeStyleSetHeight(root.layout.handle, (float) height);
    }

    /** Gives what the view layer threw while it measured, if anything. */
    @Nullable
    Throwable layOut(ViewNode root) {
        if (!unmatched.isEmpty()) {
            unmatched.stream().filter(ViewNode::isMounted).forEach(Flexbox::matchChildren);
            unmatched = new LinkedHashSet<>();
        }
        if (gainsChanged) {
            requireBounded(root, 1);
            gainsChanged = false;
        }
        Yoga.YGNodeCalculateLayout(root.layout.handle, Float.NaN, Float.NaN, Yoga.YGDirectionLTR);
        Throwable thrown = failure;
        failure = null;
        return thrown;
    }

    void close() {
        freeing.clean();
    }

    private static Runnable freeing(Set<LayoutNode> nodes, long config, Callbacks callbacks) {
        return () -> {
            // Unlike freeing, this leaves a node's neighbours alone, which may have gone already.
            nodes.forEach(node -> Yoga.YGNodeFinalize(node.handle));
            Yoga.YGConfigFree(config);
            callbacks.measure.free();
            callbacks.baseline.free();
        };
    }

    /** Adds the missing children at the end, and then puts all in order, which keeps what Yoga knows of their sizes. */
    private static void matchChildren(ViewNode parent) {
        long node = parent.layout.handle;
        parent.layout.removals = 0;
        for (ViewNode child : parent.children) {
            if (Yoga.YGNodeGetOwner(child.layout.handle) == 0) {
                Yoga.YGNodeInsertChild(node, child.layout.handle, Yoga.YGNodeGetChildCount(node));
            }
        }
        for (int i = 0; i < parent.children.size(); i++) {
            Yoga.YGNodeSwapChild(node, parent.children.get(i).layout.handle, i);
        }
    }

    private static void requireBounded(ViewNode view, double outer) {
        double gain = outer * view.layout.gain();
        if (gain > LARGEST_GAIN) {
            throw new TreeException(
                    "nested percentages and aspect ratios make this view too large to lay out", view.place);
        }
        for (ViewNode child : view.children) {
            requireBounded(child, gain);
        }
    }

    private void measure(long node, float width, int widthMode, float height, int heightMode, YGSize result) {
        TextSize size = sizeOf(node, widthMode == Yoga.YGMeasureModeUndefined ? Double.POSITIVE_INFINITY : width);
        result.width(within(size.width(), width, widthMode));
        result.height(within(size.height(), height, heightMode));
    }

    private float within(double wanted, float room, int mode) {
        float whole = wholePixels(wanted);
        return mode == Yoga.YGMeasureModeUndefined ? whole : Math.min(whole, Math.max(0, room));
    }

    private float baseline(long node) {
        Leaf text = Objects.requireNonNull(texts.get(node));
        float top =
                Yoga.YGNodeLayoutGetBorder(node, Yoga.YGEdgeTop) + Yoga.YGNodeLayoutGetPadding(node, Yoga.YGEdgeTop);
        return wholePixels(top + text.baseline);
    }

    private TextSize sizeOf(long node, double maxWidth) {
        try {
            Leaf text = Objects.requireNonNull(texts.get(node));
            TextSize size = text.content.measure(Math.max(0, maxWidth));
            text.baseline = size.baseline();
            return size;
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        }
        return new TextSize(0, 0, 0);
    }

    /** Rounds up, so that a text which fitted when it was measured does not wrap when it is painted. */
    private float wholePixels(double length) {
        return length > 0 ? (float) (Math.ceil(Decoder.clamp(length) * pixelRatio) / pixelRatio) : 0;
    }
}
