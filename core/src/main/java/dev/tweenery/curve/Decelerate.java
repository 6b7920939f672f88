package dev.tweenery.curve;

/** Constant deceleration to rest. */
enum Decelerate implements Curve {
    DECELERATE;

    @Override
    public double transform(double t) {
        return Progress.checked(t) * (2 - t);
    }
}
