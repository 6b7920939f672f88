package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Starts;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.value.WritableFloatValue;
import javafx.util.Duration;

/** JavaFX's timelines, writing straight to the sprites so that they pay for no observable property. */
final class JavaFxScenes {
    private static final int MOST_VALUES = 256;

    private final JavaFxPulses pulses = new JavaFxPulses();
    private final Map<Ease, Interpolator> curves = new HashMap<>();

    private JavaFxScenes() {}

    static Scene create(Workload workload, List<Track> tracks) {
        JavaFxScenes scenes = new JavaFxScenes();
        return switch (workload.kind()) {
            case POINTS -> scenes.starting(tracks, scenes::point);
            case COLORS -> scenes.starting(tracks, scenes::color);
            case TIMELINE -> scenes.playing(tracks);
            case SEEK -> scenes.seeking(tracks);
            default -> scenes.starting(tracks, scenes::number);
        };
    }

    /** A track's key values for each way, which cannot be changed and so are kept. */
    private record Ways(List<KeyValue> outward, List<KeyValue> back) {}

    /** The runs of one frame that take the same time share a timeline, which is several times cheaper than one each. */
    private Scene starting(List<Track> tracks, Function<Track, Ways> maker) {
        Ways[] ways = tracks.stream().map(maker).toArray(Ways[]::new);
        int[] millis =
                tracks.stream().mapToInt(track -> track.timing().millis()).toArray();
        Starts starts = new Starts(tracks);
        Map<Integer, List<KeyValue>> alike = new HashMap<>();
        return clock -> {
            pulses.pulse(clock);
            int[] due = starts.in(clock);
            if (due.length > 0) {
                for (int i : due) {
                    alike.computeIfAbsent(millis[i], unused -> new ArrayList<>())
                            .addAll(starts.turn(i) ? ways[i].outward : ways[i].back);
                }
                alike.forEach(this::play);
                alike.clear();
            }
        };
    }

    private Ways number(Track track) {
        Slot slot = new Slot(track.sprite(), track.field());
        return new Ways(List.of(value(track, slot, track.to())), List.of(value(track, slot, track.from())));
    }

    private Ways point(Track track) {
        Slot x = new Slot(track.sprite(), Field.X);
        Slot y = new Slot(track.sprite(), Field.Y);
        return new Ways(
                List.of(value(track, x, track.to()), value(track, y, track.from())),
                List.of(value(track, x, track.from()), value(track, y, track.to())));
    }

    private Ways color(Track track) {
        Tint tint = new Tint(track);
        return new Ways(List.of(value(track, tint, 1)), List.of(value(track, tint, 0)));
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

    private KeyValue value(Track track, FloatSlot slot, float goal) {
        return new KeyValue(slot, goal, curve(track.timing()));
    }

    /** A key frame compares each of its values with all the others, so a crowd is cheaper in several timelines. */
    private void play(int millis, List<KeyValue> values) {
        for (int first = 0; first < values.size(); first += MOST_VALUES) {
            List<KeyValue> some = values.subList(first, Math.min(values.size(), first + MOST_VALUES));
            pulses.timeline(List.of(at(millis, some))).play();
        }
    }

    private static KeyFrame at(int millis, List<KeyValue> values) {
        return new KeyFrame(Duration.millis(millis), null, null, values);
    }

    private Interpolator curve(Timing timing) {
        return curves.computeIfAbsent(timing.ease(), ease -> new Interpolator() {
            private final FloatCurves.Bezier bezier = FloatCurves.Bezier.of(ease);
            private final Ease.Shape shape = ease.shape();

            @Override
            protected double curve(double progress) {
                float t = (float) progress;
                return switch (shape) {
                    case LINEAR -> t;
                    case QUAD_IN -> FloatCurves.quadIn(t);
                    case QUAD_OUT -> FloatCurves.quadOut(t);
                    case QUAD_IN_OUT -> FloatCurves.quadInOut(t);
                    case CUBIC_OUT -> FloatCurves.cubicOut(t);
                    case CUBIC_IN_OUT -> FloatCurves.cubicInOut(t);
                    case BEZIER -> bezier.at(t);
                };
            }
        });
    }

    private interface FloatSlot extends WritableFloatValue {
        @Override
        default Number getValue() {
            return get();
        }

        @Override
        default void setValue(Number value) {
            set(value.floatValue());
        }
    }

    private record Slot(Sprite sprite, Field field) implements FloatSlot {
        @Override
        public float get() {
            return field.get(sprite);
        }

        @Override
        public void set(float value) {
            field.set(sprite, value);
        }
    }

    /** Takes the share of the way, which spares a new {@code Color} in each frame. */
    private static final class Tint implements FloatSlot {
        private final Sprite sprite;
        private final int from;
        private final int to;
        private float share;

        Tint(Track track) {
            sprite = track.sprite();
            from = track.colors().from();
            to = track.colors().to();
        }

        @Override
        public float get() {
            return share;
        }

        @Override
        public void set(float value) {
            share = value;
            sprite.color = FastColors.mix(from, to, value);
        }
    }
}
