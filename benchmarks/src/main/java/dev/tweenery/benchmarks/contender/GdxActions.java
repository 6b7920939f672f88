package dev.tweenery.benchmarks.contender;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;

/** Actions that are leaner than libGDX's own, and the curves for them. */
final class GdxActions {
    private GdxActions() {}

    abstract static class Slide extends TemporalAction {
        private float from;
        private float distance;

        final Slide between(float start, float end) {
            from = start;
            distance = end - start;
            return this;
        }

        final float at(float share) {
            return from + distance * share;
        }
    }

    static final class PointSlide extends Slide {
        private final Sprite sprite;
        private float fromY;
        private float distanceY;

        PointSlide(Sprite sprite) {
            this.sprite = sprite;
        }

        void aim(float x, float y) {
            between(sprite.x, x);
            fromY = sprite.y;
            distanceY = y - fromY;
        }

        @Override
        protected void update(float share) {
            sprite.x = at(share);
            sprite.y = fromY + distanceY * share;
        }
    }

    abstract static class Tint extends TemporalAction {
        abstract void aim(int argb);
    }

    static Tint storedTint(Sprite sprite) {
        return new Tint() {
            private int from;
            private int to;

            @Override
            void aim(int argb) {
                from = sprite.color;
                to = argb;
            }

            @Override
            protected void update(float share) {
                sprite.color = FastColors.mix(from, to, share);
            }
        };
    }

    static Tint oklabTint(Sprite sprite) {
        return new Tint() {
            private float l;
            private float m;
            private float s;
            private float alongL;
            private float alongM;
            private float alongS;

            @Override
            void aim(int argb) {
                l = FastColors.root(0, sprite.color);
                m = FastColors.root(1, sprite.color);
                s = FastColors.root(2, sprite.color);
                alongL = FastColors.root(0, argb) - l;
                alongM = FastColors.root(1, argb) - m;
                alongS = FastColors.root(2, argb) - s;
            }

            @Override
            protected void update(float share) {
                sprite.color = FastColors.ofRoots(l + alongL * share, m + alongM * share, s + alongS * share);
            }
        };
    }

    static Slide onSprite(Track track) {
        Sprite sprite = track.sprite();
        return switch (track.field()) {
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
        return switch (ease.shape()) {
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
            case BEZIER -> solving(FloatCurves.Bezier.of(ease));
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
