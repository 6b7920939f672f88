package dev.tweenery.react.tree;

import dev.tweenery.geometry.Point;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.Side;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a view's background, borders and shadows from its styles. What a painter asks of every view in every frame
 * is worked out when a style or the layout changes.
 */
@SuppressWarnings("EnumOrdinal")
final class ViewBox implements Box {
    private static final Point PHONE_SHADOW_OFFSET = new Point(0, -3);
    private static final Corner[] CORNERS = Corner.values();

    final Styles styles = new Styles(this::resolve);

    private final ViewNode view;
    private @Nullable Shadow phoneShadow;

    private double opacity;
    private int backgroundColor;
    private int shadowCount;
    private boolean flattened;
    private boolean hidden;
    private boolean bordered;
    private boolean rounded;
    private boolean clips;
    private @Nullable BackgroundImage image;

    /** Along x and y for each corner, as they fit the size below. A glide changes that without a layout. */
    private double @Nullable [] radii;

    private double fittedWidth;
    private double fittedHeight;

    ViewBox(ViewNode view) {
        this.view = view;
    }

    @Override
    public int backgroundColor() {
        return backgroundColor;
    }

    @Override
    public List<Gradient> gradients() {
        BackgroundImage found = image;
        return found == null ? List.of() : found.within(this, view.width(), view.height());
    }

    @Override
    public boolean hasBorder() {
        return bordered;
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
        return isRounded() ? radii()[2 * corner.ordinal()] : 0;
    }

    @Override
    public double radiusY(Corner corner) {
        return isRounded() ? radii()[2 * corner.ordinal() + 1] : 0;
    }

    @Override
    public boolean isRounded() {
        return rounded;
    }

    @Override
    public boolean clips() {
        return clips;
    }

    @Override
    public int shadowCount() {
        return shadowCount;
    }

    @Override
    public Shadow shadow(int index) {
        Objects.checkIndex(index, shadowCount());
        if (styles.object(Key.BOX_SHADOW) instanceof Shadow[] shadows) {
            return shadows[index];
        }
        phoneShadow = phoneShadow == null ? new PhoneShadow() : phoneShadow;
        return phoneShadow;
    }

    /** The opacity that its styles give it, which may be out of range. */
    double opacity() {
        return opacity;
    }

    /** Whether it has {@code display: 'contents'}. */
    boolean isFlattened() {
        return flattened;
    }

    /** Whether it has {@code display: 'none'}, or React has suspended it. */
    boolean isHidden() {
        return hidden;
    }

    /** Call it whenever a style or the layout has changed. */
    void resolve() {
        String display = styles.text(Key.DISPLAY, "");
        flattened = display.equals("contents");
        hidden = display.equals("none") || styles.flag(Key.SUSPENDED, false);
        opacity = styles.number(Key.OPACITY, 1);
        backgroundColor = flattened ? 0 : styles.color(Key.BACKGROUND_COLOR, 0);
        image = BackgroundImage.of(styles);
        bordered = Box.super.hasBorder();
        clips = view.type() == ViewNode.Type.SCROLL_VIEW
                || !(flattened || styles.text(Key.OVERFLOW, "visible").equals("visible"));
        shadowCount = flattened ? 0 : countShadows();
        rounded = false;
        for (Corner corner : CORNERS) {
            rounded |= wanted(corner, 1) > 0;
        }
        fittedWidth = Double.NaN;
    }

    private int countShadows() {
        if (styles.object(Key.BOX_SHADOW) instanceof Shadow[] shadows) {
            return shadows.length;
        }
        boolean cast = styles.number(Key.SHADOW_OPACITY, 0) > 0 || styles.number(Key.ELEVATION, 0) > 0;
        return cast && backgroundColor >>> 24 != 0 ? 1 : 0;
    }

    /** As in CSS, all the corners shrink alike until those on the tightest side just meet. */
    private double[] radii() {
        radii = radii == null ? new double[2 * CORNERS.length] : radii;
        if (fittedWidth != view.width() || fittedHeight != view.height()) {
            fittedWidth = view.width();
            fittedHeight = view.height();
            double top = room(Corner.TOP_LEFT, Corner.TOP_RIGHT, fittedWidth);
            double bottom = room(Corner.BOTTOM_LEFT, Corner.BOTTOM_RIGHT, fittedWidth);
            double left = room(Corner.TOP_LEFT, Corner.BOTTOM_LEFT, fittedHeight);
            double right = room(Corner.TOP_RIGHT, Corner.BOTTOM_RIGHT, fittedHeight);
            double share = Math.min(Math.min(top, bottom), Math.min(left, right));
            for (Corner corner : CORNERS) {
                radii[2 * corner.ordinal()] = share * wanted(corner, fittedWidth);
                radii[2 * corner.ordinal() + 1] = share * wanted(corner, fittedHeight);
            }
        }
        return radii;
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
