package dev.tweenery.curve;

/** A dropped ball that keeps half its speed at each of three bounces. */
enum Bounce implements Curve {
    IN,
    OUT,
    IN_OUT;

    /** In units of the first fall, the three arcs last 1, 1/2 and 1/4. */
    private static final double DURATION = 2.75;

    @Override
    public double transform(double t) {
        if (Progress.isEnd(t)) {
            return t;
        }
        return switch (this) {
            case IN -> height(1 - t);
            case OUT -> 1 - height(t);
            case IN_OUT -> t < 0.5 ? height(1 - 2 * t) / 2 : 1 - height(2 * t - 1) / 2;
        };
    }

    private static double height(double t) {
        double time = t * DURATION;
        if (time < 1) {
            return arc(time, -1, 1);
        }
        if (time < 2) {
            return arc(time, 1, 2);
        }
        return time < 2.5 ? arc(time, 2, 2.5) : arc(time, 2.5, DURATION);
    }

    private static double arc(double time, double takeOff, double landing) {
        return (time - takeOff) * (landing - time);
    }

    @Override
    public String toString() {
        return "BOUNCE_" + name();
    }
}
