package dev.tweenery.motion.trajectory;

/** How one pass of a motion gets from a start to a target. */
public sealed interface Pace permits Timed, Sprung, Simulated {
    /** How long a pass takes from rest, or {@link Timing#FOREVER}. */
    long nanos();
}
