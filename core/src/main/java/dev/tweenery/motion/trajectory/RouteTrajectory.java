package dev.tweenery.motion.trajectory;

/** A value that travels along a route, as one number goes from 0 to 1. */
public final class RouteTrajectory extends VectorTrajectory {
    private final NumberTrajectory progress;
    private final Route route;
    private final double restEnergy;

    RouteTrajectory(int dimensions, NumberTrajectory progress, Route route, double restEnergy) {
        super(dimensions);
        this.progress = progress;
        this.route = route;
        this.restEnergy = restEnergy;
    }

    /** The route. */
    public Route route() {
        return route;
    }

    @Override
    public NumberTrajectory scalar() {
        return progress;
    }

    @Override
    public long duration() {
        return progress.duration();
    }

    @Override
    public boolean isOver(long nanos) {
        return progress.isOver(nanos);
    }

    @Override
    public double restEnergy() {
        return restEnergy;
    }

    @Override
    public void position(long nanos, boolean back, double[] out) {
        route.at(progress.position(nanos, back), out);
    }

    @Override
    public void velocity(long nanos, boolean back, double[] out) {
        double[] slopes = Slope.of(route, progress.position(nanos, back), buffer().length);
        double speed = progress.velocity(nanos, back);
        for (int i = 0; i < slopes.length; i++) {
            out[i] = speed * slopes[i];
        }
    }

    @Override
    public void extreme(boolean last, double[] out) {
        route.at(last ? 1 : 0, out);
    }
}
