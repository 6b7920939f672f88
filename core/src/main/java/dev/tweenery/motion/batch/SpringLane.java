package dev.tweenery.motion.batch;

import dev.tweenery.motion.course.SpringStep;
import java.util.Arrays;
import java.util.List;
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
    void advance(long now, List<Rider> due) {
        super.advance(now, due);
        long interval = now - time;
        time = now;
        int from = 0;
        while (from < size) {
            from = step(from, steps[from].overFrame(interval), due);
        }
    }

    /** Steps the seats that follow one another on one spring, and returns the next. */
    private int step(int from, SpringStep step, List<Rider> due) {
        int i = from;
        do {
            double x = step.displacement(displacements[i], velocities[i]);
            double v = step.velocity(displacements[i], velocities[i]);
            displacements[i] = x;
            velocities[i] = v;
            values[i] = goals[i] + x;
            if (step.energy(x, v) <= restEnergies[i]) {
                due.add(riders[i]);
            }
        } while (++i < size && steps[i] == step);
        return i;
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
