package dev.tweenery.cli.input;

/**
 * One line of an input script: a steady movement from a point, and then a pause. A tap is a touch that goes nowhere.
 * Times are in nanoseconds.
 */
record Gesture(boolean isScroll, long start, long moving, long holding, double x, double y, double dx, double dy) {
    long arrival() {
        return start + moving;
    }

    long end() {
        return arrival() + holding;
    }

    /** How much of the way it has gone at a time that is not before its start. */
    double progress(long time) {
        return time >= arrival() ? 1 : (double) (time - start) / moving;
    }
}
