package dev.tweenery.geometry;

/** Linear interpolation that is exact at both ends, and when the ends are equal. */
final class Lerp {
    private Lerp() {}

    static double between(double from, double to, double t) {
        return t == 1 ? to : from + (to - from) * t;
    }
}
