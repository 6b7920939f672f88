package dev.tweenery.react.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.yoga.Yoga;

/** The styles that go to Yoga, by name. Only finite, bounded numbers reach it. */
final class LayoutStyles {
    /** Sets one style of a Yoga node, or with null resets it. It gives how many times larger this can make a length. */
    @FunctionalInterface
    interface Setter {
        double set(long node, @Nullable Object value);
    }

    private interface FloatSetter {
        void set(long node, float value);
    }

    private interface IntSetter {
        void set(long node, int value);
    }

    private interface EdgeSetter {
        void set(long node, int edge, float value);
    }

    private static final double LARGEST_FACTOR = 1e6;

    /** Each list of choices is in the order of Yoga's own constants. */
    private static final List<String> ALIGNMENTS = List.of(
            "auto",
            "flex-start",
            "center",
            "flex-end",
            "stretch",
            "baseline",
            "space-between",
            "space-around",
            "space-evenly");

    private static final List<String> JUSTIFICATIONS =
            List.of("flex-start", "center", "flex-end", "space-between", "space-around", "space-evenly");

    private static final Map<String, Setter> ALL = all();

    private LayoutStyles() {}

    static @Nullable Setter named(String name) {
        return ALL.get(name);
    }

    private static Map<String, Setter> all() {
        Map<String, Setter> all = new HashMap<>();
        all.put(
                "width",
                size(Yoga::YGNodeStyleSetWidth, Yoga::YGNodeStyleSetWidthPercent, Yoga::YGNodeStyleSetWidthAuto));
        all.put(
                "height",
                size(Yoga::YGNodeStyleSetHeight, Yoga::YGNodeStyleSetHeightPercent, Yoga::YGNodeStyleSetHeightAuto));
        all.put(
                "flexBasis",
                size(
                        Yoga::YGNodeStyleSetFlexBasis,
                        Yoga::YGNodeStyleSetFlexBasisPercent,
                        Yoga::YGNodeStyleSetFlexBasisAuto));
        all.put("minWidth", size(Yoga::YGNodeStyleSetMinWidth, Yoga::YGNodeStyleSetMinWidthPercent, null));
        all.put("minHeight", size(Yoga::YGNodeStyleSetMinHeight, Yoga::YGNodeStyleSetMinHeightPercent, null));
        all.put("maxWidth", size(Yoga::YGNodeStyleSetMaxWidth, Yoga::YGNodeStyleSetMaxWidthPercent, null));
        all.put("maxHeight", size(Yoga::YGNodeStyleSetMaxHeight, Yoga::YGNodeStyleSetMaxHeightPercent, null));
        all.put("flex", factor(Yoga::YGNodeStyleSetFlex, -1));
        all.put("flexGrow", factor(Yoga::YGNodeStyleSetFlexGrow, 0));
        all.put("flexShrink", factor(Yoga::YGNodeStyleSetFlexShrink, 0));
        all.put("aspectRatio", LayoutStyles::aspectRatio);

        all.put("alignItems", choice(Yoga::YGNodeStyleSetAlignItems, "stretch", ALIGNMENTS));
        all.put("alignSelf", choice(Yoga::YGNodeStyleSetAlignSelf, "auto", ALIGNMENTS));
        all.put("alignContent", choice(Yoga::YGNodeStyleSetAlignContent, "flex-start", ALIGNMENTS));
        all.put("justifyContent", choice(Yoga::YGNodeStyleSetJustifyContent, "flex-start", JUSTIFICATIONS));
        all.put(
                "flexDirection",
                choice(
                        Yoga::YGNodeStyleSetFlexDirection,
                        "column",
                        List.of("column", "column-reverse", "row", "row-reverse")));
        all.put("flexWrap", choice(Yoga::YGNodeStyleSetFlexWrap, "nowrap", List.of("nowrap", "wrap", "wrap-reverse")));
        all.put(
                "position",
                choice(Yoga::YGNodeStyleSetPositionType, "relative", List.of("static", "relative", "absolute")));
        all.put("direction", choice(Yoga::YGNodeStyleSetDirection, "inherit", List.of("inherit", "ltr", "rtl")));
        all.put("boxSizing", choice(Yoga::YGNodeStyleSetBoxSizing, "border-box", List.of("border-box", "content-box")));

        Map.of("gap", Yoga.YGGutterAll, "rowGap", Yoga.YGGutterRow, "columnGap", Yoga.YGGutterColumn)
                .forEach((name, gutter) ->
                        all.put(name, edge(gutter, Yoga::YGNodeStyleSetGap, Yoga::YGNodeStyleSetGapPercent, null)));
        addEdges(all, Yoga.YGEdgeAll, "");
        addEdges(all, Yoga.YGEdgeLeft, "Left");
        addEdges(all, Yoga.YGEdgeRight, "Right");
        addEdges(all, Yoga.YGEdgeTop, "Top", "BlockStart");
        addEdges(all, Yoga.YGEdgeBottom, "Bottom", "BlockEnd");
        addEdges(all, Yoga.YGEdgeStart, "Start", "InlineStart");
        addEdges(all, Yoga.YGEdgeEnd, "End", "InlineEnd");
        addEdges(all, Yoga.YGEdgeHorizontal, "Horizontal", "Inline");
        addEdges(all, Yoga.YGEdgeVertical, "Vertical", "Block");
        return Map.copyOf(all);
    }

    private static void addEdges(Map<String, Setter> all, int edge, String... suffixes) {
        LongConsumer autoMargin = node -> Yoga.YGNodeStyleSetMarginAuto(node, edge);
        Setter position = edge(edge, Yoga::YGNodeStyleSetPosition, Yoga::YGNodeStyleSetPositionPercent, null);
        for (String suffix : suffixes) {
            all.put(
                    "margin" + suffix,
                    edge(edge, Yoga::YGNodeStyleSetMargin, Yoga::YGNodeStyleSetMarginPercent, autoMargin));
            all.put(
                    "padding" + suffix,
                    edge(edge, Yoga::YGNodeStyleSetPadding, Yoga::YGNodeStyleSetPaddingPercent, null));
            all.put(
                    "border" + suffix + "Width",
                    factor((node, width) -> Yoga.YGNodeStyleSetBorder(node, edge, width), 0));
            all.put("inset" + suffix, position);
        }
        if (edge <= Yoga.YGEdgeEnd) {
            all.put(suffixes[0].toLowerCase(Locale.ROOT), position);
        }
    }

    private static Setter size(FloatSetter points, FloatSetter percent, @Nullable LongConsumer auto) {
        return (node, value) -> {
            if (value == null && auto != null) {
                auto.accept(node);
                return 1;
            }
            return Math.max(1, length(node, value, points, percent, auto));
        };
    }

    private static Setter edge(int edge, EdgeSetter points, EdgeSetter percent, @Nullable LongConsumer auto) {
        FloatSetter inPoints = (node, number) -> points.set(node, edge, number);
        FloatSetter inPercent = (node, number) -> percent.set(node, edge, number);
        // The edge may stand for both sides.
        return (node, value) -> 1 + 2 * length(node, value, inPoints, inPercent, auto);
    }

    /** Gives the size of the share, if it is one. */
    private static double length(
            long node, @Nullable Object value, FloatSetter points, FloatSetter percent, @Nullable LongConsumer auto) {
        if (auto != null && "auto".equals(value)) {
            auto.accept(node);
            return 0;
        }
        if (value == null || value.equals("auto")) {
            points.set(node, Float.NaN);
            return 0;
        }
        Length length = Length.of(value);
        if (length.share() == 0) {
            points.set(node, (float) length.points());
        } else {
            percent.set(node, (float) (100 * length.share()));
        }
        return Math.abs(length.share());
    }

    private static Setter factor(FloatSetter setter, double least) {
        return (node, value) -> {
            double number =
                    value == null ? Double.NaN : Math.max(least, Math.min(LARGEST_FACTOR, Decoder.number(value)));
            // Yoga divides by sums of these.
            setter.set(node, Math.abs(number) < 1 / LARGEST_FACTOR ? 0 : (float) number);
            return 1;
        };
    }

    private static Setter choice(IntSetter setter, String fallback, List<String> choices) {
        return (node, value) -> {
            setter.set(node, Decoder.choice(choices, value == null ? fallback : value));
            return 1;
        };
    }

    private static double aspectRatio(long node, @Nullable Object value) {
        double ratio = value == null ? Double.NaN : Decoder.number(value);
        if (ratio < 1 / LARGEST_FACTOR || ratio > LARGEST_FACTOR) {
            throw Decoder.refusal("between 0.000001 and 1000000", value);
        }
        Yoga.YGNodeStyleSetAspectRatio(node, (float) ratio);
        return value == null ? 1 : Math.max(ratio, 1 / ratio);
    }
}
