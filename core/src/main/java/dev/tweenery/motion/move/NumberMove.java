package dev.tweenery.motion.move;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curves;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.AngleUnit;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.DoubleStep;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.trajectory.DecayTrajectory;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Route;
import dev.tweenery.motion.trajectory.SimulationTrajectory;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.motion.trajectory.Trajectory;
import dev.tweenery.physics.Simulation;
import java.util.Objects;

/**
 * The request for a numeric property, as far as it has been given.
 *
 * @param <R> what the starter gives back
 */
public final class NumberMove<R> extends DoubleStep<R> {
    private final Starter<R> starter;
    private final Object target;
    private final DoubleProperty<?> property;

    // Each is NaN for the current one.
    private final double start;
    private final double velocity;

    private NumberMove(Starter<R> starter, Object target, DoubleProperty<?> property, double start, double velocity) {
        this.starter = starter;
        this.target = target;
        this.property = property;
        this.start = start;
        this.velocity = velocity;
    }

    /** A request that starts from the current value and velocity. */
    public static <R> NumberMove<R> of(Starter<R> starter, Object target, DoubleProperty<?> property) {
        return new NumberMove<>(starter, Objects.requireNonNull(target, "target"), property, Double.NaN, Double.NaN);
    }

    /** A request for the same property as another move, and of the same starter. */
    public static <R> NumberMove<R> like(DoubleMove<R> move) {
        NumberMove<R> parts = partsOf(move);
        return of(parts.starter, parts.target, parts.property);
    }

    /** A request for the same property, to be given to another starter. */
    public <S> NumberMove<S> givenTo(Starter<S> other) {
        return of(other, target, property);
    }

    /** Whether another request is for the same property of the same object. */
    public boolean hasSameSubject(NumberMove<?> other) {
        return target == other.target && property.name().equals(other.property.name());
    }

    /** Where the property is and is going, in an origin that is good until the next move. */
    public Origin origin() {
        return starter.originOf(target, property).known(property);
    }

    /** Plays a trajectory of the caller's making. */
    public R go(MotionSpec spec, Goal goal) {
        return starter.start(target, property, spec, hasStart(), goal);
    }

    @Override
    protected NumberMove<R> parts() {
        return this;
    }

    @Override
    public NumberMove<R> from(double value) {
        return new NumberMove<>(starter, target, property, Require.finite("start", value), velocity);
    }

    @Override
    public R from(double value, Motion motion) {
        return from(value).by(0, motion, false);
    }

    @Override
    public NumberMove<R> withVelocity(double value) {
        return new NumberMove<>(starter, target, property, start, Require.finite("velocity", value));
    }

    @Override
    public R to(double value, Motion motion) {
        Require.finite("target", value);
        MotionSpec spec = starter.specOf(motion);
        return hasStart()
                ? go(spec, origin -> origin.trajectory(spec.pace(), start, value, velocity(origin)))
                : starter.startTo(target, property, spec, velocity, value);
    }

    @Override
    public R by(double amount, Motion motion) {
        return by(Require.finite("amount", amount), motion, hasStart());
    }

    private R by(double amount, Motion motion, boolean fromStart) {
        MotionSpec spec = starter.specOf(motion);
        // A class, because linking a lambda that captures all this would cost a first animation two milliseconds.
        return go(spec, new Goal() {
            @Override
            public Trajectory trajectory(Origin origin) {
                double end = (fromStart ? start : origin.known(property).rest(0)) + amount;
                return origin.trajectory(spec.pace(), start(origin), end, velocity(origin));
            }
        });
    }

    @Override
    public R snapTo(double value) {
        Require.finite("target", value);
        return starter.start(
                target,
                property,
                MotionSpec.once(Timed.INSTANT),
                false,
                origin -> origin.trajectory(Timed.INSTANT, known(origin, value), value, 0));
    }

    /** A snap may be what gives a property its first proper value. */
    private static double known(Origin origin, double otherwise) {
        return origin.isKnown() ? origin.position(0) : otherwise;
    }

    @Override
    public R turnTo(double angle, AngleUnit unit, Motion motion) {
        Require.finite("angle", angle);
        MotionSpec spec = starter.specOf(motion);
        return go(spec, origin -> {
            // The start moves by whole turns, not the target, so that the run rests exactly on the angle given.
            double turns = Math.rint((angle - start(origin)) / unit.fullTurn());
            return origin.trajectory(spec.pace(), start(origin) + turns * unit.fullTurn(), angle, velocity(origin));
        });
    }

    @Override
    public R through(Keyframes<Double> keyframes, Motion motion) {
        Move<Double, R> move = VectorMove.of(starter, target, property);
        return (hasStart() ? move.from(start) : move).through(keyframes, motion);
    }

    @Override
    public R facing(MotionPath path, AngleUnit unit, Motion motion) {
        MotionSpec spec = starter.specOf(motion);
        double scale = unit.fullTurn() / AngleUnit.RADIANS.fullTurn();
        Route heading = (progress, out) -> out[0] = scale * path.headingAt(progress);
        return starter.start(target, property, spec, true, origin -> origin.trajectory(spec.pace(), heading));
    }

    @Override
    public R decay(Decay decay) {
        // The pace is not played; it tells a timeline how much room to leave.
        MotionSpec longest =
                MotionSpec.once(new Timed((long) Math.ceil(DecayTrajectory.longest(decay) * 1e9), Curves.LINEAR));
        return go(longest, origin -> DecayTrajectory.of(decay, start(origin), velocity(origin)));
    }

    @Override
    public R simulate(Simulation simulation) {
        SimulationTrajectory trajectory = SimulationTrajectory.of(Objects.requireNonNull(simulation, "simulation"));
        return starter.start(
                target,
                property,
                MotionSpec.once(new Timed(trajectory.duration(), Curves.LINEAR)),
                true,
                origin -> trajectory);
    }

    private boolean hasStart() {
        return !Double.isNaN(start);
    }

    private double start(Origin origin) {
        return hasStart() ? start : origin.known(property).position(0);
    }

    private double velocity(Origin origin) {
        return Double.isNaN(velocity) ? origin.velocity(0) : velocity;
    }
}
