package dev.tweenery.benchmarks.contender;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.actions.ParallelAction;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import com.badlogic.gdx.utils.Pool;
import dev.tweenery.benchmarks.contender.GdxActions.PointSlide;
import dev.tweenery.benchmarks.contender.GdxActions.Slide;
import dev.tweenery.benchmarks.contender.GdxActions.Tint;
import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Workload;
import dev.tweenery.benchmarks.workload.Workload.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** libGDX. Bare actions are its quickest use; actions on actors are its usual one. */
final class GdxScenes {
    private final List<Track> tracks;
    private final Columns columns;
    private final Field[] fields;
    private final Interpolation[] curves;
    private final float[] seconds;

    private GdxScenes(List<Track> tracks) {
        this.tracks = tracks;
        columns = new Columns(tracks);
        fields = tracks.stream().map(Track::field).toArray(Field[]::new);
        curves = Columns.shared(tracks, track -> track.timing().ease(), GdxActions::curve, Interpolation[]::new);
        seconds = new float[columns.size];
        for (int i = 0; i < seconds.length; i++) {
            seconds[i] = tracks.get(i).timing().seconds();
        }
    }

    static Scene bare(Workload workload, List<Track> tracks) {
        GdxScenes scenes = new GdxScenes(tracks);
        return switch (workload.kind()) {
            case POINTS -> scenes.points();
            case COLORS -> scenes.colors(workload == Workload.COLOR ? GdxActions::storedTint : GdxActions::oklabTint);
            case TIMELINE -> scenes.playing();
            case SEEK -> scenes.seeking();
            default -> scenes.numbers();
        };
    }

    static Scene onActors(Workload workload, List<Track> tracks) {
        return new GdxScenes(tracks).new Stage(workload.kind());
    }

    private Scene numbers() {
        Slide[] slides = slides();
        return rewinding(slides, i -> slides[i].between(fields[i].get(columns.sprites[i]), columns.turn(i)));
    }

    private Scene points() {
        PointSlide[] slides =
                Arrays.stream(columns.sprites).map(PointSlide::new).toArray(PointSlide[]::new);
        return rewinding(slides, i -> {
            float x = columns.turn(i);
            slides[i].aim(x, columns.opposite(i, x));
        });
    }

    private Scene colors(Function<Sprite, Tint> maker) {
        Tint[] tints = Arrays.stream(columns.sprites).map(maker).toArray(Tint[]::new);
        return rewinding(tints, i -> tints[i].aim(columns.turnColor(i)));
    }

    /** Each sprite keeps one action for good, so a start is only a rewind. */
    private Scene rewinding(TemporalAction[] actions, IntConsumer aim) {
        boolean[] running = new boolean[actions.length];
        return clock -> {
            float elapsed = clock.elapsedSeconds();
            for (int i = 0; i < actions.length; i++) {
                if (running[i] && actions[i].act(elapsed)) {
                    running[i] = false;
                }
            }
            for (int i : columns.starts.in(clock)) {
                aim.accept(i);
                timed(actions[i], i).restart();
                running[i] = true;
            }
        };
    }

    private Scene playing() {
        Slide[] slides = slides();
        ParallelAction children = new ParallelAction();
        for (int i = 0; i < slides.length; i++) {
            children.addAction(Actions.delay(tracks.get(i).timing().delaySeconds(), slides[i]));
        }
        Action timeline = Actions.forever(children);
        // A parallel action runs only while it has an actor.
        timeline.setActor(new Actor());
        return clock -> timeline.act(clock.elapsedSeconds());
    }

    /** A parallel action cannot seek, so the application moves each child. */
    private Scene seeking() {
        Slide[] slides = slides();
        int[] delays =
                tracks.stream().mapToInt(track -> track.timing().delayMillis()).toArray();
        return clock -> {
            int millis = Script.seekMillis(clock.frame());
            for (int i = 0; i < slides.length; i++) {
                slides[i].restart();
                slides[i].act(Math.max(0, millis - delays[i]) * 1e-3f);
            }
        };
    }

    private Slide[] slides() {
        Slide[] slides = new Slide[columns.size];
        Arrays.setAll(
                slides, i -> timed(GdxActions.onSprite(tracks.get(i)), i).between(columns.from[i], columns.to[i]));
        return slides;
    }

    private <A extends TemporalAction> A timed(A action, int index) {
        action.setDuration(seconds[index]);
        action.setInterpolation(curves[index]);
        return action;
    }

    /** Actions come from pools, and go back when they end. */
    private final class Stage implements Scene {
        private final Kind kind;
        private final Group group = new Group();
        private final Actor[] actors;
        private final Color goal = new Color();
        private final Slides[] pools = Columns.shared(tracks, Track::field, Slides::new, Slides[]::new);

        Stage(Kind kind) {
            this.kind = kind;
            actors = Stream.generate(Actor::new).limit(columns.size).toArray(Actor[]::new);
            for (int i = 0; i < actors.length; i++) {
                Sprite sprite = columns.sprites[i];
                actors[i].setPosition(sprite.x, sprite.y);
                actors[i].setScale(sprite.scaleX, sprite.scaleY);
                Color.argb8888ToColor(actors[i].getColor(), sprite.color);
                group.addActor(actors[i]);
            }
        }

        @Override
        public void frame(Clock clock) {
            group.act(clock.elapsedSeconds());
            for (int i : columns.starts.in(clock)) {
                actors[i].addAction(next(i));
            }
        }

        @Override
        public void copyToSprites() {
            for (int i = 0; i < actors.length; i++) {
                Sprite sprite = columns.sprites[i];
                sprite.x = actors[i].getX();
                sprite.y = actors[i].getY();
                sprite.scaleX = actors[i].getScaleX();
                sprite.scaleY = actors[i].getScaleY();
                sprite.color = Color.argb8888(actors[i].getColor());
            }
        }

        private Action next(int i) {
            if (kind == Kind.COLORS) {
                Color.argb8888ToColor(goal, columns.turnColor(i));
                return Actions.color(goal, seconds[i], curves[i]);
            }
            float end = columns.turn(i);
            if (kind == Kind.POINTS) {
                return Actions.moveTo(end, columns.opposite(i, end), seconds[i], curves[i]);
            }
            Pool<Slide> pool = pools[i];
            Slide slide = pool.obtain().between(columns.opposite(i, end), end);
            slide.setPool(pool);
            return timed(slide, i);
        }
    }

    private static final class Slides extends Pool<Slide> {
        private final Field field;

        Slides(Field field) {
            this.field = field;
        }

        @Override
        protected Slide newObject() {
            return GdxActions.onActor(field);
        }
    }
}
