package dev.tweenery.motion.trajectory;

import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Simulation;
import java.util.Objects;

/**
 * A pace that a user's own motion sets.
 *
 * @param motion makes the simulation of each pass
 */
public record Simulated(Motion motion) implements Pace {
    @Override
    public long nanos() {
        return trajectory(0, 1, 0).duration();
    }

    /** Its movement from 0 to 1 as a curve, for where the duration must be known before the distance is. */
    public Timed asTimed() {
        NumberTrajectory unit = trajectory(0, 1, 0);
        long nanos = unit.duration();
        if (nanos == Timing.FOREVER) {
            throw new IllegalArgumentException("this motion must come to an end, but its simulation is never done");
        }
        return new Timed(nanos, t -> unit.position(Math.round(t * (double) nanos), false));
    }

    NumberTrajectory trajectory(double from, double to, double velocity) {
        Simulation simulation = Objects.requireNonNull(motion.simulate(from, to, velocity), "the motion's simulation");
        return new SimulationTrajectory(simulation, SimulationTrajectory.durationOf(simulation), from, to);
    }
}
