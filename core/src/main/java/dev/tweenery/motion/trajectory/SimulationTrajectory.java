package dev.tweenery.motion.trajectory;

import dev.tweenery.check.Require;
import dev.tweenery.physics.Simulation;

/** A number that follows a {@link Simulation} until that is first done. Going back, it makes the same movement in a mirror. */
public final class SimulationTrajectory extends NumberTrajectory {
    private static final long STEP = 4_000_000;
    private static final long MINUTE = 60_000_000_000L;
    private static final long LONGEST = 1L << 58;

    private final Simulation simulation;
    private final long duration;

    SimulationTrajectory(Simulation simulation, long duration, double start, double end) {
        super(start, end);
        this.simulation = simulation;
        this.duration = duration;
    }

    /** The trajectory that rests wherever the simulation is when it is done. One that never is belongs at its start. */
    public static SimulationTrajectory of(Simulation simulation) {
        long duration = durationOf(simulation);
        double start = Require.finite("the simulation's first position", simulation.x(0));
        double end = duration == Timing.FOREVER ? start : simulation.x((double) duration / 1e9);
        return new SimulationTrajectory(
                simulation, duration, start, Require.finite("the simulation's last position", end));
    }

    /** A simulation may be done only for a moment, so frames that asked it would not agree on the end. */
    static long durationOf(Simulation simulation) {
        long before = -1;
        long after = 0;
        while (!simulation.isDone((double) after / 1e9)) {
            if (after >= LONGEST) {
                return Timing.FOREVER;
            }
            before = after;
            after += after < MINUTE ? STEP : after;
        }
        while (after - before > 1) {
            long middle = (before + after) >> 1;
            if (simulation.isDone((double) middle / 1e9)) {
                after = middle;
            } else {
                before = middle;
            }
        }
        return after;
    }

    @Override
    public long duration() {
        return duration;
    }

    @Override
    public double position(long nanos, boolean back) {
        double position = nanos >= duration ? end() : simulation.x((double) nanos / 1e9);
        return back ? start() + (end() - position) : position;
    }

    @Override
    public double velocity(long nanos, boolean back) {
        double velocity = nanos >= duration ? 0 : simulation.dx((double) nanos / 1e9);
        // It is asked for on behalf of the next run, which must be able to replace a broken one.
        return !Double.isFinite(velocity) ? 0 : back ? -velocity : velocity;
    }
}
