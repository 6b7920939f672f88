package dev.tweenery.curve;

import dev.tweenery.check.Require;

/** The rule that Flutter's curves share: time lies in 0..1, and its ends map to themselves. */
final class Progress {
    private Progress() {}

    /** Refuses a time outside 0..1. */
    static double checked(double t) {
        return Require.between("t", t, 0, 1);
    }

    /** Whether the time is 0 or 1. One outside them is refused. */
    static boolean isEnd(double t) {
        if (t > 0 && t < 1) {
            return false;
        }
        checked(t);
        return true;
    }
}
