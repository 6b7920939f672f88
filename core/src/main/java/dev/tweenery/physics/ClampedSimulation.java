package dev.tweenery.physics;

import dev.tweenery.check.Require;
import java.util.Objects;

/**
 * Limits what another simulation reports. Position and velocity are clamped separately, and the motion underneath goes
 * on as before. Any limit may be infinite.
 *
 * @param simulation the motion underneath, which says when this one is done
 * @param xMin the least position
 * @param xMax the greatest position
 * @param dxMin the least velocity
 * @param dxMax the greatest velocity
 */
public record ClampedSimulation(Simulation simulation, double xMin, double xMax, double dxMin, double dxMax)
        implements Simulation {
    /** Refuses limits that are out of order. */
    public ClampedSimulation {
        Objects.requireNonNull(simulation, "simulation");
        Require.ordered("xMin", xMin, "xMax", xMax);
        Require.ordered("dxMin", dxMin, "dxMax", dxMax);
    }

    /** Limits the position alone. */
    public ClampedSimulation(Simulation simulation, double xMin, double xMax) {
        this(simulation, xMin, xMax, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    @Override
    public double x(double seconds) {
        return Math.max(xMin, Math.min(simulation.x(seconds), xMax));
    }

    @Override
    public double dx(double seconds) {
        return Math.max(dxMin, Math.min(simulation.dx(seconds), dxMax));
    }

    @Override
    public boolean isDone(double seconds) {
        return simulation.isDone(seconds);
    }
}
