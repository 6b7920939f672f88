package dev.tweenery.benchmarks.contender;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Actions of one number each, which are leaner than libGDX's own of two, and the curves for them. */
final class GdxActions {
    private static final Map<Ease, Interpolation> CURVES =
            Arrays.stream(Ease.values()).collect(Collectors.toUnmodifiableMap(ease -> ease, GdxActions::newCurve));

    private GdxActions() {}

    abstract static class Slide extends TemporalAction {
        private float from;
        private float distance;

        final Slide between(float start, float end) {
            from = start;
            distance = end - start;
            return this;
        }

        final Slide along(Track track) {
            setDuration(track.timing().seconds());
            setInterpolation(curve(track.timing().ease()));
            return between(track.from(), track.to());
        }

        final float at(float share) {
            return from + distance * share;
        }
    }

    static Slide onSprite(Track track) {
        Sprite sprite = track.sprite();
        Slide slide = switch (track.field()) {
            case X ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        sprite.x = at(share);
                    }
                };
            case Y ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        sprite.y = at(share);
                    }
                };
            case SCALE_X ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        sprite.scaleX = at(share);
                    }
                };
            case SCALE_Y ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        sprite.scaleY = at(share);
                    }
                };
        };
        return slide.along(track);
    }

    static Slide onActor(Field field) {
        return switch (field) {
            case X ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        target.setX(at(share));
                    }
                };
            case Y ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        target.setY(at(share));
                    }
                };
            case SCALE_X ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        target.setScaleX(at(share));
                    }
                };
            case SCALE_Y ->
                new Slide() {
                    @Override
                    protected void update(float share) {
                        target.setScaleY(at(share));
                    }
                };
        };
    }

    static Interpolation curve(Ease ease) {
        return Objects.requireNonNull(CURVES.get(ease));
    }

    private static Interpolation newCurve(Ease ease) {
        return switch (ease) {
            case LINEAR -> Interpolation.linear;
            case QUAD_IN ->
                new Interpolation() {
                    @Override
                    public float apply(float t) {
                        return FloatCurves.quadIn(t);
                    }
                };
            case QUAD_OUT ->
                new Interpolation() {
                    @Override
                    public float apply(float t) {
                        return FloatCurves.quadOut(t);
                    }
                };
            case QUAD_IN_OUT ->
                new Interpolation() {
                    @Override
                    public float apply(float t) {
                        return FloatCurves.quadInOut(t);
                    }
                };
            case CUBIC_OUT ->
                new Interpolation() {
                    @Override
                    public float apply(float t) {
                        return FloatCurves.cubicOut(t);
                    }
                };
            case CUBIC_IN_OUT ->
                new Interpolation() {
                    @Override
                    public float apply(float t) {
                        return FloatCurves.cubicInOut(t);
                    }
                };
            case CSS_EASE -> solving(FloatCurves.CSS_EASE);
            case FAST_OUT_SLOW_IN -> solving(FloatCurves.FAST_OUT_SLOW_IN);
        };
    }

    private static Interpolation solving(FloatCurves.Bezier bezier) {
        return new Interpolation() {
            @Override
            public float apply(float t) {
                return bezier.at(t);
            }
        };
    }
}
