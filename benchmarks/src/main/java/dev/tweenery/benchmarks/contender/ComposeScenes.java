package dev.tweenery.benchmarks.contender;

import androidx.compose.animation.core.Easing;
import androidx.compose.animation.core.FloatSpringSpec;
import androidx.compose.animation.core.FloatTweenSpec;
import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.List;

/** Compose's specs, with no coroutine, snapshot state or boxing around them. The application keeps the time. */
final class ComposeScenes {
    private static final long MILLISECOND = 1_000_000;

    /** Compose's default distance at which a spring rests. */
    private static final float THRESHOLD = 0.01f;

    private final List<Track> tracks;
    private final Columns columns;

    private ComposeScenes(List<Track> tracks) {
        this.tracks = tracks;
        columns = new Columns(tracks);
    }

    static Scene create(Workload workload, List<Track> tracks) {
        ComposeScenes scenes = new ComposeScenes(tracks);
        return switch (workload.kind()) {
            case TWEENS, CONTROLLERS -> scenes.tweening();
            case SPRINGS -> scenes.springing();
            case RETARGET -> scenes.retargeting();
            case FOLLOWERS -> scenes.following();
            default -> scenes.staggered(workload == Workload.TIMELINE_SEEK);
        };
    }

    private Scene tweening() {
        FloatTweenSpec[] specs = tweens();
        Field[] fields = tracks.stream().map(Track::field).toArray(Field[]::new);
        Runs runs = new Runs();
        return clock -> {
            long now = clock.nanos();
            for (int i = 0; i < specs.length; i++) {
                float value = specs[i].getValueFromNanos(now - runs.starts[i], runs.from[i], runs.to[i], 0);
                // Compose has no setters, so the usual field is written in line.
                if (fields[i] == Field.X) {
                    columns.sprites[i].x = value;
                } else {
                    fields[i].set(columns.sprites[i], value);
                }
            }
            runs.start(clock);
        };
    }

    private Scene staggered(boolean seeking) {
        FloatTweenSpec[] specs = tweens();
        return clock -> {
            long time = seeking
                    ? Script.seekMillis(clock.frame()) * MILLISECOND
                    : clock.nanos() % (Script.TIMELINE_MILLIS * MILLISECOND);
            for (int i = 0; i < specs.length; i++) {
                columns.sprites[i].x = specs[i].getValueFromNanos(time, columns.from[i], columns.to[i], 0);
            }
        };
    }

    private Scene springing() {
        FloatSpringSpec[] specs = Columns.shared(tracks, Track::spring, ComposeScenes::spring, FloatSpringSpec[]::new);
        long length = tracks.get(0).timing().millis() * MILLISECOND;
        Runs runs = new Runs();
        return clock -> {
            for (int i = 0; i < specs.length; i++) {
                long time = clock.nanos() - runs.starts[i];
                columns.sprites[i].x =
                        time < length ? specs[i].getValueFromNanos(time, runs.from[i], runs.to[i], 0) : runs.to[i];
            }
            runs.start(clock);
        };
    }

    private Scene retargeting() {
        FloatSpringSpec spec = spring(tracks.get(0).spring());
        float[] velocities = new float[columns.size];
        return clock -> {
            long elapsed = wholeMillis(clock);
            for (int i = 0; i < velocities.length; i++) {
                step(spec, i, (float) columns.at(i, Script.springGoal(clock.frame(), i)), velocities, elapsed);
            }
        };
    }

    private Scene following() {
        FloatSpringSpec spec = spring(tracks.get(0).spring());
        float[] velocities = new float[columns.size];
        float[] leaders = new float[Script.LEADERS];
        return clock -> {
            long elapsed = wholeMillis(clock);
            for (int i = 0; i < Math.min(leaders.length, columns.size); i++) {
                leaders[i] = (float) columns.at(i, Script.leaderShare(clock.frame() - 1, i));
            }
            for (int i = 0; i < velocities.length; i++) {
                float goal = leaders[i % Script.LEADERS];
                if (Math.abs(columns.sprites[i].x - goal) > THRESHOLD || Math.abs(velocities[i]) > 10 * THRESHOLD) {
                    step(spec, i, goal, velocities, elapsed);
                }
            }
        };
    }

    private void step(FloatSpringSpec spec, int i, float goal, float[] velocities, long elapsed) {
        float x = columns.sprites[i].x;
        columns.sprites[i].x = spec.getValueFromNanos(elapsed, x, goal, velocities[i]);
        velocities[i] = spec.getVelocityFromNanos(elapsed, x, goal, velocities[i]);
    }

    /** A spring's spec drops fractions of a millisecond, so they are carried over here. */
    private static long wholeMillis(Clock clock) {
        return (clock.nanos() / MILLISECOND - (clock.nanos() - clock.elapsedNanos()) / MILLISECOND) * MILLISECOND;
    }

    private FloatTweenSpec[] tweens() {
        return Columns.shared(
                tracks,
                Track::timing,
                timing -> new FloatTweenSpec(timing.millis(), timing.delayMillis(), curve(timing.ease())),
                FloatTweenSpec[]::new);
    }

    private static FloatSpringSpec spring(Oscillator spring) {
        double ratio = spring.decay() / Math.sqrt(spring.stiffness());
        return new FloatSpringSpec((float) ratio, (float) spring.stiffness(), THRESHOLD);
    }

    private static Easing curve(Ease ease) {
        return switch (ease.shape()) {
            case LINEAR -> t -> t;
            case QUAD_IN -> FloatCurves::quadIn;
            case QUAD_OUT -> FloatCurves::quadOut;
            case QUAD_IN_OUT -> FloatCurves::quadInOut;
            case CUBIC_OUT -> FloatCurves::cubicOut;
            case CUBIC_IN_OUT -> FloatCurves::cubicInOut;
            case BEZIER -> FloatCurves.Bezier.of(ease)::at;
        };
    }

    /** Each track's latest run. */
    private final class Runs {
        final long[] starts = new long[columns.size];
        final float[] from = columns.from.clone();
        final float[] to = columns.from.clone();

        void start(Clock clock) {
            for (int i : columns.starts.in(clock)) {
                starts[i] = clock.nanos();
                from[i] = to[i];
                to[i] = columns.turn(i);
            }
        }
    }
}
