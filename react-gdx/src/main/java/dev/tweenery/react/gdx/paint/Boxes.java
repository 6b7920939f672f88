package dev.tweenery.react.gdx.paint;

import dev.tweenery.react.paint.Plane;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.util.List;

/** The gradients, borders and shadows of views, as quads. */
final class Boxes {
    /** In the order of the shader's options and detail. */
    private static final Side[] SIDES = {Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM};

    private static final int DASHED = 16 * Quads.OPTION;
    private static final int DOTTED = 32 * Quads.OPTION;
    private static final int INSET = Quads.OPTION;
    private static final int UNDER_OPAQUE = 2 * Quads.OPTION;
    private static final int RADIAL = Quads.OPTION;
    private static final int FIRST = 2 * Quads.OPTION;
    private static final int LAST = 4 * Quads.OPTION;

    private Boxes() {}

    /** Sets the box to a view's outer edge. */
    static Quads outer(Quads quads, View view) {
        Box box = view.box();
        quads.box(0, 0, view.width(), view.height());
        return !box.isRounded()
                ? quads
                : quads.radii(
                        radius(box, Corner.TOP_LEFT, 0),
                        radius(box, Corner.TOP_RIGHT, 0),
                        radius(box, Corner.BOTTOM_RIGHT, 0),
                        radius(box, Corner.BOTTOM_LEFT, 0));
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
                        radius(box, Corner.TOP_LEFT, Math.max(left, top)),
                        radius(box, Corner.TOP_RIGHT, Math.max(right, top)),
                        radius(box, Corner.BOTTOM_RIGHT, Math.max(right, bottom)),
                        radius(box, Corner.BOTTOM_LEFT, Math.max(left, bottom)));
    }

    /** Adds a quad for each pair of stops, which shows only between them. So a gradient needs no texture and no flush. */
    static void gradient(Quads quads, View view, Gradient gradient, Plane plane, double opacity) {
        double u = gradient.u(0, 0);
        double v = gradient.v(0);
        List<Gradient.Stop> stops = gradient.stops();
        outer(quads, view);
        for (int i = 1; i < stops.size(); i++) {
            Gradient.Stop from = stops.get(i - 1);
            Gradient.Stop to = stops.get(i);
            int ends = (i == 1 ? FIRST : 0) + (i == stops.size() - 1 ? LAST : 0);
            if (ends != 0 || to.offset() > from.offset()) {
                quads.detail(u, v, from.offset(), to.offset())
                        .slope(gradient.u(1, 0) - u, gradient.u(0, 1) - u, 0, gradient.v(1) - v)
                        .secondColor(to.color())
                        .add(plane, Quads.GRADIENT + ends + (gradient.isRadial() ? RADIAL : 0), from.color(), opacity);
            }
        }
    }

    /** Adds a quad for each colour of border. The first also holds a background, so that the two fade as one. */
    static void borders(Quads quads, View view, Plane plane, int background, double opacity) {
        Box box = view.box();
        int style = box.borderStyle() == Box.BorderStyle.SOLID
                ? 0
                : box.borderStyle() == Box.BorderStyle.DASHED ? DASHED : DOTTED;
        outer(quads, view)
                .secondColor(background)
                .detail(
                        box.borderWidth(Side.LEFT),
                        box.borderWidth(Side.TOP),
                        box.borderWidth(Side.RIGHT),
                        box.borderWidth(Side.BOTTOM));
        for (int left = borderedSides(box); left != 0; ) {
            int color = box.borderColor(SIDES[Integer.numberOfTrailingZeros(left)]);
            int alike = sidesOfColor(box, left, color);
            quads.add(plane, Quads.BORDER + alike * Quads.OPTION + style, color, opacity);
            quads.secondColor(0);
            left &= ~alike;
        }
    }

    static void shadow(Quads quads, View view, Shadow shadow, Plane plane, double opacity) {
        double growth = shadow.isInset() ? -shadow.spread() : shadow.spread();
        quads.detail(shadow.offsetX(), shadow.offsetY(), growth, shadow.blur() / 2);
        if (shadow.isInset()) {
            inner(quads, view).add(plane, Quads.SHADOW + INSET, shadow.color(), opacity);
            return;
        }
        int mode = Quads.SHADOW + (opacity == 1 && view.box().backgroundColor() >>> 24 == 0xff ? UNDER_OPAQUE : 0);
        outer(quads, view).fitFringe(plane);
        double marginX = Math.max(0, shadow.reach() + Math.abs(shadow.offsetX())) + quads.fringeX;
        double marginY = Math.max(0, shadow.reach() + Math.abs(shadow.offsetY())) + quads.fringeY;
        quads.add(plane, mode, shadow.color(), opacity, marginX, marginY);
    }

    /** A bit for each side that has a border. */
    private static int borderedSides(Box box) {
        return (box.borderWidth(Side.LEFT) > 0 ? 1 : 0)
                | (box.borderWidth(Side.TOP) > 0 ? 2 : 0)
                | (box.borderWidth(Side.RIGHT) > 0 ? 4 : 0)
                | (box.borderWidth(Side.BOTTOM) > 0 ? 8 : 0);
    }

    /** A radius as the shader takes it: along x, and negative for an ellipse. */
    private static double radius(Box box, Corner corner, double inset) {
        double across = box.radiusX(corner);
        double radius = Math.max(0, across - inset);
        return across == box.radiusY(corner) ? radius : -radius;
    }

    private static int sidesOfColor(Box box, int among, int color) {
        int sides = 0;
        for (int i = 0; i < SIDES.length; i++) {
            sides |= box.borderColor(SIDES[i]) == color ? 1 << i : 0;
        }
        return sides & among;
    }
}
