package dev.tweenery.react.tree;

import dev.tweenery.geometry.Point;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import java.util.List;
import java.util.Objects;

/** Resolves a view's background, borders and shadows from its styles whenever they are read. */
final class ViewBox implements Box {
    private static final Point PHONE_SHADOW_OFFSET = new Point(0, -3);

    private final ViewNode view;
    private final Styles styles;
    private final Shadow phoneShadow = new PhoneShadow();

    ViewBox(ViewNode view, Styles styles) {
        this.view = view;
        this.styles = styles;
    }

    @Override
    public int backgroundColor() {
        return view.isFlattened() ? 0 : styles.color(Key.BACKGROUND_COLOR, 0);
    }

    @Override
    public List<Gradient> gradients() {
        return BackgroundImage.of(view);
    }

    @Override
    public double borderWidth(Side side) {
        return view.layout.border(side);
    }

    @Override
    public int borderColor(Side side) {
        int all = styles.color(Key.BORDER_COLOR, Styles.BLACK);
        return switch (side) {
            case LEFT, RIGHT -> {
                boolean left = side == Side.LEFT;
                yield styles.color(
                        Sides.isStart(view, left) ? Key.BORDER_START_COLOR : Key.BORDER_END_COLOR,
                        styles.color(
                                Sides.isNamedLeft(view, left) ? Key.BORDER_LEFT_COLOR : Key.BORDER_RIGHT_COLOR, all));
            }
            case TOP -> styles.color(Key.BORDER_TOP_COLOR, all);
            case BOTTOM -> styles.color(Key.BORDER_BOTTOM_COLOR, all);
        };
    }

    @Override
    public BorderStyle borderStyle() {
        return switch (styles.text(Key.BORDER_STYLE, "")) {
            case "dashed" -> BorderStyle.DASHED;
            case "dotted" -> BorderStyle.DOTTED;
            default -> BorderStyle.SOLID;
        };
    }

    @Override
    public double radiusX(Corner corner) {
        return fitted(wanted(corner, view.width()));
    }

    @Override
    public double radiusY(Corner corner) {
        return fitted(wanted(corner, view.height()));
    }

    @Override
    public boolean isRounded() {
        return wanted(Corner.TOP_LEFT, 1)
                        + wanted(Corner.TOP_RIGHT, 1)
                        + wanted(Corner.BOTTOM_RIGHT, 1)
                        + wanted(Corner.BOTTOM_LEFT, 1)
                > 0;
    }

    @Override
    public boolean clips() {
        return view.type() == ViewNode.Type.SCROLL_VIEW
                || !(styles.text(Key.OVERFLOW, "visible").equals("visible") || view.isFlattened());
    }

    @Override
    public int shadowCount() {
        if (view.isFlattened()) {
            return 0;
        }
        if (styles.object(Key.BOX_SHADOW) instanceof Shadow[] shadows) {
            return shadows.length;
        }
        boolean cast = styles.number(Key.SHADOW_OPACITY, 0) > 0 || styles.number(Key.ELEVATION, 0) > 0;
        return cast && backgroundColor() >>> 24 != 0 ? 1 : 0;
    }

    @Override
    public Shadow shadow(int index) {
        Objects.checkIndex(index, shadowCount());
        return styles.object(Key.BOX_SHADOW) instanceof Shadow[] shadows ? shadows[index] : phoneShadow;
    }

    /** As in CSS, all the corners shrink alike until those on the tightest side just meet. */
    private double fitted(double radius) {
        if (radius == 0) {
            return 0;
        }
        double top = room(Corner.TOP_LEFT, Corner.TOP_RIGHT, view.width());
        double bottom = room(Corner.BOTTOM_LEFT, Corner.BOTTOM_RIGHT, view.width());
        double left = room(Corner.TOP_LEFT, Corner.BOTTOM_LEFT, view.height());
        double right = room(Corner.TOP_RIGHT, Corner.BOTTOM_RIGHT, view.height());
        return radius * Math.min(Math.min(top, bottom), Math.min(left, right));
    }

    /** How much of two corners fits on the side between them. */
    private double room(Corner one, Corner other, double side) {
        double both = wanted(one, side) + wanted(other, side);
        return both <= side ? 1 : side / both;
    }

    /** A percentage is a share of the side along which the radius lies. */
    private double wanted(Corner corner, double side) {
        boolean left = corner == Corner.TOP_LEFT || corner == Corner.BOTTOM_LEFT;
        boolean start = Sides.isStart(view, left);
        boolean namedLeft = Sides.isNamedLeft(view, left);
        double radius = corner == Corner.TOP_LEFT || corner == Corner.TOP_RIGHT
                ? first(
                        start ? Key.BORDER_TOP_START_RADIUS : Key.BORDER_TOP_END_RADIUS,
                        namedLeft ? Key.BORDER_TOP_LEFT_RADIUS : Key.BORDER_TOP_RIGHT_RADIUS)
                : first(
                        start ? Key.BORDER_BOTTOM_START_RADIUS : Key.BORDER_BOTTOM_END_RADIUS,
                        namedLeft ? Key.BORDER_BOTTOM_LEFT_RADIUS : Key.BORDER_BOTTOM_RIGHT_RADIUS);
        return radius < 0 ? -radius * side : Math.abs(radius);
    }

    private double first(Key logical, Key physical) {
        return styles.number(logical, styles.number(physical, styles.number(Key.BORDER_RADIUS, 0)));
    }

    /** The shadow styles of iOS if they are set, and otherwise a likeness of Android's elevation. */
    private final class PhoneShadow implements Shadow {
        private static final double ELEVATION_OPACITY = 0.3;

        @Override
        public int color() {
            return Styles.faded(
                    styles.color(Key.SHADOW_COLOR, Styles.BLACK),
                    isElevation() ? ELEVATION_OPACITY : styles.number(Key.SHADOW_OPACITY, 0));
        }

        @Override
        public double offsetX() {
            return isElevation() ? 0 : offset().x();
        }

        @Override
        public double offsetY() {
            return isElevation() ? styles.number(Key.ELEVATION, 0) / 2 : offset().y();
        }

        @Override
        public double blur() {
            return isElevation()
                    ? 1.5 * styles.number(Key.ELEVATION, 0)
                    : 2 * Math.max(0, styles.number(Key.SHADOW_RADIUS, 3));
        }

        @Override
        public double spread() {
            return 0;
        }

        @Override
        public boolean isInset() {
            return false;
        }

        private boolean isElevation() {
            return styles.number(Key.SHADOW_OPACITY, 0) <= 0;
        }

        private Point offset() {
            return styles.object(Key.SHADOW_OFFSET) instanceof Point offset ? offset : PHONE_SHADOW_OFFSET;
        }
    }
}
