package dev.tweenery.react.tree;

import dev.tweenery.react.view.Side;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.yoga.Yoga;

/** A view's node in Yoga, and the box that it was last given. */
@SuppressWarnings("EnumOrdinal") // Yoga numbers its edges as Side does.
final class LayoutNode {
    /** Zero once it is freed, which the bindings refuse. */
    long handle;

    double x;
    double y;
    double width;
    double height;
    boolean rightToLeft;

    /** Whether the last layout gave it a box, which it does not to a view that is not displayed or is inside one. */
    boolean placed;

    /** How many children have been taken from it since the last layout. */
    int removals;

    private final float[] borders = new float[4];
    private final float[] paddings = new float[4];
    private Map<String, Double> gains = Map.of();

    LayoutNode(long handle) {
        this.handle = handle;
    }

    double border(Side side) {
        return borders[side.ordinal()];
    }

    double inset(Side side) {
        return borders[side.ordinal()] + paddings[side.ordinal()];
    }

    /** Sets a style, and says whether that can make lengths larger than those of the parent. */
    boolean set(String name, LayoutStyles.Setter setter, @Nullable Object value) {
        double gain = setter.set(handle, value);
        if (gain > 1 || gains.containsKey(name)) {
            gains = new HashMap<>(gains);
            gains.put(name, gain);
        }
        return gain > 1;
    }

    /** How many times larger than its parent's its styles can make a length. */
    double gain() {
        double product = 1;
        for (double gain : gains.values()) {
            product *= gain;
        }
        return product;
    }

    void setOverflow(String overflow) {
        Yoga.YGNodeStyleSetOverflow(
                handle,
                switch (overflow) {
                    case "hidden" -> Yoga.YGOverflowHidden;
                    case "scroll" -> Yoga.YGOverflowScroll;
                    default -> Yoga.YGOverflowVisible;
                });
    }

    /** Takes over what Yoga has worked out, and says whether it has been here at all. */
    boolean read() {
        if (!Yoga.YGNodeGetHasNewLayout(handle)) {
            return false;
        }
        Yoga.YGNodeSetHasNewLayout(handle, false);
        x = finite(Yoga.YGNodeLayoutGetLeft(handle));
        y = finite(Yoga.YGNodeLayoutGetTop(handle));
        width = Math.max(0, finite(Yoga.YGNodeLayoutGetWidth(handle)));
        height = Math.max(0, finite(Yoga.YGNodeLayoutGetHeight(handle)));
        rightToLeft = Yoga.YGNodeLayoutGetDirection(handle) == Yoga.YGDirectionRTL;
        for (int edge = 0; edge < borders.length; edge++) {
            borders[edge] = finite(Yoga.YGNodeLayoutGetBorder(handle, edge));
            paddings[edge] = finite(Yoga.YGNodeLayoutGetPadding(handle, edge));
        }
        return true;
    }

    private static float finite(float number) {
        return Float.isFinite(number) ? number : 0;
    }
}
