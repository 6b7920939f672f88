package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.value.WritableFloatValue;
import javafx.util.Duration;

/** JavaFX's timelines, writing straight to the sprites so that they pay for no observable property. */
final class JavaFxScenes {
    private final JavaFxPulses pulses = new JavaFxPulses();
    private final Map<Ease, Interpolator> curves = new HashMap<>();

    private JavaFxScenes() {}

    static Scene create(Workload workload, List<Track> tracks) {
        JavaFxScenes scenes = new JavaFxScenes();
        return switch (workload.kind()) {
            case TWEENS -> scenes.looping(tracks);
            case CHURN -> scenes.churning(tracks);
            case TIMELINE -> scenes.playing(tracks);
            default -> scenes.seeking(tracks);
        };
    }

    /** Tracks with the same timing share a timeline, which is several times cheaper than one each. */
    private Scene looping(List<Track> tracks) {
        Map<Timing, List<KeyValue>> alike = new LinkedHashMap<>();
        for (Track track : tracks) {
            alike.computeIfAbsent(track.timing(), unused -> new ArrayList<>()).add(value(track, track.to()));
        }
        alike.forEach((timing, values) -> {
            Timeline timeline = pulses.timeline(List.of(at(timing.millis(), values)));
            timeline.setDelay(Duration.millis(timing.delayMillis()));
            timeline.setCycleCount(Timeline.INDEFINITE);
            timeline.play();
        });
        return pulses::pulse;
    }

    /** A key frame cannot be changed, so each sprite keeps a timeline for each way. */
    private Scene churning(List<Track> tracks) {
        Timeline[] outward =
                tracks.stream().map(track -> run(track, track.to())).toArray(Timeline[]::new);
        Timeline[] back = tracks.stream().map(track -> run(track, track.from())).toArray(Timeline[]::new);
        return clock -> {
            Timeline[] runs = Script.churnsOutward(clock.frame()) ? outward : back;
            for (int i = Script.firstChurned(clock.frame()); i < runs.length; i += 2) {
                runs[i].playFromStart();
            }
            pulses.pulse(clock);
        };
    }

    private Scene playing(List<Track> tracks) {
        Timeline timeline = staggered(tracks);
        timeline.setCycleCount(Timeline.INDEFINITE);
        timeline.play();
        return pulses::pulse;
    }

    private Scene seeking(List<Track> tracks) {
        Timeline timeline = staggered(tracks);
        // A stopped timeline writes nothing when it jumps.
        timeline.play();
        timeline.pause();
        return clock -> timeline.jumpTo(Duration.millis(Script.seekMillis(clock.frame())));
    }

    private Timeline run(Track track, float goal) {
        return pulses.timeline(List.of(at(track.timing().millis(), List.of(value(track, goal)))));
    }

    private Timeline staggered(List<Track> tracks) {
        Map<Integer, List<KeyValue>> byTime = new TreeMap<>();
        for (Track track : tracks) {
            Slot slot = new Slot(track.sprite(), track.field());
            Timing timing = track.timing();
            byTime.computeIfAbsent(timing.delayMillis(), unused -> new ArrayList<>())
                    .add(new KeyValue(slot, track.from()));
            byTime.computeIfAbsent(timing.delayMillis() + timing.millis(), unused -> new ArrayList<>())
                    .add(new KeyValue(slot, track.to(), curve(timing)));
        }
        return pulses.timeline(byTime.entrySet().stream()
                .map(key -> at(key.getKey(), key.getValue()))
                .toList());
    }

    private KeyValue value(Track track, float goal) {
        return new KeyValue(new Slot(track.sprite(), track.field()), goal, curve(track.timing()));
    }

    private static KeyFrame at(int millis, List<KeyValue> values) {
        return new KeyFrame(Duration.millis(millis), null, null, values);
    }

    private Interpolator curve(Timing timing) {
        return curves.computeIfAbsent(timing.ease(), ease -> new Interpolator() {
            @Override
            protected double curve(double progress) {
                float t = (float) progress;
                return switch (ease) {
                    case LINEAR -> t;
                    case QUAD_IN -> FloatCurves.quadIn(t);
                    case QUAD_OUT -> FloatCurves.quadOut(t);
                    case QUAD_IN_OUT -> FloatCurves.quadInOut(t);
                    case CUBIC_OUT -> FloatCurves.cubicOut(t);
                    case CUBIC_IN_OUT -> FloatCurves.cubicInOut(t);
                    case CSS_EASE -> FloatCurves.CSS_EASE.at(t);
                    case FAST_OUT_SLOW_IN -> FloatCurves.FAST_OUT_SLOW_IN.at(t);
                };
            }
        });
    }

    private record Slot(Sprite sprite, Field field) implements WritableFloatValue {
        @Override
        public float get() {
            return field.get(sprite);
        }

        @Override
        public void set(float value) {
            field.set(sprite, value);
        }

        @Override
        public Number getValue() {
            return get();
        }

        @Override
        public void setValue(Number value) {
            set(value.floatValue());
        }
    }
}
