package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import java.util.Arrays;
import java.util.List;

/** Springs as arrays of displacements and velocities. Equal springs share one step matrix in each frame. */
final class LimitSprings {
    private final List<Track> tracks;
    private final Oscillator shared;
    private final Sprite[] sprites;
    private final double[] from;
    private final double[] distances;
    private final double[] goals;
    private final double[] displacements;
    private final double[] velocities;
    private final double[] values;

    LimitSprings(List<Track> tracks) {
        this.tracks = tracks;
        shared = tracks.get(0).spring();
        sprites = tracks.stream().map(Track::sprite).toArray(Sprite[]::new);
        from = tracks.stream().mapToDouble(Track::from).toArray();
        distances = tracks.stream().mapToDouble(Track::distance).toArray();
        goals = tracks.stream().mapToDouble(Track::to).toArray();
        displacements = new double[sprites.length];
        velocities = new double[sprites.length];
        values = new double[sprites.length];
        rewind();
    }

    Scene looping(boolean distinct) {
        if (distinct) {
            return solving();
        }
        return clock -> {
            if (clock.nanos() % Script.SPRING_PASS_NANOS < clock.elapsedNanos()) {
                rewind();
            }
            step(clock);
        };
    }

    Scene retargeting() {
        return clock -> {
            double share = Script.springGoal(clock.frame());
            for (int i = 0; i < goals.length; i++) {
                double goal = from[i] + distances[i] * share;
                displacements[i] += goals[i] - goal;
                goals[i] = goal;
            }
            step(clock);
        };
    }

    /** Springs that share nothing are solved, as an amplitude that decays and a phase that turns. */
    private Scene solving() {
        double[] decays =
                tracks.stream().mapToDouble(track -> track.spring().decay()).toArray();
        double[] frequencies =
                tracks.stream().mapToDouble(track -> track.spring().frequency()).toArray();
        double[] phases = new double[decays.length];
        double[] amplitudes = new double[decays.length];
        Arrays.setAll(phases, i -> Math.atan2(decays[i], frequencies[i]));
        Arrays.setAll(amplitudes, i -> distances[i] / Math.cos(phases[i]));
        return clock -> {
            double t = clock.nanos() % Script.SPRING_PASS_NANOS / 1e9;
            for (int i = 0; i < values.length; i++) {
                values[i] =
                        goals[i] - amplitudes[i] * Math.exp(-decays[i] * t) * Math.cos(frequencies[i] * t - phases[i]);
            }
            LimitTweens.write(Field.X, sprites, values);
        };
    }

    private void rewind() {
        for (int i = 0; i < distances.length; i++) {
            displacements[i] = -distances[i];
            velocities[i] = 0;
        }
    }

    private void step(Clock clock) {
        double seconds = clock.elapsedNanos() / 1e9;
        double xx = shared.displacement(1, 0, seconds);
        double xv = shared.displacement(0, 1, seconds);
        double vx = -shared.stiffness() * xv;
        double vv = xx - shared.damping() * xv;
        for (int i = 0; i < values.length; i++) {
            double x = displacements[i];
            double v = velocities[i];
            displacements[i] = xx * x + xv * v;
            velocities[i] = vx * x + vv * v;
        }
        for (int i = 0; i < values.length; i++) {
            sprites[i].x = (float) (goals[i] + displacements[i]);
        }
    }
}
