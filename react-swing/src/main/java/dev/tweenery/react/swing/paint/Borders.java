package dev.tweenery.react.swing.paint;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Paints a view's four borders, which meet along the diagonals of its corners. */
final class Borders {
    private static final List<Side> CLOCKWISE = List.of(Side.TOP, Side.RIGHT, Side.BOTTOM, Side.LEFT);

    /** Beyond this many dashes a border is drawn solid, since cutting them out would stall the frame. */
    private static final int MOST_DASHES = 5000;

    private Borders() {}

    static double widest(Box box) {
        return Math.max(
                Math.max(box.borderWidth(Side.LEFT), box.borderWidth(Side.RIGHT)),
                Math.max(box.borderWidth(Side.TOP), box.borderWidth(Side.BOTTOM)));
    }

    /** Whether nothing under the borders can be seen. */
    static boolean areOpaque(Box box) {
        for (Side side : CLOCKWISE) {
            if (box.borderWidth(side) > 0 && box.borderColor(side) >>> 24 != 0xff) {
                return false;
            }
        }
        return box.borderStyle() == Box.BorderStyle.SOLID;
    }

    static void paint(View view, Surface surface, AffineTransform transform) {
        Box box = view.box();
        if (widest(box) == 0) {
            return;
        }
        // Sides of one colour are one shape, or a seam would show between them.
        Map<Integer, List<Side>> sidesByColor = new LinkedHashMap<>();
        for (Side side : CLOCKWISE) {
            if (box.borderWidth(side) > 0) {
                sidesByColor
                        .computeIfAbsent(box.borderColor(side), color -> new ArrayList<>())
                        .add(side);
            }
        }
        Shape all = styled(view);
        sidesByColor.forEach((color, sides) -> surface.fill(
                sidesByColor.size() == 1 ? all : intersection(all, wedges(view, sides)), transform, color));
    }

    private static Shape styled(View view) {
        Path2D ring = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        ring.append(Outline.of(view, 0), false);
        ring.append(Outline.of(view, 1), false);
        Box box = view.box();
        float width = (float) widest(box);
        if (box.borderStyle() == Box.BorderStyle.SOLID || (view.width() + view.height()) / width > MOST_DASHES) {
            return ring;
        }
        boolean dotted = box.borderStyle() == Box.BorderStyle.DOTTED;
        float[] pattern = dotted ? new float[] {0, 2 * width} : new float[] {3 * width, 3 * width};
        int cap = dotted ? BasicStroke.CAP_ROUND : BasicStroke.CAP_BUTT;
        Shape dashes = new BasicStroke(width, cap, BasicStroke.JOIN_MITER, 2, pattern, 0)
                .createStrokedShape(Outline.of(view, 0.5));
        return CLOCKWISE.stream().allMatch(side -> box.borderWidth(side) == widest(box))
                ? dashes
                : intersection(dashes, ring);
    }

    /** The parts of the view that belong to some sides. Each border is thickened in proportion until they meet. */
    private static Shape wedges(View view, List<Side> sides) {
        Box box = view.box();
        double across = box.borderWidth(Side.LEFT) + box.borderWidth(Side.RIGHT);
        double down = box.borderWidth(Side.TOP) + box.borderWidth(Side.BOTTOM);
        double depth = view.width() * down < view.height() * across || down == 0
                ? view.width() / across
                : view.height() / down;
        double[] outerX = {0, view.width(), view.width(), 0};
        double[] outerY = {0, 0, view.height(), view.height()};
        double left = depth * box.borderWidth(Side.LEFT);
        double right = view.width() - depth * box.borderWidth(Side.RIGHT);
        double top = depth * box.borderWidth(Side.TOP);
        double bottom = view.height() - depth * box.borderWidth(Side.BOTTOM);
        double[] innerX = {left, right, right, left};
        double[] innerY = {top, top, bottom, bottom};

        Path2D path = new Path2D.Double();
        for (Side side : sides) {
            int from = CLOCKWISE.indexOf(side);
            int to = (from + 1) % 4;
            path.moveTo(outerX[from], outerY[from]);
            path.lineTo(outerX[to], outerY[to]);
            path.lineTo(innerX[to], innerY[to]);
            path.lineTo(innerX[from], innerY[from]);
            path.closePath();
        }
        return path;
    }

    private static Shape intersection(Shape one, Shape other) {
        Area area = new Area(one);
        area.intersect(new Area(other));
        return area;
    }
}
