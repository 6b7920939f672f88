package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import java.util.List;

/** Springs as arrays of displacements and velocities. Equal springs share one step matrix in each frame. */
final class LimitSprings {
    /** The longest step for which the series of a distinct spring is exact enough. */
    private static final double LONGEST_STEP = 0.018;

    private final List<Track> tracks;
    private final Columns columns;
    private final Oscillator shared;
    private final double[] goals;
    private final double[] displacements;
    private final double[] velocities;

    LimitSprings(List<Track> tracks) {
        this.tracks = tracks;
        columns = new Columns(tracks);
        shared = tracks.get(0).spring();
        goals = tracks.stream().mapToDouble(Track::from).toArray();
        displacements = new double[goals.length];
        velocities = new double[goals.length];
    }

    Scene alike() {
        return clock -> {
            step(clock);
            startAndShow(clock);
        };
    }

    /** Springs that share nothing each sum the exponential series of their own step, by Horner's rule. */
    Scene distinct() {
        double[] stiffness =
                tracks.stream().mapToDouble(track -> track.spring().stiffness()).toArray();
        double[] damping =
                tracks.stream().mapToDouble(track -> track.spring().damping()).toArray();
        double[] x = new double[goals.length];
        double[] v = new double[goals.length];
        return clock -> {
            double seconds = clock.elapsedNanos() / 1e9;
            int steps = (int) Math.ceil(seconds / LONGEST_STEP);
            for (int step = 0; step < steps; step++) {
                System.arraycopy(displacements, 0, x, 0, x.length);
                System.arraycopy(velocities, 0, v, 0, v.length);
                for (int term = 7; term > 0; term--) {
                    addTerm(seconds / steps / term, x, v, stiffness, damping);
                }
                System.arraycopy(x, 0, displacements, 0, x.length);
                System.arraycopy(v, 0, velocities, 0, v.length);
            }
            startAndShow(clock);
        };
    }

    Scene retargeting() {
        return clock -> {
            int frame = clock.frame();
            for (int i = 0; i < goals.length; i++) {
                aim(i, columns.at(i, Script.springGoal(frame, i)));
            }
            step(clock);
            show();
        };
    }

    Scene following() {
        double[] leaders = new double[Script.LEADERS];
        return clock -> {
            step(clock);
            show();
            for (int i = 0; i < Math.min(leaders.length, goals.length); i++) {
                leaders[i] = columns.at(i, Script.leaderShare(clock.frame(), i));
            }
            for (int i = 0; i < goals.length; i++) {
                aim(i, leaders[i % Script.LEADERS]);
            }
        };
    }

    private void addTerm(double seconds, double[] x, double[] v, double[] stiffness, double[] damping) {
        for (int i = 0; i < x.length; i++) {
            double acceleration = stiffness[i] * x[i] + damping[i] * v[i];
            x[i] = displacements[i] + seconds * v[i];
            v[i] = velocities[i] - seconds * acceleration;
        }
    }

    private void aim(int index, double goal) {
        displacements[index] += goals[index] - goal;
        goals[index] = goal;
    }

    private void startAndShow(Clock clock) {
        for (int i : columns.starts.in(clock)) {
            displacements[i] = 0;
            velocities[i] = 0;
            aim(i, columns.turn(i));
        }
        show();
    }

    private void step(Clock clock) {
        double seconds = clock.elapsedNanos() / 1e9;
        double xx = shared.displacement(1, 0, seconds);
        double xv = shared.displacement(0, 1, seconds);
        double vx = -shared.stiffness() * xv;
        double vv = xx - shared.damping() * xv;
        for (int i = 0; i < goals.length; i++) {
            double x = displacements[i];
            double v = velocities[i];
            displacements[i] = xx * x + xv * v;
            velocities[i] = vx * x + vv * v;
        }
    }

    private void show() {
        Sprite[] sprites = columns.sprites;
        for (int i = 0; i < goals.length; i++) {
            sprites[i].x = (float) (goals[i] + displacements[i]);
        }
    }
}
