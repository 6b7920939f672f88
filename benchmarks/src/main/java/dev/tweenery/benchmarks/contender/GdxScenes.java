package dev.tweenery.benchmarks.contender;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.actions.ParallelAction;
import com.badlogic.gdx.utils.Pool;
import dev.tweenery.benchmarks.contender.GdxActions.Slide;
import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** libGDX. Bare actions are its quickest use; actions on actors are its usual one. */
final class GdxScenes {
    private GdxScenes() {}

    static Scene bare(Workload workload, List<Track> tracks) {
        Slide[] slides = tracks.stream().map(GdxActions::onSprite).toArray(Slide[]::new);
        return switch (workload.kind()) {
            case TWEENS -> looping(tracks, slides);
            case CHURN -> churning(new Columns(tracks), slides);
            case TIMELINE -> playing(tracks, slides);
            default -> seeking(tracks, slides);
        };
    }

    static Scene onActors(Workload workload, List<Track> tracks) {
        Stage stage = new Stage(tracks);
        return workload == Workload.CHURN ? stage.churning(tracks) : stage.looping(tracks);
    }

    /** Cheaper than a delay action, which would stay in the way for good. It is wrong only until the delay is over. */
    private static Slide late(Slide slide, Track track) {
        slide.setTime(-track.timing().delaySeconds());
        return slide;
    }

    private static Scene looping(List<Track> tracks, Slide[] slides) {
        Arrays.setAll(slides, i -> late(slides[i], tracks.get(i)));
        return clock -> {
            float elapsed = clock.elapsedSeconds();
            for (Slide slide : slides) {
                if (slide.act(elapsed)) {
                    slide.restart();
                }
            }
        };
    }

    /** Each sprite keeps one action for good, so a start is only a rewind. */
    private static Scene churning(Columns columns, Slide[] slides) {
        return clock -> {
            float[] goals = columns.churnGoals(clock.frame());
            for (int i = Script.firstChurned(clock.frame()); i < slides.length; i += 2) {
                slides[i].between(columns.sprites[i].x, goals[i]).restart();
            }
            float elapsed = clock.elapsedSeconds();
            for (Slide slide : slides) {
                slide.act(elapsed);
            }
        };
    }

    private static Scene playing(List<Track> tracks, Slide[] slides) {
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
    private static Scene seeking(List<Track> tracks, Slide[] slides) {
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

    private static final class Stage {
        private final Group group = new Group();
        private final Actor[] actors;

        Stage(List<Track> tracks) {
            actors = Stream.generate(Actor::new).limit(tracks.size()).toArray(Actor[]::new);
            for (int i = 0; i < actors.length; i++) {
                actors[i].setX(tracks.get(i).from());
                group.addActor(actors[i]);
            }
        }

        Scene looping(List<Track> tracks) {
            for (int i = 0; i < actors.length; i++) {
                Track track = tracks.get(i);
                actors[i].addAction(
                        Actions.forever(late(GdxActions.onActor(track.field()).along(track), track)));
            }
            return acting(clock -> {});
        }

        Scene churning(List<Track> tracks) {
            Columns columns = new Columns(tracks);
            Timing timing = tracks.get(0).timing();
            float seconds = timing.seconds();
            Interpolation curve = GdxActions.curve(timing.ease());
            Pool<Slide> pool = new Pool<>() {
                @Override
                protected Slide newObject() {
                    return GdxActions.onActor(Field.X);
                }
            };
            return acting(clock -> {
                float[] goals = columns.churnGoals(clock.frame());
                for (int i = Script.firstChurned(clock.frame()); i < actors.length; i += 2) {
                    Slide slide = pool.obtain().between(actors[i].getX(), goals[i]);
                    slide.setPool(pool);
                    slide.setDuration(seconds);
                    slide.setInterpolation(curve);
                    actors[i].addAction(slide);
                }
            });
        }

        private Scene acting(Consumer<Clock> script) {
            return new Scene() {
                @Override
                public void frame(Clock clock) {
                    script.accept(clock);
                    group.act(clock.elapsedSeconds());
                }

                @Override
                public float shown(int index, Track track) {
                    Actor actor = actors[index];
                    return switch (track.field()) {
                        case X -> actor.getX();
                        case Y -> actor.getY();
                        case SCALE_X -> actor.getScaleX();
                        case SCALE_Y -> actor.getScaleY();
                    };
                }
            };
        }
    }
}
