package dev.tweenery.motion.course;

import dev.tweenery.check.Require;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The conditions that a new course starts from, and the place where courses are made. One is reused for every start, so
 * nothing may keep its arrays.
 */
public final class Origin {
    private final SpringSteps steps = new SpringSteps();
    private double[] position = new double[4];
    private double[] velocity = new double[4];
    private double[] aim = new double[4];
    private @Nullable Object value;
    private @Nullable Object aimValue;
    private @Nullable IllegalArgumentException unreadable;
    private int dimensions;
    private double restEnergy;

    /** Creates an origin, for one thread. */
    public Origin() {}

    /** The thread's spring solvers. */
    public SpringSteps steps() {
        return steps;
    }

    /** Starts at rest, on the property's present value. */
    @SuppressWarnings("unchecked") // A numeric property of T is a DoubleProperty<T>.
    public <T, V> void readFrom(T target, Property<T, V> property) {
        clear(property.converter().dimensions());
        if (property instanceof DoubleProperty) {
            position[0] = ((DoubleProperty<T>) property).getter().applyAsDouble(target);
            aim[0] = position[0];
        } else {
            double[] vector = new double[dimensions];
            try {
                V present = property.converter().snapshot(property.get(target));
                property.converter().toVector(present, vector);
                value = present;
                aimValue = present;
            } catch (IllegalArgumentException error) {
                // Only a move that starts from the present value has to be refused.
                unreadable = error;
                Arrays.fill(vector, Double.NaN);
            }
            System.arraycopy(vector, 0, position, 0, dimensions);
            System.arraycopy(vector, 0, aim, 0, dimensions);
        }
    }

    /** Whether there is a position to start from, which a property that reads as null or NaN lacks. */
    public boolean isKnown() {
        return firstUnknown() == dimensions;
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

    /** Starts where another course is at a time of its own, with its velocity scaled by a speed. */
    public void continueFrom(Course course, Timing timing, long time, double speed) {
        clear(course instanceof VectorCourse vector ? vector.buffer().length : 1);
        boolean aimsAtLast = speed >= 0 && !timing.endsAtStart();
        long pass = timing.passAt(course, time);
        timing.position(course, time, pass, position);
        timing.velocity(course, time, pass, speed, velocity);
        if (pass == Timing.BEFORE || pass == Timing.AFTER) {
            value = extremeValue(course, pass == Timing.AFTER && !timing.endsAtStart());
        } else if (speed != 0) {
            restEnergy = course.restEnergy();
        }
        if (timing.passes() == Timing.FOREVER) {
            System.arraycopy(position, 0, aim, 0, dimensions);
        } else {
            course.extreme(aimsAtLast, aim);
            aimValue = extremeValue(course, aimsAtLast);
        }
    }

    /** Forgets the inherited movement. */
    public void stop() {
        for (int i = 0; i < dimensions; i++) {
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

    /** One component of where the value was heading, which is its position if it was at rest. */
    public double aim(int component) {
        return aim[component];
    }

    /** A copy of the position. */
    public double[] position() {
        return Arrays.copyOf(position, dimensions);
    }

    /** A copy of the velocity. */
    public double[] velocity() {
        return Arrays.copyOf(velocity, dimensions);
    }

    /** A copy of where the value was heading. */
    public double[] aim() {
        return Arrays.copyOf(aim, dimensions);
    }

    /** The value that the position stands for, if it is known exactly. */
    public @Nullable Object value() {
        return value;
    }

    /** The value that the aim stands for, if it is known exactly. */
    public @Nullable Object aimValue() {
        return aimValue;
    }

    /** The course of a number. */
    public NumberCourse course(Pace pace, double from, double to, double startVelocity) {
        checkEnds(from, to);
        if (pace instanceof Timed timed) {
            return new TimedCourse(timed, from, to);
        }
        SpringStep step = steps.of(((Sprung) pace).spring());
        retarget(0, to);
        if (startVelocity == 0 && restEnergy == 0) {
            return new SpringCourse(step, from, to);
        }
        return new MovingSpringCourse(step, from, to, startVelocity, rest(step, from - to, startVelocity));
    }

    /** The course of a number from here, with a velocity of its own or, for NaN, the present one. */
    public NumberCourse courseTo(Property<?, ?> property, Pace pace, double startVelocity, double to) {
        return course(pace, known(property).position[0], to, Double.isNaN(startVelocity) ? velocity[0] : startVelocity);
    }

    /** The course of a vector, which keeps the arrays. */
    public VectorCourse course(Pace pace, double[] from, double[] to, double[] startVelocity) {
        for (int i = 0; i < to.length; i++) {
            retarget(i, to[i]);
        }
        double rest = 0;
        boolean moving = restEnergy != 0;
        SpringStep step = pace instanceof Sprung sprung ? steps.of(sprung.spring()) : null;
        for (int i = 0; i < from.length; i++) {
            checkEnds(from[i], to[i]);
            moving |= startVelocity[i] != 0;
            rest = step == null ? 0 : Math.max(rest, rest(step, from[i] - to[i], startVelocity[i]));
        }
        // With nowhere to go, a spring's components are over at once, where its progress would not be.
        if (step == null || (!moving && rest > 0)) {
            return new RouteCourse(from.length, progress(pace), Route.line(from, to), rest);
        }
        SpringCourse[] components = new SpringCourse[from.length];
        for (int i = 0; i < from.length; i++) {
            components[i] = new MovingSpringCourse(step, from[i], to[i], startVelocity[i], rest);
        }
        return new SpringsCourse(components);
    }

    /** The course along a route. */
    public VectorCourse course(Pace pace, Route route) {
        return new RouteCourse(dimensions, progress(pace), route, 0);
    }

    private NumberCourse progress(Pace pace) {
        return pace instanceof Timed timed
                ? new TimedCourse(timed, 0, 1)
                : new SpringCourse(steps.of(((Sprung) pace).spring()), 0, 1);
    }

    /** A new target is a new journey, whose rest is measured by its own length. */
    private void retarget(int component, double target) {
        double shift = target - aim[component];
        if (shift * shift > restEnergy) {
            restEnergy = 0;
        }
    }

    /** The level never tightens for the same target, or a spring that is given it on every frame would never rest. */
    private double rest(SpringStep step, double displacement, double startVelocity) {
        return Math.max(restEnergy, SpringCourse.restEnergy(step, displacement, startVelocity));
    }

    private static void checkEnds(double from, double to) {
        if (!Double.isFinite(to - from)) {
            Require.finite("the value to animate from", from);
            Require.finite("the distance to animate", to - from);
        }
    }

    private void clear(int count) {
        if (count > position.length) {
            position = new double[count];
            velocity = new double[count];
            aim = new double[count];
        }
        dimensions = count;
        value = null;
        aimValue = null;
        unreadable = null;
        stop();
    }

    private static @Nullable Object extremeValue(Course course, boolean last) {
        return course instanceof VectorCourse vector ? vector.extremeValue(last) : null;
    }
}
