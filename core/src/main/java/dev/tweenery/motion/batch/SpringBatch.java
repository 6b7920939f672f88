package dev.tweenery.motion.batch;

import dev.tweenery.motion.trajectory.SpringStep;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/**
 * Springs, stepped from frame to frame by their exact transition matrix. Each row names its own spring, so equal
 * springs share the solving and different ones still share the batch.
 */
final class SpringBatch extends WritingBatch {

    private SpringStep[] steps = {};
    private double[] goals = {};
    private double[] displacements = {};
    private double[] velocities = {};
    private double[] restEnergies = {};
    private long time;

    SpringBatch(ObjDoubleConsumer<?> setter, long now) {
        super(setter);
        time = now;
    }

    void set(int row, SpringStep step, double goal, double displacement, double velocity, double restEnergy) {
        // Under G1, storing a reference costs far more than comparing one.
        if (steps[row] != step) {
            steps[row] = step;
        }
        values[row] = goal + displacement;
        goals[row] = goal;
        displacements[row] = displacement;
        velocities[row] = velocity;
        restEnergies[row] = restEnergy;
    }

    @Override
    void advance(long now) {
        super.advance(now);
        long interval = now - time;
        time = now;
        for (int row = 0; row < size; ) {
            row = stepAlike(steps[row].overFrame(interval), row);
        }
    }

    /** Steps the rows from this one on that share a spring, and returns the first that does not. */
    private int stepAlike(SpringStep step, int first) {
        int row = first;
        for (int count = size; row < count && steps[row] == step; row++) {
            double x = step.displacement(displacements[row], velocities[row]);
            double v = step.velocity(displacements[row], velocities[row]);
            displacements[row] = x;
            velocities[row] = v;
            values[row] = goals[row] + x;
            if (step.energy(x, v) <= restEnergies[row]) {
                setDeadline(row, Batches.NEXT_STEP);
            }
        }
        return row;
    }

    /** A gap is stepped like any row, so it must stand still and never fall due. */
    @Override
    void remove(int row) {
        super.remove(row);
        displacements[row] = 0;
        velocities[row] = 0;
        restEnergies[row] = -1;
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
