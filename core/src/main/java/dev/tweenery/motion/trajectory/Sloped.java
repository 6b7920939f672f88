package dev.tweenery.motion.trajectory;

/** A curve that knows its own slope, because measuring that over a short step would give the wrong one. */
public interface Sloped {
    /** The slope at a progress from 0 to 1. */
    double slope(double t);
}
