package dev.tweenery.curve;

/** The identity. */
record Linear() implements Curve {
    @Override
    public double transform(double t) {
        return Progress.checked(t);
    }
}
