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
import dev.tweenery.motion.course.DecayCourse;
import dev.tweenery.motion.course.Origin;
import dev.tweenery.motion.course.Recipe;
import dev.tweenery.motion.course.Route;
import dev.tweenery.motion.course.SimulationCourse;
import dev.tweenery.motion.course.Timed;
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

    /** Plays a course of the caller's making. */
    public R go(Recipe recipe, Goal goal) {
        return starter.start(target, property, recipe, hasStart(), goal);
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
        Recipe recipe = starter.recipeOf(motion);
        return hasStart()
                ? go(recipe, origin -> origin.course(recipe.pace(), start, value, velocity(origin)))
                : starter.startTo(target, property, recipe, velocity, value);
    }

    @Override
    public R by(double amount, Motion motion) {
        return by(Require.finite("amount", amount), motion, hasStart());
    }

    private R by(double amount, Motion motion, boolean fromStart) {
        Recipe recipe = starter.recipeOf(motion);
        return go(recipe, origin -> {
            double end = (fromStart ? start : origin.known(property).rest(0)) + amount;
            return origin.course(recipe.pace(), start(origin), end, velocity(origin));
        });
    }

    @Override
    public R snapTo(double value) {
        Require.finite("target", value);
        return starter.start(
                target,
                property,
                Recipe.INSTANT,
                false,
                origin -> origin.course(Recipe.INSTANT.pace(), known(origin, value), value, 0));
    }

    /** A snap may be what gives a property its first proper value. */
    private static double known(Origin origin, double otherwise) {
        return origin.isKnown() ? origin.position(0) : otherwise;
    }

    @Override
    public R turnTo(double angle, AngleUnit unit, Motion motion) {
        Require.finite("angle", angle);
        Recipe recipe = starter.recipeOf(motion);
        return go(recipe, origin -> {
            // The start moves by whole turns, not the target, so that the run rests exactly on the angle given.
            double turns = Math.rint((angle - start(origin)) / unit.fullTurn());
            return origin.course(recipe.pace(), start(origin) + turns * unit.fullTurn(), angle, velocity(origin));
        });
    }

    @Override
    public R through(Keyframes<Double> keyframes, Motion motion) {
        Move<Double, R> move = VectorMove.of(starter, target, property);
        return (hasStart() ? move.from(start) : move).through(keyframes, motion);
    }

    @Override
    public R facing(MotionPath path, AngleUnit unit, Motion motion) {
        Recipe recipe = starter.recipeOf(motion);
        double scale = unit.fullTurn() / AngleUnit.RADIANS.fullTurn();
        Route heading = (progress, out) -> out[0] = scale * path.headingAt(progress);
        return starter.start(target, property, recipe, true, origin -> origin.course(recipe.pace(), heading));
    }

    @Override
    public R decay(Decay decay) {
        // The pace is not played; it tells a timeline how much room to leave.
        Recipe longest = Recipe.once(new Timed((long) Math.ceil(DecayCourse.longest(decay) * 1e9), Curves.LINEAR));
        return go(longest, origin -> DecayCourse.of(decay, start(origin), velocity(origin)));
    }

    @Override
    public R simulate(Simulation simulation) {
        SimulationCourse course = SimulationCourse.of(Objects.requireNonNull(simulation, "simulation"));
        return starter.start(
                target, property, Recipe.once(new Timed(course.duration(), Curves.LINEAR)), true, origin -> course);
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
