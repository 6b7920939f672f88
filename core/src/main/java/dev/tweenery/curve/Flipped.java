package dev.tweenery.curve;

/** See {@link Curve#flipped}. */
record Flipped(Curve curve) implements Curve {
    @Override
    public double transform(double t) {
        return 1 - curve.transform(1 - Progress.checked(t));
    }
}
