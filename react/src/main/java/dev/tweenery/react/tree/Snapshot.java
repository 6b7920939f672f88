package dev.tweenery.react.tree;

import dev.tweenery.react.script.Measurements;
import dev.tweenery.react.view.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A copy of a tree's geometry. */
final class Snapshot implements Measurements {
    private final Map<Integer, Box> boxes = new HashMap<>();

    Snapshot(ViewNode root) {
        add(root, null);
    }

    @Override
    public @Nullable Map<String, ?> of(int tag, int relativeTo) {
        Box box = boxes.get(tag);
        if (box == null) {
            return null;
        }
        double x = 0;
        double y = 0;
        Box within = relativeTo == 0 ? box.parent : boxes.get(relativeTo);
        for (Box at = box; at != within; at = at.parent) {
            if (at.parent == null) {
                return null;
            }
            x += at.x;
            y += at.y;
        }
        return Map.of(
                "box", List.of(x, y, box.width, box.height),
                "bounds", box.bounds(),
                "borders", List.of(box.borders[0], box.borders[1], box.borders[2], box.borders[3]),
                "scroll", List.of(box.scrollX, box.scrollY, box.contentRight, box.contentBottom));
    }

    private void add(ViewNode view, @Nullable Box parent) {
        Box box = new Box(view, parent);
        boxes.put(view.tag(), box);
        for (ViewNode child : view.children) {
            if (child.type() != ViewNode.Type.STRING) {
                add(child, box);
                box.contentRight = Math.max(box.contentRight, child.x() + child.width());
                box.contentBottom = Math.max(box.contentBottom, child.y() + child.height());
            }
        }
    }

    private static final class Box {
        final @Nullable Box parent;
        final double x;
        final double y;
        final double width;
        final double height;
        final double scrollX;
        final double scrollY;
        final double[] borders;
        final boolean placed;

        /** Its placement, row by row. */
        final double[] matrix = new double[9];

        double contentRight;
        double contentBottom;

        Box(ViewNode view, @Nullable Box parent) {
            this.parent = parent;
            x = view.x();
            y = view.y();
            width = view.width();
            height = view.height();
            scrollX = view.scrollX();
            scrollY = view.scrollY();
            placed = view.layout.placed;
            LayoutNode node = view.layout;
            borders = new double[] {
                node.border(Side.LEFT), node.border(Side.TOP), node.border(Side.RIGHT), node.border(Side.BOTTOM)
            };
            for (int i = 0; i < matrix.length; i++) {
                matrix[i] = view.placement().get(i / 3, i % 3);
            }
        }

        /** The upright rectangle around it in the root, after transforms and scrolling. */
        List<Double> bounds() {
            double left = Double.POSITIVE_INFINITY;
            double top = Double.POSITIVE_INFINITY;
            double right = Double.NEGATIVE_INFINITY;
            double bottom = Double.NEGATIVE_INFINITY;
            for (int corner = 0; corner < 4; corner++) {
                double[] point = {corner % 2 == 0 ? 0 : width, corner < 2 ? 0 : height};
                for (Box at = this; at != null; at = at.parent) {
                    Transform.map(at.matrix, point);
                }
                left = Math.min(left, point[0]);
                top = Math.min(top, point[1]);
                right = Math.max(right, point[0]);
                bottom = Math.max(bottom, point[1]);
            }
            return placed ? List.of(left, top, right - left, bottom - top) : List.of(0.0, 0.0, 0.0, 0.0);
        }
    }
}
