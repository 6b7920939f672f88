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
            case TIMELINE -> scenes.playing(tracks);
            case SEEK -> scenes.seeking(tracks);
            default -> scenes.tweening(tracks);
        };
    }

    private Scene tweening(List<Track> tracks) {
        Columns columns = new Columns(tracks);
        TweenEquation[] curves =
                Columns.shared(tracks, track -> track.timing().ease(), TweenEngineScenes::curve, TweenEquation[]::new);
        int[] types = tracks.stream()
                .mapToInt(track -> Accessor.FIELDS.indexOf(track.field()))
                .toArray();
        Timing[] timings = Columns.shared(tracks, Track::timing, timing -> timing, Timing[]::new);
        return clock -> {
            engine.update(clock.elapsedSeconds());
            for (int i : columns.starts.in(clock)) {
                engine.to(columns.sprites[i], types[i], accessor, timings[i].seconds())
                        .target(columns.turn(i))
                        .ease(curves[i])
                        .start();
            }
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
        return switch (ease.shape()) {
            case LINEAR -> TweenEquations.Linear.getEquation();
            case QUAD_IN -> TweenEquations.Quad_In.getEquation();
            case QUAD_OUT -> TweenEquations.Quad_Out.getEquation();
            case QUAD_IN_OUT -> TweenEquations.Quad_InOut.getEquation();
            case CUBIC_OUT -> TweenEquations.Cubic_Out.getEquation();
            case CUBIC_IN_OUT -> TweenEquations.Cubic_InOut.getEquation();
            case BEZIER -> solving(FloatCurves.Bezier.of(ease));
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
