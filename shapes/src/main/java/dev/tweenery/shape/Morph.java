package dev.tweenery.shape;

import dev.tweenery.check.Require;

/**
 * The shapes between two others, for drawing them yourself or driving them from a controller. To animate a figure, move
 * {@link Figure#SHAPE} instead. A morph belongs to one thread at a time.
 */
public final class Morph {
    private final Blend blend = new Blend();

    private Morph(Shape from, Shape to) {
        blend.add(from, new double[0]);
        blend.add(to, new double[] {1});
    }

    /** Matches two shapes, which may have any numbers of points and contours. */
    public static Morph between(Shape from, Shape to) {
        return new Morph(from, to);
    }

    /** The shape at a progress: exactly the originals at 0 and 1. The progress may overshoot. */
    public Shape at(double progress) {
        if (Require.finite("progress", progress) == 0 || progress == 1) {
            return blend.member((int) progress);
        }
        return blend.toShape(new double[] {1 - progress, progress});
    }
}
