package dev.tweenery.react.input;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.react.tree.Key;
import dev.tweenery.react.tree.ScrollThumb;
import dev.tweenery.react.tree.Styles;
import dev.tweenery.react.view.Side;
import java.time.Duration;

/** Decides where a scroll view's bar is and when it shows, and what a pointer on it means. */
final class ScrollBar {
    private static final Motion FADE =
            Motion.timed(Duration.ofMillis(250), Curves.LINEAR).delayed(Duration.ofMillis(600));
    private static final double THIN = 4;
    private static final double THICK = 8;
    private static final double SHORTEST = 24;

    /** How far in from the edge a pointer is on the bar. */
    private static final double REACH = THICK + 2 * ScrollThumb.MARGIN;

    private final ScrollAxis axis;
    private final ScrollThumb thumb;
    private final AnimatedDouble opacity;
    private boolean hovered;
    private boolean held;

    /** How far along the thumb it is held. */
    private double grip;

    ScrollBar(ScrollAxis axis, Animator animator) {
        this.axis = axis;
        thumb = new ScrollThumb(axis.view());
        opacity = animator.value(0);
    }

    /** Shows it for a moment. */
    void flash() {
        if (exists()) {
            opacity.animate().from(1).to(0, FADE);
        }
    }

    /** Brings the thumb up to date. */
    void show(double offset) {
        boolean stays = hovered || held || styles().flag(Key.PERSISTENT_SCROLLBAR, false);
        double shown = stays ? 1 : opacity.get();
        if (shown == 0 || !exists()) {
            thumb.hide();
        } else {
            thumb.shape(side(), length(), hovered || held ? THICK : THIN, color());
            thumb.show(axis.sign() * start(offset), shown);
        }
    }

    /** Whether a point of the root is on it, shown or not. */
    boolean isAt(double x, double y) {
        double across = axis.across(x, y);
        double depth = switch (side()) {
            case LEFT -> across - border(Side.LEFT);
            case RIGHT -> axis.view().width() - border(Side.RIGHT) - across;
            default -> axis.view().height() - border(Side.BOTTOM) - across;
        };
        return exists() && depth >= 0 && depth <= REACH;
    }

    void setHovered(boolean now) {
        hovered = now;
        flash();
    }

    /** Takes a press if it is on the thumb, or on the track of a bar that stays. The thumb then jumps under it. */
    boolean press(double x, double y, double offset) {
        double within = onTrack(x, y) - start(offset);
        boolean onThumb = within >= 0 && within <= length();
        boolean stays = hovered || styles().flag(Key.PERSISTENT_SCROLLBAR, false);
        held = isAt(x, y) && (stays || (onThumb && opacity.get() > 0));
        grip = onThumb ? within : length() / 2;
        return held;
    }

    boolean isHeld() {
        return held;
    }

    /** The offset at which the thumb is under the pointer that holds it. */
    double offsetAt(double x, double y) {
        return axis.clamp((onTrack(x, y) - grip) / Math.max(1, track() - length()) * axis.range());
    }

    void release() {
        held = false;
        flash();
    }

    void stop() {
        opacity.stop();
    }

    private boolean exists() {
        Key shows = axis.isHorizontal() ? Key.SHOWS_HORIZONTAL_SCROLL_INDICATOR : Key.SHOWS_VERTICAL_SCROLL_INDICATOR;
        return axis.view().isMounted() && styles().flag(shows, true) && axis.range() > 0 && track() > 0;
    }

    /** An inverted list is turned half round, which takes its far side back to the usual one. */
    private Side side() {
        boolean left = axis.view().isRightToLeft() != styles().flag(Key.IS_INVERTED_VIRTUALIZED_LIST, false);
        return axis.isHorizontal() ? Side.BOTTOM : left ? Side.LEFT : Side.RIGHT;
    }

    private int color() {
        return switch (styles().text(Key.INDICATOR_STYLE, "")) {
            case "black" -> 0x99000000;
            case "white" -> 0xB3FFFFFF;
            default -> 0xB3808080;
        };
    }

    private double onTrack(double x, double y) {
        Side start = !axis.isHorizontal() ? Side.TOP : axis.sign() > 0 ? Side.LEFT : Side.RIGHT;
        return axis.along(x, y) - border(start) - ScrollThumb.MARGIN;
    }

    private double track() {
        double borders =
                axis.isHorizontal() ? border(Side.LEFT) + border(Side.RIGHT) : border(Side.TOP) + border(Side.BOTTOM);
        return axis.extent() - borders - 2 * ScrollThumb.MARGIN;
    }

    private double length() {
        double share = axis.extent() / (axis.extent() + axis.range());
        return Math.floor(Math.max(Math.min(SHORTEST, track() / 2), share * track()));
    }

    private double start(double offset) {
        return (track() - length()) * axis.clamp(offset) / axis.range();
    }

    private double border(Side side) {
        return axis.view().box().borderWidth(side);
    }

    private Styles styles() {
        return axis.view().styles();
    }
}
