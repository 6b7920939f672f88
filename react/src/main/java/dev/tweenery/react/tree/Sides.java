package dev.tweenery.react.tree;

import java.util.Map;

/** Says which side a style means, since start and end follow a view's direction, and in a mirrored tree so do left and right. */
final class Sides {
    private static final Map<String, String> LOGICAL = Map.of(
            "left", "start",
            "right", "end",
            "marginLeft", "marginStart",
            "marginRight", "marginEnd",
            "paddingLeft", "paddingStart",
            "paddingRight", "paddingEnd",
            "borderLeftWidth", "borderStartWidth",
            "borderRightWidth", "borderEndWidth");

    private Sides() {}

    /** What a layout style means in a mirrored tree. */
    static String logical(String name) {
        return LOGICAL.getOrDefault(name, name);
    }

    /** Whether a view's left or right side takes the styles that are named for the start. */
    static boolean isStart(ViewNode view, boolean left) {
        return left != view.isRightToLeft();
    }

    /** Whether a view's left or right side takes the styles that are named for the left. */
    static boolean isNamedLeft(ViewNode view, boolean left) {
        return view.tree.mirrored ? isStart(view, left) : left;
    }
}
