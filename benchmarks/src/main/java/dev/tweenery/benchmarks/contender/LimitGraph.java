package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The running chains, each flattened to a table look-up and a straight line. */
final class LimitGraph implements Scene {
    private final boolean churning;
    private final Chains[] groups;

    LimitGraph(Workload workload, List<Track> tracks) {
        churning = workload == Workload.GRAPH_CHURN;
        groups = IntStream.range(0, tracks.size())
                .filter(i -> Script.runs(workload, i))
                .mapToObj(tracks::get)
                .collect(Collectors.groupingBy(track -> List.of(track.timing(), track.field())))
                .values()
                .stream()
                .map(Chains::new)
                .toArray(Chains[]::new);
    }

    @Override
    public void frame(Clock clock) {
        double seconds = clock.nanos() / 1e9;
        for (Chains chains : groups) {
            int size = chains.sprites.length;
            int stopped = churning ? Script.stoppedChain(clock.frame(), size) : Script.NONE;
            int started = churning ? Script.startedChain(clock.frame(), size) : Script.NONE;
            if (started != Script.NONE) {
                chains.starts[started] = seconds;
            }
            if (stopped != Script.NONE) {
                chains.step(0, stopped, seconds);
            }
            chains.step(stopped + 1, size, seconds);
            LimitTweens.write(chains.field, chains.sprites, chains.values);
        }
    }

    private static final class Chains {
        final Field field;
        final Sprite[] sprites;
        final double[] table;
        final double[] starts;
        final double[] from;
        final double[] distances;
        final double[] values;

        Chains(List<Track> tracks) {
            field = tracks.get(0).field();
            sprites = tracks.stream().map(Track::sprite).toArray(Sprite[]::new);
            table = tracks.get(0).timing().ease().sample(Script.TABLE_CELLS);
            starts = new double[sprites.length];
            from = tracks.stream().mapToDouble(Track::from).toArray();
            distances = tracks.stream().mapToDouble(Track::distance).toArray();
            values = from.clone();
        }

        void step(int first, int end, double seconds) {
            for (int i = first; i < end; i++) {
                double passes = seconds - starts[i];
                values[i] = (passes - Math.floor(passes)) * Script.TABLE_CELLS;
            }
            for (int i = first; i < end; i++) {
                values[i] = from[i] + distances[i] * LimitTweens.between(table, values[i]);
            }
        }
    }
}
