package dev.tweenery.react.gdx.paint;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;

/** The backgrounds, borders and shadows of views, as quads. */
final class Boxes {
    /** In the order of the shader's options and detail. */
    private static final Side[] SIDES = {Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM};

    private static final int DASHED = 16 * Quads.OPTION;
    private static final int DOTTED = 32 * Quads.OPTION;
    private static final int INSET = Quads.OPTION;
    private static final int UNDER_OPAQUE = 2 * Quads.OPTION;

    /** A shadow ends this many standard deviations from its edge. */
    private static final double REACH = 3;

    private Boxes() {}

    /** Sets the box to a view's outer edge. */
    static Quads outer(Quads quads, View view) {
        Box box = view.box();
        quads.box(0, 0, view.width(), view.height());
        return !box.isRounded()
                ? quads
                : quads.radii(
                        box.radius(Corner.TOP_LEFT),
                        box.radius(Corner.TOP_RIGHT),
                        box.radius(Corner.BOTTOM_RIGHT),
                        box.radius(Corner.BOTTOM_LEFT));
    }

    /** Sets the box to the inner edge of a view's borders. Where two of them differ, it reaches under the thinner. */
    static Quads inner(Quads quads, View view) {
        Box box = view.box();
        double left = box.borderWidth(Side.LEFT);
        double top = box.borderWidth(Side.TOP);
        double right = box.borderWidth(Side.RIGHT);
        double bottom = box.borderWidth(Side.BOTTOM);
        return quads.box(left, top, view.width() - left - right, view.height() - top - bottom)
                .radii(
                        Math.max(0, box.radius(Corner.TOP_LEFT) - Math.max(left, top)),
                        Math.max(0, box.radius(Corner.TOP_RIGHT) - Math.max(right, top)),
                        Math.max(0, box.radius(Corner.BOTTOM_RIGHT) - Math.max(right, bottom)),
                        Math.max(0, box.radius(Corner.BOTTOM_LEFT) - Math.max(left, bottom)));
    }

    static void fill(Quads quads, View view, Plane plane, double opacity) {
        int color = view.box().backgroundColor();
        if (isSeen(color)) {
            outer(quads, view).add(plane, Quads.FILL, color, opacity);
        }
    }

    /** Adds a quad for each colour of border. The first also holds a background, so that the two fade as one. */
    static void borders(Quads quads, View view, Plane plane, int background, double opacity) {
        Box box = view.box();
        int style = box.borderStyle() == Box.BorderStyle.SOLID
                ? 0
                : box.borderStyle() == Box.BorderStyle.DASHED ? DASHED : DOTTED;
        outer(quads, view)
                .under(background)
                .detail(
                        box.borderWidth(Side.LEFT),
                        box.borderWidth(Side.TOP),
                        box.borderWidth(Side.RIGHT),
                        box.borderWidth(Side.BOTTOM));
        for (int left = borderedSides(box); left != 0; ) {
            int color = box.borderColor(SIDES[Integer.numberOfTrailingZeros(left)]);
            int alike = sidesOfColor(box, left, color);
            quads.add(plane, Quads.BORDER + alike * Quads.OPTION + style, color, opacity);
            quads.under(0);
            left &= ~alike;
        }
    }

    /** A bit for each side that has a border. */
    static int borderedSides(Box box) {
        return (box.borderWidth(Side.LEFT) > 0 ? 1 : 0)
                | (box.borderWidth(Side.TOP) > 0 ? 2 : 0)
                | (box.borderWidth(Side.RIGHT) > 0 ? 4 : 0)
                | (box.borderWidth(Side.BOTTOM) > 0 ? 8 : 0);
    }

    /** Whether some sides, of which there is at least one, have the same colour. */
    static boolean areAlike(Box box, int sides) {
        return sidesOfColor(box, sides, box.borderColor(SIDES[Integer.numberOfTrailingZeros(sides)])) == sides;
    }

    static boolean hasInsetShadow(Box box) {
        for (int i = 0; i < box.shadowCount(); i++) {
            if (box.shadow(i).isInset()) {
                return true;
            }
        }
        return false;
    }

    /** Adds either the outer shadows or the inset ones. */
    static void shadows(Quads quads, View view, Plane plane, boolean inset, double opacity) {
        Box box = view.box();
        for (int i = 0; i < box.shadowCount(); i++) {
            Shadow shadow = box.shadow(i);
            if (shadow.isInset() != inset || !isSeen(shadow.color())) {
                continue;
            }
            double deviation = shadow.blur() / 2;
            quads.detail(shadow.offsetX(), shadow.offsetY(), inset ? -shadow.spread() : shadow.spread(), deviation);
            if (inset) {
                inner(quads, view).add(plane, Quads.SHADOW + INSET, shadow.color(), opacity);
            } else {
                int mode = Quads.SHADOW + (opacity == 1 && box.backgroundColor() >>> 24 == 0xff ? UNDER_OPAQUE : 0);
                double reach = shadow.spread() + REACH * deviation;
                double marginX = Math.max(0, reach + Math.abs(shadow.offsetX())) + plane.fringeX;
                double marginY = Math.max(0, reach + Math.abs(shadow.offsetY())) + plane.fringeY;
                outer(quads, view).add(plane, mode, shadow.color(), opacity, marginX, marginY);
            }
        }
    }

    static boolean isSeen(int color) {
        return color >>> 24 != 0;
    }

    private static int sidesOfColor(Box box, int among, int color) {
        int sides = 0;
        for (int i = 0; i < SIDES.length; i++) {
            sides |= box.borderColor(SIDES[i]) == color ? 1 << i : 0;
        }
        return sides & among;
    }
}
