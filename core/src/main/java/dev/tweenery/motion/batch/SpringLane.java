package dev.tweenery.motion.batch;

import dev.tweenery.motion.course.SpringStep;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/**
 * Springs, stepped from frame to frame by their exact transition matrix. Each seat names its own spring, so equal
 * springs share the solving and different ones still share the lane.
 */
final class SpringLane extends WritingLane {

    private SpringStep[] steps = {};
    private double[] goals = {};
    private double[] displacements = {};
    private double[] velocities = {};
    private double[] restEnergies = {};
    private long time;

    SpringLane(ObjDoubleConsumer<?> setter, long now) {
        super(setter);
        time = now;
    }

    void set(int seat, SpringStep step, double goal, double displacement, double velocity, double restEnergy) {
        // Under G1, storing a reference costs far more than comparing one.
        if (steps[seat] != step) {
            steps[seat] = step;
        }
        values[seat] = goal + displacement;
        goals[seat] = goal;
        displacements[seat] = displacement;
        velocities[seat] = velocity;
        restEnergies[seat] = restEnergy;
    }

    @Override
    void advance(long now) {
        super.advance(now);
        long interval = now - time;
        time = now;
        for (int seat = 0; seat < size; ) {
            seat = stepAlike(steps[seat].overFrame(interval), seat);
        }
    }

    /** Steps the seats from this one on that share a spring, and returns the first that does not. */
    private int stepAlike(SpringStep step, int first) {
        int seat = first;
        for (int count = size; seat < count && steps[seat] == step; seat++) {
            double x = step.displacement(displacements[seat], velocities[seat]);
            double v = step.velocity(displacements[seat], velocities[seat]);
            displacements[seat] = x;
            velocities[seat] = v;
            values[seat] = goals[seat] + x;
            if (step.energy(x, v) <= restEnergies[seat]) {
                setDeadline(seat, Lanes.NEXT_STEP);
            }
        }
        return seat;
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        steps = Arrays.copyOf(steps, capacity);
        goals = Arrays.copyOf(goals, capacity);
        displacements = Arrays.copyOf(displacements, capacity);
        velocities = Arrays.copyOf(velocities, capacity);
        restEnergies = Arrays.copyOf(restEnergies, capacity);
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        set(to, steps[from], goals[from], displacements[from], velocities[from], restEnergies[from]);
    }
}
