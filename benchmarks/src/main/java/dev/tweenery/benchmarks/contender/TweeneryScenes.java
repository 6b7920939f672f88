package dev.tweenery.benchmarks.contender;

import dev.tweenery.Animator;
import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Tweenery, as an application uses it. */
final class TweeneryScenes {
    private static final DoubleProperty<Sprite> X = DoubleProperty.ofFloat("x", s -> s.x, (s, v) -> s.x = v);
    private static final DoubleProperty<Sprite> Y = DoubleProperty.ofFloat("y", s -> s.y, (s, v) -> s.y = v);
    private static final DoubleProperty<Sprite> SCALE_X =
            DoubleProperty.ofFloat("scaleX", s -> s.scaleX, (s, v) -> s.scaleX = v);
    private static final DoubleProperty<Sprite> SCALE_Y =
            DoubleProperty.ofFloat("scaleY", s -> s.scaleY, (s, v) -> s.scaleY = v);

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final List<Track> tracks;

    private TweeneryScenes(List<Track> tracks) {
        this.tracks = tracks;
    }

    static Scene create(Workload workload, List<Track> tracks) {
        TweeneryScenes scenes = new TweeneryScenes(tracks);
        return switch (workload.kind()) {
            case TWEENS -> scenes.looping(Track::timing, timing -> timed(timing).delayed(delay(timing)));
            case SPRINGS -> scenes.looping(Track::spring, TweeneryScenes::sprung);
            case RETARGET -> scenes.retargeting();
            case CHURN -> scenes.churning();
            case GRAPH -> new GraphScene(workload, tracks, new TweeneryModule(scenes.frames, scenes.animator, tracks));
            case TIMELINE -> scenes.playing();
            case SEEK -> scenes.seeking();
        };
    }

    /** Tracks that are alike share a motion, as they would share a constant. */
    private <K> Scene looping(Function<Track, K> key, Function<K, Motion> motion) {
        Map<K, Motion> motions = new HashMap<>();
        for (Track track : tracks) {
            Motion shared = motions.computeIfAbsent(
                    key.apply(track), k -> motion.apply(k).repeatForever());
            animator.animate(track.sprite(), property(track.field())).to(track.to(), shared);
        }
        return clock -> frames.stepTo(clock.nanos());
    }

    private Scene retargeting() {
        Motion motion = sprung(tracks.get(0).spring());
        Columns columns = new Columns(tracks);
        return clock -> {
            double goal = Script.springGoal(clock.frame());
            for (int i = 0; i < columns.size; i++) {
                animator.animate(columns.sprites[i], X).to(columns.at(i, goal), motion);
            }
            frames.stepTo(clock.nanos());
        };
    }

    /**
     * A run that is started between frames counts from the next one, where the peers count from the last. To do the same
     * work as they do, each frame ends by starting the runs of the frame after it.
     */
    private Scene churning() {
        Motion motion = timed(tracks.get(0).timing());
        Columns columns = new Columns(tracks);
        int[] nextFrame = {0};
        FrameCallback startRuns = now -> {
            float[] goals = columns.churnGoals(nextFrame[0]);
            for (int i = Script.firstChurned(nextFrame[0]); i < columns.size; i += 2) {
                animator.animate(columns.sprites[i], X).to(goals[i], motion);
            }
        };
        return clock -> {
            nextFrame[0] = clock.frame() + 1;
            animator.scheduler().addPostFrameCallback(startRuns);
            frames.stepTo(clock.nanos());
        };
    }

    private Scene playing() {
        animator.play(timeline().repeatForever());
        return clock -> frames.stepTo(clock.nanos());
    }

    private Scene seeking() {
        TimelinePlayer player = animator.player(timeline());
        Duration[] times = IntStream.range(0, Script.TIMELINE_MILLIS)
                .mapToObj(Duration::ofMillis)
                .toArray(Duration[]::new);
        return clock -> {
            player.seek(times[Script.seekMillis(clock.frame())]);
            frames.stepTo(clock.nanos());
        };
    }

    private Timeline timeline() {
        Motion motion = timed(tracks.get(0).timing());
        return Timeline.parallel(tracks.stream()
                .map(track -> Timeline.animate(track.sprite(), X)
                        .to(track.to(), motion)
                        .at(At.START.plus(delay(track.timing()))))
                .toList());
    }

    private static Duration delay(Timing timing) {
        return Duration.ofMillis(timing.delayMillis());
    }

    private static Motion timed(Timing timing) {
        return Motion.timed(Duration.ofMillis(timing.millis()), curve(timing.ease()));
    }

    private static Motion sprung(Oscillator spring) {
        return Motion.spring(new Spring(1, spring.stiffness(), spring.damping()));
    }

    static DoubleProperty<Sprite> property(Field field) {
        return switch (field) {
            case X -> X;
            case Y -> Y;
            case SCALE_X -> SCALE_X;
            case SCALE_Y -> SCALE_Y;
        };
    }

    private static Curve curve(Ease ease) {
        return switch (ease) {
            case LINEAR -> Curves.LINEAR;
            case QUAD_IN -> Curves.powerIn(2);
            case QUAD_OUT -> Curves.powerOut(2);
            case QUAD_IN_OUT -> Curves.powerInOut(2);
            case CUBIC_OUT -> Curves.powerOut(3);
            case CUBIC_IN_OUT -> Curves.powerInOut(3);
            case CSS_EASE -> Curves.EASE;
            case FAST_OUT_SLOW_IN -> Curves.FAST_OUT_SLOW_IN;
        };
    }
}
