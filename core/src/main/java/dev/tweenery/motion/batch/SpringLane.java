package dev.tweenery.motion.batch;

import dev.tweenery.motion.course.SpringStep;
import java.util.Arrays;
import java.util.List;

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

    SpringLane(Class<?> setterClass, long now) {
        super(setterClass);
        time = now;
    }

    void set(int seat, SpringStep step, double goal, double displacement, double velocity, double restEnergy) {
        steps[seat] = step;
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
        for (int i = 0; i < size; i++) {
            SpringStep step = steps[i].over(interval);
            double x = step.displacement(displacements[i], velocities[i]);
            double v = step.velocity(displacements[i], velocities[i]);
            displacements[i] = x;
            velocities[i] = v;
            if (step.energy(x, v) <= restEnergies[i]) {
                due.add(riders[i]);
            }
        }
    }

    @Override
    void compute(long now) {
        double[] values = this.values;
        for (int i = 0; i < size; i++) {
            values[i] = goals[i] + displacements[i];
        }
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
