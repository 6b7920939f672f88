package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import dorkbox.tweenEngine.Timeline;
import dorkbox.tweenEngine.Tween;
import dorkbox.tweenEngine.TweenAccessor;
import dorkbox.tweenEngine.TweenEngine;
import dorkbox.tweenEngine.TweenEquation;
import dorkbox.tweenEngine.TweenEquations;
import java.util.List;

/** Universal Tween Engine, without its thread safety, and with its buffers cut down to one number. */
final class TweenEngineScenes {
    private static final TweenEquation CSS_EASE = solving(FloatCurves.CSS_EASE);
    private static final TweenEquation FAST_OUT_SLOW_IN = solving(FloatCurves.FAST_OUT_SLOW_IN);

    private final TweenEngine engine = TweenEngine.create()
            .unsafe()
            .setCombinedAttributesLimit(1)
            .setWaypointsLimit(0)
            .build();
    private final Accessor accessor = new Accessor();

    private TweenEngineScenes() {}

    static Scene create(Workload workload, List<Track> tracks) {
        TweenEngineScenes scenes = new TweenEngineScenes();
        return switch (workload.kind()) {
            case TWEENS -> scenes.looping(tracks);
            case CHURN -> scenes.churning(tracks);
            case TIMELINE -> scenes.playing(tracks);
            default -> scenes.seeking(tracks);
        };
    }

    private Scene looping(List<Track> tracks) {
        tracks.forEach(track -> tween(track).repeat(Tween.INFINITY, 0).start());
        return clock -> engine.update(clock.elapsedSeconds());
    }

    private Scene churning(List<Track> tracks) {
        Columns columns = new Columns(tracks);
        Timing timing = tracks.get(0).timing();
        float seconds = timing.seconds();
        TweenEquation curve = curve(timing.ease());
        return clock -> {
            float[] goals = columns.churnGoals(clock.frame());
            for (int i = Script.firstChurned(clock.frame()); i < columns.size; i += 2) {
                engine.to(columns.sprites[i], 0, accessor, seconds)
                        .target(goals[i])
                        .ease(curve)
                        .start();
            }
            engine.update(clock.elapsedSeconds());
        };
    }

    private Scene playing(List<Track> tracks) {
        timeline(tracks).repeat(Tween.INFINITY, 0).start();
        return clock -> engine.update(clock.elapsedSeconds());
    }

    /** It seeks by stepping, forwards or backwards. */
    private Scene seeking(List<Track> tracks) {
        Timeline timeline = timeline(tracks).startUnmanaged();
        return clock -> timeline.update(Script.seekMillis(clock.frame()) * 1e-3f - timeline.getCurrentTime());
    }

    private Timeline timeline(List<Track> tracks) {
        Timeline timeline = engine.createParallel();
        tracks.forEach(track -> timeline.push(tween(track)));
        return timeline;
    }

    private Tween tween(Track track) {
        return engine.to(
                        track.sprite(),
                        Accessor.FIELDS.indexOf(track.field()),
                        accessor,
                        track.timing().seconds())
                .target(track.to())
                .ease(curve(track.timing().ease()))
                .delay(track.timing().delaySeconds());
    }

    private static TweenEquation curve(Ease ease) {
        return switch (ease) {
            case LINEAR -> TweenEquations.Linear.getEquation();
            case QUAD_IN -> TweenEquations.Quad_In.getEquation();
            case QUAD_OUT -> TweenEquations.Quad_Out.getEquation();
            case QUAD_IN_OUT -> TweenEquations.Quad_InOut.getEquation();
            case CUBIC_OUT -> TweenEquations.Cubic_Out.getEquation();
            case CUBIC_IN_OUT -> TweenEquations.Cubic_InOut.getEquation();
            case CSS_EASE -> CSS_EASE;
            case FAST_OUT_SLOW_IN -> FAST_OUT_SLOW_IN;
        };
    }

    private static TweenEquation solving(FloatCurves.Bezier bezier) {
        return new TweenEquation() {
            @Override
            public float compute(float t) {
                return bezier.at(t);
            }
        };
    }

    private static final class Accessor implements TweenAccessor<Sprite> {
        static final List<Field> FIELDS = List.of(Field.X, Field.Y, Field.SCALE_X, Field.SCALE_Y);

        @Override
        public int getValues(Sprite sprite, int type, float[] values) {
            values[0] = FIELDS.get(type).get(sprite);
            return 1;
        }

        @Override
        public void setValues(Sprite sprite, int type, float[] values) {
            switch (type) {
                case 0 -> sprite.x = values[0];
                case 1 -> sprite.y = values[0];
                case 2 -> sprite.scaleX = values[0];
                default -> sprite.scaleY = values[0];
            }
        }
    }
}
