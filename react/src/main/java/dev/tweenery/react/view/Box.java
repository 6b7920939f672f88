package dev.tweenery.react.view;

import java.util.List;

/** A view's background, borders and shadows, with all shorthands resolved. */
public interface Box {
    /** How borders are drawn. */
    enum BorderStyle {
        /** An unbroken line. */
        SOLID,
        /** Dashes. */
        DASHED,
        /** Dots. */
        DOTTED
    }

    /** The colour that fills the view, under its borders too. */
    int backgroundColor();

    /** The gradients that lie over that colour, in paint order. */
    List<Gradient> gradients();

    /** The width of a border, which lies inside the view. */
    double borderWidth(Side side);

    /** Whether any side has a border. */
    default boolean hasBorder() {
        return borderWidth(Side.LEFT) + borderWidth(Side.TOP) + borderWidth(Side.RIGHT) + borderWidth(Side.BOTTOM) > 0;
    }

    /** The colour of a border. */
    int borderColor(Side side);

    /** The style of all four borders. */
    BorderStyle borderStyle();

    /** The outer radius of a corner along x, already reduced so that no two corners overlap. */
    double radiusX(Corner corner);

    /** Its radius along y. The two differ where it is a percentage, of a view that is not square. */
    double radiusY(Corner corner);

    /** The smaller of a corner's two radii, for what can only draw circles. */
    default double radius(Corner corner) {
        return Math.min(radiusX(corner), radiusY(corner));
    }

    /** Whether any corner has a radius. */
    boolean isRounded();

    /** Whether content and children are cut off at the inner edge of the borders. */
    boolean clips();

    /** How many shadows it has, from {@code boxShadow}, the {@code shadow} styles or {@code elevation}. */
    int shadowCount();

    /** A shadow, in paint order. */
    Shadow shadow(int index);
}
