package dev.tweenery.curve;

/** The identity. */
enum Linear implements Curve {
    LINEAR;

    @Override
    public double transform(double t) {
        return Progress.checked(t);
    }
}
