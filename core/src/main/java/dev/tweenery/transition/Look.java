package dev.tweenery.transition;

import dev.tweenery.interpolation.Mix;

/** How a child of a {@link Presence} looks now. It is a live view: each child has one, which changes as it moves. */
public final class Look {
    /** A child that is less present than this leaves the way it came, and does not cross the whole view first. */
    private static final double POINT_OF_NO_RETURN = 0.5;

    // Each part runs from far, at 0, to the pivot; and from there to 1 along the line that would have come from near.
    private Effect far;
    private Effect near;
    private double pivot = 1;
    private double presence;

    Look(Effect effect, double presence) {
        this.far = effect;
        this.near = effect;
        this.presence = presence;
    }

    /** How a child looks once it has left to an effect. */
    public static Look absent(Effect effect) {
        return new Look(effect, 0);
    }

    /** How present it is, from 0 to 1, for effects of your own. */
    public double presence() {
        return share(presence);
    }

    /** Its opacity, from 0 to 1. */
    public double opacity() {
        return share(part(Effect.OPACITY));
    }

    /** Its scale about its centre, or the smaller of two. A bouncy spring overshoots, but never below zero. */
    public double scale() {
        return Math.min(scaleX(), scaleY());
    }

    /** Its {@link #scale} along x. */
    public double scaleX() {
        return Math.max(0, part(Effect.SCALE_X));
    }

    /** Its {@link #scale} along y. */
    public double scaleY() {
        return Math.max(0, part(Effect.SCALE_Y));
    }

    /** The share of its natural width that it takes in its layout, from 0 to 1. */
    public double widthShare() {
        return share(part(Effect.WIDTH_SHARE));
    }

    /** The share of its natural height that it takes in its layout, from 0 to 1. */
    public double heightShare() {
        return share(part(Effect.HEIGHT_SHARE));
    }

    /** How far it is moved along x, given its width. */
    public double translateX(double width) {
        return part(Effect.X) + part(Effect.WIDTHS) * width;
    }

    /** How far it is moved along y, given its height. */
    public double translateY(double height) {
        return part(Effect.Y) + part(Effect.HEIGHTS) * height;
    }

    void set(double value) {
        presence = value;
    }

    /** Makes the way to absence lead to another effect, and leaves the present look as it is. */
    void leaveTo(Effect effect) {
        if (presence < POINT_OF_NO_RETURN) {
            return;
        }
        if (presence < pivot) {
            near = Effect.of(i -> Mix.of(Effect.NONE.part(i), part(i), 1 / (1 - presence)));
        }
        pivot = Math.min(presence, 1);
        far = effect;
    }

    private double part(int index) {
        double outer = Mix.of(Effect.NONE.part(index), near.part(index), 1 - Math.max(presence, pivot));
        return presence >= pivot ? outer : Mix.of(far.part(index), outer, presence / pivot);
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
