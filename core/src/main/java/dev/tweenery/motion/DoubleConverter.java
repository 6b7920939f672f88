package dev.tweenery.motion;

/** A number as a vector of one. It is not among the {@link Converters}, so that moving a number loads none of those. */
enum DoubleConverter implements Converter<Double> {
    INSTANCE;

    @Override
    public int dimensions() {
        return 1;
    }

    @Override
    public void toVector(Double value, double[] vector) {
        vector[0] = value;
    }

    @Override
    public Double fromVector(double[] vector) {
        return vector[0];
    }
}
