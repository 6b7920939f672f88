package dev.tweenery.motion.trajectory;

import dev.tweenery.interpolation.Mix;

/** A line, a path or a set of keyframes: positions against a progress from 0 to 1, which may overshoot. */
@FunctionalInterface
public interface Route {
    /** The straight line between two vectors, which it keeps. */
    static Route line(double[] from, double[] to) {
        return new Line(from, to);
    }

    /** Writes the position at a progress. */
    void at(double progress, double[] out);

    /** A straight line, which a batch can follow by itself. */
    final class Line implements Route {
        /** Its start, which nothing may change. */
        public final double[] from;

        /** Its end, likewise. */
        public final double[] to;

        private Line(double[] from, double[] to) {
            this.from = from;
            this.to = to;
        }

        @Override
        public void at(double progress, double[] out) {
            Mix.into(out, from, to, progress);
        }
    }
}
