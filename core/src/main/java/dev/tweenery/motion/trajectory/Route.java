package dev.tweenery.motion.trajectory;

import dev.tweenery.interpolation.Mix;

/** A line, a path or a set of keyframes: positions against a progress from 0 to 1, which may overshoot. */
@FunctionalInterface
public interface Route {
    /** The straight line between two vectors, which it keeps. */
    static Route line(double[] from, double[] to) {
        return (progress, out) -> Mix.into(out, from, to, progress);
    }

    /** Writes the position at a progress. */
    void at(double progress, double[] out);
}
