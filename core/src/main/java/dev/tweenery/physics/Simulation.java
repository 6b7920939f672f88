package dev.tweenery.physics;

/** The motion of one number. Time is in seconds from the start, and may be asked for in any order. */
public interface Simulation {
    /** The position. */
    double x(double seconds);

    /** The velocity, in units per second. */
    double dx(double seconds);

    /** Whether the motion counts as over. A simulation that is done at one time need not be at a later one. */
    boolean isDone(double seconds);
}
