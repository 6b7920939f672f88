package dev.tweenery.motion.move;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curves;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.AngleUnit;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.course.DecayCourse;
import dev.tweenery.motion.course.Origin;
import dev.tweenery.motion.course.Recipe;
import dev.tweenery.motion.course.Route;
import dev.tweenery.motion.course.Timed;
import java.util.Objects;

/**
 * The request for a numeric property, as far as it has been given.
 *
 * @param starter who takes the finished request
 * @param target the object
 * @param property its property
 * @param start the value to start from, or NaN for the current one
 * @param velocity the velocity to start with, or NaN for the current one
 * @param <R> what the starter gives back
 */
public record NumberMove<R>(
        Starter<R> starter, Object target, DoubleProperty<?> property, double start, double velocity)
        implements DoubleMove<R> {
    /** A request that starts from the current value and velocity. */
    public static <R> NumberMove<R> of(Starter<R> starter, Object target, DoubleProperty<?> property) {
        return new NumberMove<>(starter, Objects.requireNonNull(target, "target"), property, Double.NaN, Double.NaN);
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
    public DoubleMove<R> withVelocity(double value) {
        return new NumberMove<>(starter, target, property, start, Require.finite("velocity", value));
    }

    @Override
    public R to(double value, Motion motion) {
        Require.finite("target", value);
        Recipe recipe = (Recipe) motion;
        return hasStart()
                ? go(recipe, origin -> origin.course(recipe.pace(), start, value, velocity(origin)))
                : starter.startTo(target, property, recipe, velocity, value);
    }

    @Override
    public R by(double amount, Motion motion) {
        return by(Require.finite("amount", amount), motion, hasStart());
    }

    private R by(double amount, Motion motion, boolean fromStart) {
        Recipe recipe = (Recipe) motion;
        return go(recipe, origin -> {
            double end = (fromStart ? start : origin.known(property).aim(0)) + amount;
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
        Recipe recipe = (Recipe) motion;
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
        Recipe recipe = (Recipe) motion;
        double scale = unit.fullTurn() / AngleUnit.RADIANS.fullTurn();
        Route heading = (progress, out) -> out[0] = scale * path.headingAt(progress);
        return starter.start(target, property, recipe, true, origin -> origin.course(recipe.pace(), heading));
    }

    @Override
    public R decay(Decay decay) {
        // The pace is not played; it tells a timeline how much room to leave.
        Recipe longest = Recipe.of(new Timed((long) Math.ceil(DecayCourse.longest(decay) * 1e9), Curves.LINEAR));
        return go(longest, origin -> DecayCourse.of(decay, start(origin), velocity(origin)));
    }

    private R go(Recipe recipe, Goal goal) {
        return starter.start(target, property, recipe, hasStart(), goal);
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
