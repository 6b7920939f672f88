package dev.tweenery.motion.trajectory;

import dev.tweenery.check.Require;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The conditions that a new trajectory starts from, and the place where trajectories are made. One is reused for every start, so
 * nothing may keep its arrays.
 */
public final class Origin {
    private final SpringSteps steps = new SpringSteps();
    private double[] position = new double[4];
    private double[] velocity = new double[4];
    private double[] rest = new double[4];
    private @Nullable Object value;
    private @Nullable Object restingValue;
    private @Nullable IllegalArgumentException unreadable;
    private int dimensions;
    private double restEnergy;
    private boolean underWay;
    private boolean movedByAnother;

    /** Creates an origin, for one thread. */
    public Origin() {}

    /** The thread's spring solvers. */
    public SpringSteps steps() {
        return steps;
    }

    /** Starts at rest, on the property's present value. */
    @SuppressWarnings("unchecked") // A numeric property of T is a DoubleProperty<T>.
    public <T, V> void readFrom(T target, Property<T, V> property) {
        if (property instanceof DoubleProperty) {
            clear(1);
            position[0] = ((DoubleProperty<T>) property).getter().applyAsDouble(target);
            rest[0] = position[0];
        } else {
            clear(property.converter().dimensions());
            double[] vector = new double[dimensions];
            try {
                V present = property.converter().snapshot(property.get(target));
                property.converter().toVector(present, vector);
                value = present;
                restingValue = present;
            } catch (IllegalArgumentException error) {
                // Only a move that starts from the present value has to be refused.
                unreadable = error;
                Arrays.fill(vector, Double.NaN);
            }
            System.arraycopy(vector, 0, position, 0, dimensions);
            System.arraycopy(vector, 0, rest, 0, dimensions);
        }
    }

    /** Stands still on the property's present value, and keeps its resting value. */
    public <T, V> void standAtPresent(T target, Property<T, V> property) {
        double[] resting = rest();
        Object exact = restingValue;
        readFrom(target, property);
        System.arraycopy(resting, 0, rest, 0, dimensions);
        restingValue = exact;
    }

    /** Whether there is a position to start from, which a property that reads as null or NaN lacks. */
    public boolean isKnown() {
        return dimensions == 1 ? Double.isFinite(position[0]) : firstUnknown() == dimensions;
    }

    /** This origin, or a refusal that names the property if it has no position. */
    public Origin known(Property<?, ?> property) {
        if (isKnown()) {
            return this;
        }
        throw unreadable != null
                ? unreadable
                : new IllegalArgumentException(property + " is " + position[firstUnknown()]
                        + ", so there is nothing to animate from; set it first");
    }

    private int firstUnknown() {
        int component = 0;
        while (component < dimensions && Double.isFinite(position[component])) {
            component++;
        }
        return component;
    }

    /** Starts where another trajectory is at a time of its own, with its velocity scaled by a speed. */
    public void continueFrom(Trajectory trajectory, Timing timing, long time, double speed) {
        clear(trajectory instanceof VectorTrajectory vector ? vector.buffer().length : 1);

        long pass = timing.passAt(trajectory, time);
        timing.position(trajectory, time, pass, position);
        timing.velocity(trajectory, time, pass, speed, velocity);
        if (pass == Timing.BEFORE || pass == Timing.AFTER) {
            value = extremeValue(trajectory, pass == Timing.AFTER && !timing.endsAtStart());
        } else if (speed != 0) {
            restEnergy = trajectory.restEnergy();
            underWay = true;
        }
        restAfter(trajectory, timing, speed >= 0);
    }

    /** Gives one component a velocity that no trajectory accounts for. */
    public void setVelocity(int component, double perSecond) {
        velocity[component] = perSecond;
        underWay |= perSecond != 0;
    }

    /** Has one component on its way to another value. */
    public void continueComponent(int component, double perSecond, double resting) {
        setVelocity(component, perSecond);
        rest[component] = resting;
        restingValue = null;
    }

    /** Starts on a number that is on its way to another. */
    public void continueFrom(double present, double perSecond, double resting) {
        clear(1);
        position[0] = present;
        rest[0] = resting;
        setVelocity(0, perSecond);
    }

    /** Takes its resting value from the end of another trajectory. */
    public void restAfter(Trajectory trajectory, Timing timing, boolean forwards) {
        boolean last = forwards && !timing.comesBack();
        trajectory.rest(last, rest);
        restingValue = trajectory.restingValue(last);
    }

    /** Starts at the resting value instead, as if the last run had finished. */
    public void moveToRest() {
        System.arraycopy(rest, 0, position, 0, dimensions);
        value = restingValue;
        stop();
    }

    /** Whether the value has yet to reach its resting value. */
    public boolean isAwayFromRest() {
        boolean away = false;
        for (int i = 0; i < dimensions; i++) {
            away |= Math.abs(position[i] - rest[i]) > 0;
        }
        return away;
    }

    /** Whether something is moving the value, even if it stands still for this instant. */
    public boolean isUnderWay() {
        return underWay;
    }

    /** Notes that the owner of an overlapping property is moving the value, at a velocity that is not known. */
    public void markMovedByAnother() {
        movedByAnother = true;
    }

    /** See {@link #markMovedByAnother}. */
    public boolean isMovedByAnother() {
        return movedByAnother;
    }

    /** Forgets the inherited movement. */
    public void stop() {
        // The first apart, since setting up a loop costs more than a plain number's whole origin.
        velocity[0] = 0;
        for (int i = 1; i < dimensions; i++) {
            velocity[i] = 0;
        }
        restEnergy = 0;
    }

    /** One component of the position. */
    public double position(int component) {
        return position[component];
    }

    /** One component of the velocity. */
    public double velocity(int component) {
        return velocity[component];
    }

    /** One component of where the value is going to rest, which is its position if it was at rest. */
    public double rest(int component) {
        return rest[component];
    }

    /** A copy of the position. */
    public double[] position() {
        return Arrays.copyOf(position, dimensions);
    }

    /** A copy of the velocity. */
    public double[] velocity() {
        return Arrays.copyOf(velocity, dimensions);
    }

    /** A copy of the resting value. */
    public double[] rest() {
        return Arrays.copyOf(rest, dimensions);
    }

    /** The value that the position stands for, if it is known exactly. */
    public @Nullable Object value() {
        return value;
    }

    /** The value that the rest stands for, if it is known exactly. */
    public @Nullable Object restingValue() {
        return restingValue;
    }

    /** The trajectory of a number. */
    public NumberTrajectory trajectory(Pace pace, double from, double to, double startVelocity) {
        checkEnds(from, to);
        if (pace instanceof Timed timed) {
            return new TimedTrajectory(timed, from, to);
        }
        if (pace instanceof Simulated simulated) {
            return simulated.trajectory(from, to, startVelocity);
        }
        SpringStep step = steps.of(((Sprung) pace).spring());
        retarget(0, to);
        if (startVelocity == 0 && restEnergy == 0) {
            return new SpringTrajectory(step, from, to);
        }
        return new MovingSpringTrajectory(step, from, to, startVelocity, restLevel(step, from - to, startVelocity));
    }

    /** The trajectory of a number from here, with a velocity of its own or, for NaN, the present one. */
    public NumberTrajectory trajectoryTo(Property<?, ?> property, Pace pace, double startVelocity, double to) {
        return trajectory(
                pace, known(property).position[0], to, Double.isNaN(startVelocity) ? velocity[0] : startVelocity);
    }

    /** The trajectory of a vector, which keeps the arrays. */
    public VectorTrajectory trajectory(Pace pace, double[] from, double[] to, double[] startVelocity) {
        for (int i = 0; i < to.length; i++) {
            retarget(i, to[i]);
        }
        if (pace instanceof Simulated simulated) {
            return components(from.length, i -> simulated.trajectory(from[i], to[i], startVelocity[i]));
        }
        double level = 0;
        boolean moving = restEnergy != 0;
        SpringStep step = pace instanceof Sprung sprung ? steps.of(sprung.spring()) : null;
        for (int i = 0; i < from.length; i++) {
            checkEnds(from[i], to[i]);
            moving |= startVelocity[i] != 0;
            level = step == null ? 0 : Math.max(level, restLevel(step, from[i] - to[i], startVelocity[i]));
        }
        // With nowhere to go, a spring's components are over at once, where its progress would not be.
        if (step == null || (!moving && level > 0)) {
            return new RouteTrajectory(from.length, progress(pace), Route.line(from, to), level);
        }
        double shared = level;
        return components(from.length, i -> new MovingSpringTrajectory(step, from[i], to[i], startVelocity[i], shared));
    }

    private static VectorTrajectory components(int count, IntFunction<NumberTrajectory> trajectory) {
        NumberTrajectory[] components = new NumberTrajectory[count];
        Arrays.setAll(components, trajectory);
        return new ComponentsTrajectory(components);
    }

    /** The trajectory along a route. */
    public VectorTrajectory trajectory(Pace pace, Route route) {
        return new RouteTrajectory(dimensions, progress(pace), route, 0);
    }

    private NumberTrajectory progress(Pace pace) {
        if (pace instanceof Simulated simulated) {
            return simulated.trajectory(0, 1, 0);
        }
        return pace instanceof Timed timed
                ? new TimedTrajectory(timed, 0, 1)
                : new SpringTrajectory(steps.of(((Sprung) pace).spring()), 0, 1);
    }

    private void retarget(int component, double target) {
        restEnergy = SpringTrajectory.inherited(restEnergy, target - rest[component]);
    }

    private double restLevel(SpringStep step, double displacement, double startVelocity) {
        return Math.max(restEnergy, SpringTrajectory.restEnergy(step, displacement, startVelocity));
    }

    static void checkEnds(double from, double to) {
        if (!Double.isFinite(to - from)) {
            Require.finite("the value to animate from", from);
            Require.finite("the distance to animate", to - from);
        }
    }

    private void clear(int count) {
        if (count > position.length) {
            position = new double[count];
            velocity = new double[count];
            rest = new double[count];
        }
        dimensions = count;
        value = null;
        restingValue = null;
        unreadable = null;
        underWay = false;
        movedByAnother = false;
        stop();
    }

    private static @Nullable Object extremeValue(Trajectory trajectory, boolean last) {
        return trajectory instanceof VectorTrajectory vector ? vector.extremeValue(last) : null;
    }
}
