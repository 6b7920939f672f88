package dev.tweenery.motion.course;

/** A line, a path or a set of keyframes: positions against a progress from 0 to 1, which may overshoot. */
@FunctionalInterface
public interface Route {
    /** The straight line between two vectors, which it keeps. */
    static Route line(double[] from, double[] to) {
        return (progress, out) -> {
            for (int i = 0; i < from.length; i++) {
                out[i] = progress == 1 ? to[i] : from[i] + (to[i] - from[i]) * progress;
            }
        };
    }

    /** Writes the position at a progress. */
    void at(double progress, double[] out);
}
