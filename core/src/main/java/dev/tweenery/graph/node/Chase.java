package dev.tweenery.graph.node;

import dev.tweenery.motion.trajectory.Pace;
import dev.tweenery.motion.trajectory.SpringStep;
import dev.tweenery.motion.trajectory.SpringSteps;
import dev.tweenery.motion.trajectory.SpringTrajectory;
import dev.tweenery.motion.trajectory.Sprung;
import dev.tweenery.motion.trajectory.Timed;
import org.jspecify.annotations.Nullable;

/**
 * The position of a value that chases a leader, as a function of the leader's changes and when they came. It does not
 * depend on when it is asked, which is why all frame rates agree.
 *
 * <p>A spring is aimed anew at each change. A curve plays once for each change, and the results add up, since a curve
 * that started again on every frame would never get past its beginning.
 */
final class Chase {
    private static final long PROBE = 100_000;

    private final @Nullable Timed curve;
    private final @Nullable SpringStep spring;

    // A ring of the changes that are not yet over: when each takes effect, and the leader's new value.
    private long[] times = new long[4];
    private double[] values = new double[4];
    private int first;
    private int count;

    /** The leader's value before those changes. */
    private double goal;

    // A spring's state at a time.
    private long time;
    private double displacement;
    private double velocity;
    private double restEnergy;

    Chase(Pace pace, SpringSteps steps) {
        curve = pace instanceof Timed timed ? timed : null;
        spring = pace instanceof Sprung sprung ? steps.of(sprung.spring()) : null;
    }

    void reset(double position, double startVelocity, long now) {
        count = 0;
        goal = position;
        time = now;
        displacement = 0;
        velocity = spring == null ? 0 : startVelocity;
        restEnergy = 0;
    }

    void add(long when, double value) {
        if (count == times.length) {
            long[] moreTimes = new long[2 * count];
            double[] moreValues = new double[2 * count];
            for (int i = 0; i < count; i++) {
                moreTimes[i] = times[index(i)];
                moreValues[i] = values[index(i)];
            }
            times = moreTimes;
            values = moreValues;
            first = 0;
        }
        times[index(count)] = count == 0 ? when : Math.max(when, times[index(count - 1)]);
        values[index(count++)] = value;
    }

    /** Moves on to a time, and gives the position there. With {@code jumps}, each change counts in full at once. */
    double advance(long now, boolean jumps) {
        long span = curve == null || jumps ? 0 : curve.nanos();
        while (count > 0 && times[first] + span <= now) {
            aim(times[first], values[first]);
            first = index(1);
            count--;
        }
        if (jumps || spring == null || isSpent(spring, now)) {
            displacement = 0;
            velocity = 0;
            restEnergy = 0;
        }
        return positionAt(now);
    }

    boolean isAtRest() {
        return count == 0 && displacement == 0 && velocity == 0;
    }

    /** When it will next move, if it stands still until then, and otherwise a time that has passed. */
    long stillUntil() {
        return count > 0 && displacement == 0 && velocity == 0 ? times[first] : Long.MIN_VALUE;
    }

    double positionAt(long now) {
        if (spring != null) {
            return goal + spring.over(Math.max(0, now - time)).displacement(displacement, velocity);
        }
        double position = goal;
        double before = goal;
        for (int i = 0; curve != null && i < count && times[index(i)] < now; i++) {
            double share = Math.min(1, (double) (now - times[index(i)]) / (double) curve.nanos());
            position += (values[index(i)] - before) * curve.curve().transform(share);
            before = values[index(i)];
        }
        return position;
    }

    double velocityAt(long now) {
        return spring != null
                ? spring.over(Math.max(0, now - time)).velocity(displacement, velocity)
                : (positionAt(now + PROBE) - positionAt(now)) * 1e9 / PROBE;
    }

    private void aim(long when, double value) {
        if (spring != null) {
            double position = positionAt(when);
            velocity = velocityAt(when);
            displacement = position - value;
            time = when;
            restEnergy = Math.max(restEnergy, SpringTrajectory.restEnergy(spring, displacement, velocity));
        }
        goal = value;
    }

    private boolean isSpent(SpringStep step, long now) {
        return step.energy(positionAt(now) - goal, velocityAt(now)) <= restEnergy;
    }

    private int index(int place) {
        return (first + place) & (times.length - 1);
    }
}
