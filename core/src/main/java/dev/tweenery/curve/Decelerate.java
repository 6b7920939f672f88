package dev.tweenery.curve;

/** Constant deceleration to rest. */
record Decelerate() implements Curve {
    @Override
    public double transform(double t) {
        return Progress.checked(t) * (2 - t);
    }
}
