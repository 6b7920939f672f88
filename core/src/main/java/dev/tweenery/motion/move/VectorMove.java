package dev.tweenery.motion.move;

import dev.tweenery.check.Require;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.Step;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.motion.trajectory.Trajectory;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The request for a property of several components, as far as it has been given.
 *
 * @param <V> the type of value
 * @param <R> what the starter gives back
 */
public final class VectorMove<V, R> implements Step<V, R> {
    private final Starter<R> starter;
    private final Object target;
    private final Property<?, V> property;
    private final @Nullable Waypoint start;
    private final double @Nullable [] velocity;

    private VectorMove(
            Starter<R> starter,
            Object target,
            Property<?, V> property,
            @Nullable Waypoint start,
            double @Nullable [] velocity) {
        this.starter = starter;
        this.target = target;
        this.property = property;
        this.start = start;
        this.velocity = velocity;
    }

    /** A request that starts from the current value and velocity. */
    public static <V, R> VectorMove<V, R> of(Starter<R> starter, Object target, Property<?, V> property) {
        return new VectorMove<>(starter, Objects.requireNonNull(target, "target"), property, null, null);
    }

    @Override
    public VectorMove<V, R> from(V value) {
        return new VectorMove<>(starter, target, property, Waypoint.of("start", value, property.converter()), velocity);
    }

    @Override
    public R from(V value, Motion motion) {
        return from(value)
                .head(motion, origin -> new Waypoint(origin.known(property).rest(), origin.restingValue()));
    }

    @Override
    public VectorMove<V, R> withVelocity(double... values) {
        requireDimensions(values.length, "a velocity of " + values.length);
        for (double value : values) {
            Require.finite("velocity", value);
        }
        return new VectorMove<>(starter, target, property, start, values.clone());
    }

    @Override
    public R to(V value, Motion motion) {
        Waypoint end = Waypoint.of("target", value, property.converter());
        MotionSpec spec = starter.specOf(motion);
        return starter.start(target, property, spec, start != null, origin -> line(origin, spec, start(origin), end));
    }

    @Override
    public R by(V amount, Motion motion) {
        double[] step = Waypoint.of("amount", amount, property.converter()).vector();
        return head(motion, origin -> {
            double[] end = start == null ? origin.known(property).rest() : start.vector();
            Arrays.setAll(end, i -> end[i] + step[i]);
            return new Waypoint(end, null);
        });
    }

    @Override
    public R snapTo(V value) {
        Waypoint end = Waypoint.of("target", value, property.converter());
        // A snap may be what gives a property its first proper value.
        return starter.start(
                target,
                property,
                MotionSpec.once(Timed.INSTANT),
                start != null,
                origin -> line(
                        origin,
                        MotionSpec.once(Timed.INSTANT),
                        start != null || origin.isKnown() ? start(origin) : end,
                        end));
    }

    @Override
    public R through(Keyframes<V> keyframes, Motion motion) {
        MotionSpec spec = starter.specOf(motion);
        KeyframeRoute.Draft draft = new KeyframeRoute.Draft(keyframes, property.converter());
        return starter.start(target, property, spec, start != null || draft.namesItsStart(), origin -> {
            KeyframeRoute route = draft.from(() -> start(origin));
            return origin.trajectory(spec.pace(), route).between(route.first(), route.last());
        });
    }

    @Override
    public R along(MotionPath path, Motion motion) {
        requireDimensions(2, "a path of 2");
        MotionSpec spec = starter.specOf(motion);
        return starter.start(target, property, spec, true, origin -> origin.trajectory(spec.pace(), path::pointAt));
    }

    private R head(Motion motion, Function<Origin, Waypoint> destination) {
        MotionSpec spec = starter.specOf(motion);
        return starter.start(
                target,
                property,
                spec,
                start != null,
                origin -> line(origin, spec, start(origin), destination.apply(origin)));
    }

    private Trajectory line(Origin origin, MotionSpec spec, Waypoint first, Waypoint last) {
        double[] from = first.vector();
        double[] to = last.vector();
        property.converter().align(from, to);
        return origin.trajectory(spec.pace(), from, to, velocity == null ? origin.velocity() : velocity)
                .between(first.value(), last.value());
    }

    private Waypoint start(Origin origin) {
        return start == null ? new Waypoint(origin.known(property).position(), origin.value()) : start;
    }

    private void requireDimensions(int count, String given) {
        int dimensions = property.converter().dimensions();
        if (count != dimensions) {
            throw new IllegalArgumentException(property + " has " + dimensions + " components, but was given " + given);
        }
    }
}
