package dev.tweenery.physics;

/** A spring that is exactly at its end whenever it is done, but goes on reporting its true velocity. */
public final class ScrollSpringSimulation implements Simulation {
    private final SpringSimulation snapping;
    private final SpringSimulation free;

    /** A scroll spring with the default tolerance. */
    public ScrollSpringSimulation(Spring spring, double start, double end, double velocity) {
        this(spring, start, end, velocity, Tolerance.DEFAULT);
    }

    /** A scroll spring that lands on its end once it is within the tolerance. */
    public ScrollSpringSimulation(Spring spring, double start, double end, double velocity, Tolerance tolerance) {
        snapping = new SpringSimulation(spring, start, end, velocity, tolerance, true);
        free = new SpringSimulation(spring, start, end, velocity, tolerance, false);
    }

    @Override
    public double x(double seconds) {
        return snapping.x(seconds);
    }

    @Override
    public double dx(double seconds) {
        return free.dx(seconds);
    }

    @Override
    public boolean isDone(double seconds) {
        return free.isDone(seconds);
    }
}
