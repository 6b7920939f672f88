package dev.tweenery.benchmarks.contender;

import androidx.compose.animation.core.Easing;
import androidx.compose.animation.core.FloatSpringSpec;
import androidx.compose.animation.core.FloatTweenSpec;
import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compose's specs, with no coroutine, snapshot state or boxing around them. The application keeps the time. */
final class ComposeScenes {
    private static final long MILLISECOND = 1_000_000;

    private final List<Track> tracks;
    private final Columns columns;

    private ComposeScenes(List<Track> tracks) {
        this.tracks = tracks;
        columns = new Columns(tracks);
    }

    static Scene create(Workload workload, List<Track> tracks) {
        ComposeScenes scenes = new ComposeScenes(tracks);
        return switch (workload.kind()) {
            case TWEENS -> scenes.looping();
            case SPRINGS -> scenes.springing();
            case RETARGET -> scenes.retargeting();
            default -> scenes.staggered(workload == Workload.TIMELINE_SEEK);
        };
    }

    private Scene looping() {
        FloatTweenSpec[] specs = tweens();
        Field[] fields = tracks.stream().map(Track::field).toArray(Field[]::new);
        long[] starts = new long[specs.length];
        return clock -> {
            long now = clock.nanos();
            for (int i = 0; i < specs.length; i++) {
                FloatTweenSpec spec = specs[i];
                if (now - starts[i] >= spec.getDurationNanos(0, 0, 0)) {
                    starts[i] += spec.getDuration() * MILLISECOND;
                }
                float value = spec.getValueFromNanos(now - starts[i], columns.from[i], columns.to[i], 0);
                // Compose has no setters, so the usual field is written in line.
                if (fields[i] == Field.X) {
                    columns.sprites[i].x = value;
                } else {
                    fields[i].set(columns.sprites[i], value);
                }
            }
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
        Map<Oscillator, FloatSpringSpec> shared = new HashMap<>();
        FloatSpringSpec[] specs = tracks.stream()
                .map(track -> shared.computeIfAbsent(track.spring(), ComposeScenes::spring))
                .toArray(FloatSpringSpec[]::new);
        return clock -> {
            long time = clock.nanos() % Script.SPRING_PASS_NANOS;
            for (int i = 0; i < specs.length; i++) {
                columns.sprites[i].x = specs[i].getValueFromNanos(time, columns.from[i], columns.to[i], 0);
            }
        };
    }

    private Scene retargeting() {
        FloatSpringSpec spec = spring(tracks.get(0).spring());
        float[] velocities = new float[columns.size];
        return clock -> {
            // The spec drops fractions of a millisecond, so they are carried over here.
            long millis = clock.nanos() / MILLISECOND - (clock.nanos() - clock.elapsedNanos()) / MILLISECOND;
            long elapsed = millis * MILLISECOND;
            float share = Script.springGoal(clock.frame());
            for (int i = 0; i < velocities.length; i++) {
                float x = columns.sprites[i].x;
                float goal = (float) columns.at(i, share);
                columns.sprites[i].x = spec.getValueFromNanos(elapsed, x, goal, velocities[i]);
                velocities[i] = spec.getVelocityFromNanos(elapsed, x, goal, velocities[i]);
            }
        };
    }

    private FloatTweenSpec[] tweens() {
        Map<Timing, FloatTweenSpec> shared = new HashMap<>();
        return tracks.stream()
                .map(track -> shared.computeIfAbsent(
                        track.timing(),
                        timing -> new FloatTweenSpec(timing.millis(), timing.delayMillis(), curve(timing.ease()))))
                .toArray(FloatTweenSpec[]::new);
    }

    private static FloatSpringSpec spring(Oscillator spring) {
        double ratio = spring.decay() / Math.sqrt(spring.stiffness());
        return new FloatSpringSpec((float) ratio, (float) spring.stiffness(), 0.01f);
    }

    private static Easing curve(Ease ease) {
        return switch (ease) {
            case LINEAR -> t -> t;
            case QUAD_IN -> FloatCurves::quadIn;
            case QUAD_OUT -> FloatCurves::quadOut;
            case QUAD_IN_OUT -> FloatCurves::quadInOut;
            case CUBIC_OUT -> FloatCurves::cubicOut;
            case CUBIC_IN_OUT -> FloatCurves::cubicInOut;
            case CSS_EASE -> t -> FloatCurves.CSS_EASE.at(t);
            case FAST_OUT_SLOW_IN -> t -> FloatCurves.FAST_OUT_SLOW_IN.at(t);
        };
    }
}
