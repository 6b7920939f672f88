package dev.tweenery.benchmarks.contender;

import dev.tweenery.Animator;
import dev.tweenery.animation.CurvedAnimation;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.animation.Tween;
import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Cubic;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.geometry.Point;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Converters;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Property;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Tweenery, as an application uses it. */
final class TweeneryScenes {
    private static final DoubleProperty<Sprite> X = DoubleProperty.ofFloat("x", s -> s.x, (s, v) -> s.x = v);
    private static final DoubleProperty<Sprite> Y = DoubleProperty.ofFloat("y", s -> s.y, (s, v) -> s.y = v);
    private static final DoubleProperty<Sprite> SCALE_X =
            DoubleProperty.ofFloat("scaleX", s -> s.scaleX, (s, v) -> s.scaleX = v);
    private static final DoubleProperty<Sprite> SCALE_Y =
            DoubleProperty.ofFloat("scaleY", s -> s.scaleY, (s, v) -> s.scaleY = v);

    private static final Property<Sprite, Point> POSITION =
            Property.inPlace("position", Converters.POINT, s -> new Point(s.x, s.y), (s, v) -> {
                s.x = (float) v[0];
                s.y = (float) v[1];
            });
    private static final Property<Sprite, Rgba> STORED_COLOR =
            Property.ofArgb("color", ColorSpace.STRAIGHT_SRGB, s -> s.color, (s, v) -> s.color = v);
    private static final Property<Sprite, Rgba> COLOR = Property.ofArgb("color", s -> s.color, (s, v) -> s.color = v);

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final List<Track> tracks;
    private final Columns columns;

    private TweeneryScenes(List<Track> tracks) {
        this.tracks = tracks;
        columns = new Columns(tracks);
    }

    static Scene create(Workload workload, List<Track> tracks) {
        TweeneryScenes scenes = new TweeneryScenes(tracks);
        return switch (workload.kind()) {
            case TWEENS -> scenes.numbers(scenes.timedMotions());
            case SPRINGS ->
                scenes.numbers(Columns.shared(tracks, Track::spring, TweeneryScenes::sprung, Motion[]::new));
            case POINTS -> scenes.points();
            case COLORS -> scenes.colors(workload == Workload.COLOR ? STORED_COLOR : COLOR);
            case CONTROLLERS -> scenes.controllers();
            case RETARGET -> scenes.retargeting();
            case FOLLOWERS -> scenes.following();
            case GRAPH -> new GraphScene(workload, tracks, new TweeneryModule(scenes.frames, scenes.animator, tracks));
            case TIMELINE -> scenes.playing();
            case SEEK -> scenes.seeking();
        };
    }

    private Scene numbers(Motion[] motions) {
        Field[] fields = tracks.stream().map(Track::field).toArray(Field[]::new);
        return starting(
                i -> animator.animate(columns.sprites[i], property(fields[i])).to(columns.turn(i), motions[i]));
    }

    private Scene points() {
        Motion[] motions = timedMotions();
        return starting(i -> {
            float x = columns.turn(i);
            animator.animate(columns.sprites[i], POSITION).to(new Point(x, columns.opposite(i, x)), motions[i]);
        });
    }

    private Scene colors(Property<Sprite, Rgba> color) {
        Motion[] motions = timedMotions();
        return starting(
                i -> animator.animate(columns.sprites[i], color).to(Rgba.ofArgb(columns.turnColor(i)), motions[i]));
    }

    private Scene controllers() {
        Curve[] curves = Columns.shared(tracks, track -> track.timing().ease(), TweeneryScenes::curve, Curve[]::new);
        AnimationController[] controllers = new AnimationController[columns.size];
        Arrays.setAll(controllers, i -> controller(tracks.get(i), curves[i]));
        // A ticker counts from the frame after its start.
        return clock -> {
            for (int i : columns.starts.in(clock)) {
                controllers[i].toggle();
            }
            frames.stepTo(clock.nanos());
        };
    }

    private AnimationController controller(Track track, Curve curve) {
        AnimationController controller = new AnimationController(
                animator, Duration.ofMillis(track.timing().millis()));
        DoubleAnimation value = Tween.of(track.from(), track.to()).animate(new CurvedAnimation(controller, curve));
        Sprite sprite = track.sprite();
        value.addListener(
                switch (track.field()) {
                    case X -> () -> sprite.x = (float) value.get();
                    case Y -> () -> sprite.y = (float) value.get();
                    case SCALE_X -> () -> sprite.scaleX = (float) value.get();
                    case SCALE_Y -> () -> sprite.scaleY = (float) value.get();
                });
        return controller;
    }

    /**
     * A run that is started between frames counts from the next one, where the peers count from the last. To do the same
     * work as they do, a frame starts its runs as it ends.
     */
    private Scene starting(IntConsumer start) {
        final class Starting implements Scene, FrameCallback {
            private int[] due = {};

            @Override
            public void frame(Clock clock) {
                due = columns.starts.in(clock);
                if (due.length > 0) {
                    animator.scheduler().addPostFrameCallback(this);
                }
                frames.stepTo(clock.nanos());
            }

            @Override
            public void onFrame(long nanos) {
                for (int index : due) {
                    start.accept(index);
                }
            }
        }
        return new Starting();
    }

    private Scene retargeting() {
        Motion motion = sprung(tracks.get(0).spring());
        return clock -> {
            int frame = clock.frame();
            for (int i = 0; i < columns.size; i++) {
                animator.animate(columns.sprites[i], X).to(columns.at(i, Script.springGoal(frame, i)), motion);
            }
            frames.stepTo(clock.nanos());
        };
    }

    private Scene following() {
        Motion motion = sprung(tracks.get(0).spring());
        AnimatedDouble[] leaders = new AnimatedDouble[Math.min(Script.LEADERS, columns.size)];
        Arrays.setAll(leaders, i -> animator.value(columns.from[i]));
        for (int i = 0; i < columns.size; i++) {
            AnimatedDouble follower = animator.value(columns.from[i]);
            follower.follow(leaders[i % leaders.length], motion);
            follower.bind(columns.sprites[i], X.setter());
        }
        return clock -> {
            for (int i = 0; i < leaders.length; i++) {
                double place = columns.at(i, Script.leaderShare(clock.frame(), i));
                if (place != leaders[i].get()) {
                    leaders[i].set(place);
                }
            }
            frames.stepTo(clock.nanos());
        };
    }

    private Motion[] timedMotions() {
        Map<Ease, Curve> curves = new HashMap<>();
        return Columns.shared(
                tracks,
                Track::timing,
                timing -> Motion.timed(
                        Duration.ofMillis(timing.millis()),
                        curves.computeIfAbsent(timing.ease(), TweeneryScenes::curve)),
                Motion[]::new);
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
        Motion motion = timedMotions()[0];
        return Timeline.parallel(tracks.stream()
                .map(track -> Timeline.animate(track.sprite(), X)
                        .to(track.to(), motion)
                        .at(At.START.plus(delay(track.timing()))))
                .toList());
    }

    private static Duration delay(Timing timing) {
        return Duration.ofMillis(timing.delayMillis());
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
        return switch (ease.shape()) {
            case LINEAR -> Curves.LINEAR;
            case QUAD_IN -> Curves.powerIn(2);
            case QUAD_OUT -> Curves.powerOut(2);
            case QUAD_IN_OUT -> Curves.powerInOut(2);
            case CUBIC_OUT -> Curves.powerOut(3);
            case CUBIC_IN_OUT -> Curves.powerInOut(3);
            case BEZIER -> new Cubic(ease.x1(), ease.y1(), ease.x2(), ease.y2());
        };
    }
}
