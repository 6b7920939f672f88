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
    private static final int WORTH_VECTORS = 16;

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
            SpringStep step = steps[from].overFrame(interval);
            int to = from + 1;
            while (to < size && steps[to] == step) {
                to++;
            }
            if (to - from >= WORTH_VECTORS) {
                stepMany(step, from, to, due);
            } else {
                for (int i = from; i < to; i++) {
                    stepOne(step, i);
                    checkRest(step, i, due);
                }
            }
            from = to;
        }
    }

    /** Two loops, because the JIT vectorises only the one that has no branch. */
    private void stepMany(SpringStep step, int from, int to, List<Rider> due) {
        for (int i = from; i < to; i++) {
            stepOne(step, i);
        }
        for (int i = from; i < to; i++) {
            checkRest(step, i, due);
        }
    }

    private void stepOne(SpringStep step, int i) {
        double x = step.displacement(displacements[i], velocities[i]);
        velocities[i] = step.velocity(displacements[i], velocities[i]);
        displacements[i] = x;
        values[i] = goals[i] + x;
    }

    private void checkRest(SpringStep step, int i, List<Rider> due) {
        if (restEnergies[i] >= 0 && step.energy(displacements[i], velocities[i]) <= restEnergies[i]) {
            due.add(riders[i]);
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
