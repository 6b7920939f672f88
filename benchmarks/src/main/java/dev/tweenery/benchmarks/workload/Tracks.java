package dev.tweenery.benchmarks.workload;

import dev.tweenery.benchmarks.workload.Ease.Shape;
import dev.tweenery.benchmarks.workload.Track.Colors;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Track.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes the tracks of a workload, the same for every contender. */
public final class Tracks {
    /** Overshoots a little, and rests in just under a second. */
    private static final Oscillator LIVELY = new Oscillator(170, 18);

    private static final Oscillator FOLLOWING = new Oscillator(170, 22);

    private static final List<Field> FIELDS = List.of(Field.values());
    private static final int SECOND = 60;
    private static final List<Integer> MIXED_FRAMES = List.of(20, 24, 30, 40, SECOND, 2 * SECOND);
    private static final int DISTINCT_CURVES = 2_000;
    private static final int OPAQUE = 0xFF000000;

    private final Workload workload;
    private final int size;
    private final Random random = new Random(1);
    private final List<Ease> curves;

    private Tracks(Workload workload, int size) {
        this.workload = workload;
        this.size = size;
        curves = switch (workload) {
            case BEZIER, BEZIER_STAGGERED -> List.of(Ease.CSS_EASE);
            case BEZIER_DISTINCT ->
                Stream.generate(this::anyBezier).limit(DISTINCT_CURVES).toList();
            case MIX, MIX_SETTERS, GRAPH_MIX -> Ease.EIGHT;
            // A controller plays its curve backwards on the way back, where the others play it forwards.
            case CONTROLLER_MIX -> Ease.SYMMETRICAL;
            default -> List.of(Ease.QUAD_IN_OUT);
        };
    }

    /** New sprites, each standing at the start of its track. */
    public static List<Track> of(Workload workload, int size) {
        Tracks maker = new Tracks(workload, size);
        List<Sprite> sprites = Stream.generate(Sprite::new).limit(size).toList();
        List<Track> tracks = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            tracks.add(maker.track(i, sprites.get(i)));
        }
        return tracks;
    }

    private Track track(int index, Sprite sprite) {
        Field field = switch (workload) {
            case MIX_SETTERS, GRAPH_MIX, CONTROLLER_MIX -> FIELDS.get(index % FIELDS.size());
            default -> Field.X;
        };
        boolean follows = workload == Workload.FOLLOWER;
        float from = follows ? index % Script.LEADERS : random.nextInt(100);
        float to = from + 100 + (follows ? 100 : random.nextInt(200));
        Colors colors = new Colors(random.nextInt() | OPAQUE, random.nextInt() | OPAQUE);
        sprite.y = to;
        sprite.color = colors.from();
        field.set(sprite, from);
        Turns turns = turns(index);
        return new Track(sprite, field, from, to, colors, timing(index, turns), turns, spring());
    }

    private Turns turns(int index) {
        int every = switch (workload) {
            case MIX, MIX_SETTERS, BEZIER_STAGGERED -> any(MIXED_FRAMES);
            default -> SECOND;
        };
        Turns regular = new Turns(random.nextInt(every), every);
        return switch (workload) {
            case CHURN -> new Turns(index % 2, 2);
            case GRAPH_SPARSE -> index % Script.SPARSE_STRIDE == 0 ? regular : Turns.NEVER;
            case GRAPH_IDLE -> index < Script.IDLE_RUNNERS ? regular : Turns.NEVER;
            default -> regular;
        };
    }

    /** A run ends in the frame in which the next one starts, or sooner where that is started ahead of the frame. */
    private Timing timing(int index, Turns turns) {
        Ease ease = workload == Workload.BEZIER_DISTINCT ? curves.get(index % curves.size()) : any(curves);
        int half = Script.TIMELINE_MILLIS / 2;
        return switch (workload) {
            case TIMELINE_PLAY, TIMELINE_SEEK -> new Timing(ease, (int) ((double) index / (size - 1) * half), half);
            case GRAPH_CHURN -> new Timing(ease, 0, 2000);
            case GRAPH, GRAPH_SPARSE, GRAPH_IDLE, GRAPH_MIX, SPRING, SPRING_DISTINCT, CONTROLLER, CONTROLLER_MIX ->
                new Timing(ease, 0, 950);
            default -> new Timing(ease, 0, turns.every() * 1000 / SECOND - 8);
        };
    }

    private Oscillator spring() {
        return switch (workload) {
            case SPRING_DISTINCT -> new Oscillator(random.nextDouble(170, 400), random.nextDouble(18, 20));
            case SPRING_RETARGET, FOLLOWER -> FOLLOWING;
            default -> LIVELY;
        };
    }

    private Ease anyBezier() {
        return new Ease(
                Shape.BEZIER,
                random.nextDouble(0.15, 0.55),
                random.nextDouble(0, 0.6),
                random.nextDouble(0.3, 0.85),
                random.nextDouble(0.7, 1));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
