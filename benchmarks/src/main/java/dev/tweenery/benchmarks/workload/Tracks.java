package dev.tweenery.benchmarks.workload;

import dev.tweenery.benchmarks.workload.Track.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes the tracks of a workload, the same for every contender. */
public final class Tracks {
    /** Rings for over seven seconds. */
    private static final Oscillator RINGING = new Oscillator(100, 2);

    private static final Oscillator FOLLOWING = new Oscillator(170, 22);

    private static final List<Ease> EASES = List.of(Ease.values());

    private Tracks() {}

    /** New sprites, each standing at the start of its track. */
    public static List<Track> of(Workload workload, int size) {
        List<Sprite> sprites = Stream.generate(Sprite::new).limit(size).toList();
        boolean interleaved = workload == Workload.MIX_SETTERS || workload == Workload.GRAPH_MIX;
        Field[] fields = Field.values();
        Random random = new Random(1);
        List<Track> tracks = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            Field field = interleaved ? fields[i % fields.length] : Field.X;
            float from = random.nextInt(100);
            float to = from + 100 + random.nextInt(200);
            field.set(sprites.get(i), from);
            Timing timing = timing(workload, (double) i / (size - 1), random);
            tracks.add(new Track(sprites.get(i), field, from, to, timing, spring(workload, random)));
        }
        return tracks;
    }

    private static Timing timing(Workload workload, double place, Random random) {
        Ease any = EASES.get(random.nextInt(EASES.size()));
        return switch (workload) {
            case BEZIER -> new Timing(Ease.CSS_EASE, 0, 5000);
            case BEZIER_STAGGERED -> new Timing(Ease.CSS_EASE, random.nextInt(1000), 5000);
            case MIX, MIX_SETTERS -> new Timing(any, random.nextInt(1000), 2000 + random.nextInt(6000));
            case CHURN -> new Timing(Ease.QUAD_IN_OUT, 0, 25);
            case GRAPH, GRAPH_CHURN, GRAPH_SPARSE, GRAPH_IDLE -> new Timing(Ease.QUAD_IN_OUT, 0, 1000);
            case GRAPH_MIX -> new Timing(any, 0, 1000);
            case TIMELINE_PLAY, TIMELINE_SEEK -> {
                int half = Script.TIMELINE_MILLIS / 2;
                yield new Timing(Ease.QUAD_IN_OUT, (int) (place * half), half);
            }
            default -> new Timing(Ease.QUAD_IN_OUT, 0, 5000);
        };
    }

    private static Oscillator spring(Workload workload, Random random) {
        return switch (workload) {
            case SPRING_DISTINCT -> new Oscillator(random.nextDouble(60, 300), random.nextDouble(1.5, 2.5));
            case SPRING_RETARGET -> FOLLOWING;
            default -> RINGING;
        };
    }
}
