package dev.tweenery.cli.plot;

import dev.tweenery.curve.Curve;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.util.function.DoubleUnaryOperator;

/**
 * One motion from 0 to 1, as functions of seconds.
 *
 * @param seconds how long it is worth watching
 */
record Series(String label, double seconds, DoubleUnaryOperator value, DoubleUnaryOperator velocity) {
    private static final double STEP = 1e-6;
    private static final double SETTLED = 0.002;
    private static final int MOST_SWINGS = 16;

    static Series of(String label, Curve curve, double seconds) {
        return new Series(
                label,
                seconds,
                time -> curve.transform(Math.min(1, time / seconds)),
                time -> time > seconds ? 0 : slope(curve, time / seconds) / seconds);
    }

    static Series of(String label, Spring spring) {
        Simulation simulation = new SpringSimulation(spring, 0, 1, 0);
        double frequency = Math.sqrt(spring.stiffness() / spring.mass());
        double period = 2 * Math.PI / frequency;
        double longest = spring.dampingRatio() < 1 ? MOST_SWINGS * period : 1e300;
        double seconds = period;
        // The swing that the spring still has the energy for. It only ever falls.
        while (seconds < longest
                && Math.hypot(simulation.x(seconds) - 1, simulation.dx(seconds) / frequency) > SETTLED) {
            seconds *= 1.05;
        }
        return new Series(label, seconds, simulation::x, simulation::dx);
    }

    /** The gentler of the slopes on either side, so that the jumps of steps() do not flatten the rest of the chart. */
    private static double slope(Curve curve, double t) {
        double middle = Math.max(2 * STEP, Math.min(1 - 2 * STEP, t));
        double before = curve.transform(middle) - curve.transform(middle - STEP);
        double after = curve.transform(middle + STEP) - curve.transform(middle);
        return (Math.abs(before) < Math.abs(after) ? before : after) / STEP;
    }
}
