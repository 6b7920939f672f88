package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Turns;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The hand-written limits. Each works every animation out from its own state, as accurately as the checks ask, and
 * supports nothing else: no callbacks, no handles, no interruption.
 */
final class LimitScenes {
    private final List<Track> tracks;
    private final Columns columns;

    private LimitScenes(List<Track> tracks) {
        this.tracks = tracks;
        columns = new Columns(tracks);
    }

    static Scene create(Workload workload, List<Track> tracks) {
        LimitScenes scenes = new LimitScenes(tracks);
        return switch (workload.kind()) {
            case TWEENS, CONTROLLERS, GRAPH -> scenes.numbers(workload);
            case POINTS -> scenes.points();
            case COLORS -> workload == Workload.COLOR ? scenes.colors() : scenes.oklabColors();
            case SPRINGS ->
                workload == Workload.SPRING ? new LimitSprings(tracks).alike() : new LimitSprings(tracks).distinct();
            case RETARGET -> new LimitSprings(tracks).retargeting();
            case FOLLOWERS -> new LimitSprings(tracks).following();
            case TIMELINE, SEEK -> scenes.staggered(workload == Workload.TIMELINE_SEEK);
        };
    }

    /** The tracks that ever move, in groups of one curve and one field. */
    private Scene numbers(Workload workload) {
        Map<Object, List<Integer>> alike = new LinkedHashMap<>();
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            if (!track.turns().equals(Turns.NEVER)) {
                Object key = workload == Workload.BEZIER_DISTINCT
                        ? workload
                        : List.of(track.timing().ease(), track.field());
                alike.computeIfAbsent(key, unused -> new ArrayList<>()).add(i);
            }
        }
        LimitTweens[] groupOf = new LimitTweens[tracks.size()];
        int[] places = new int[tracks.size()];
        LimitTweens[] groups = new LimitTweens[alike.size()];
        int count = 0;
        for (List<Integer> members : alike.values()) {
            groups[count] =
                    new LimitTweens(members.stream().map(tracks::get).toList(), workload.kind() == Workload.Kind.GRAPH);
            for (int place = 0; place < members.size(); place++) {
                groupOf[members.get(place)] = groups[count];
                places[members.get(place)] = place;
            }
            count++;
        }
        boolean alwaysOutward = workload == Workload.GRAPH_CHURN;
        return clock -> {
            double millis = clock.nanos() / 1e6;
            for (int i : columns.starts.in(clock)) {
                float goal = alwaysOutward ? columns.to[i] : columns.turn(i);
                groupOf[i].restart(places[i], millis, columns.opposite(i, goal), goal);
            }
            for (LimitTweens group : groups) {
                group.show(millis);
            }
        };
    }

    private Scene points() {
        LimitShares runs = new LimitShares(tracks, false);
        float[] fromX = columns.from.clone();
        float[] fromY = columns.to.clone();
        float[] alongX = new float[columns.size];
        float[] alongY = new float[columns.size];
        return clock -> {
            for (int i : columns.starts.in(clock)) {
                float x = columns.turn(i);
                runs.restart(i, clock.nanos() / 1e6);
                fromX[i] += alongX[i];
                fromY[i] += alongY[i];
                alongX[i] = x - fromX[i];
                alongY[i] = columns.opposite(i, x) - fromY[i];
            }
            runs.advance(clock.nanos() / 1e6);
            for (int i = 0; i < fromX.length; i++) {
                float share = (float) runs.shares[i];
                columns.sprites[i].x = fromX[i] + alongX[i] * share;
                columns.sprites[i].y = fromY[i] + alongY[i] * share;
            }
        };
    }

    private Scene colors() {
        LimitShares runs = new LimitShares(tracks, false);
        int[] from = columns.fromColors.clone();
        int[] to = from.clone();
        return clock -> {
            for (int i : columns.starts.in(clock)) {
                runs.restart(i, clock.nanos() / 1e6);
                from[i] = to[i];
                to[i] = columns.turnColor(i);
            }
            runs.advance(clock.nanos() / 1e6);
            for (int i = 0; i < from.length; i++) {
                columns.sprites[i].color = FastColors.mix(from[i], to[i], (float) runs.shares[i]);
            }
        };
    }

    private Scene oklabColors() {
        LimitShares runs = new LimitShares(tracks, false);
        double[] from = new double[3 * columns.size];
        double[] along = new double[from.length];
        Arrays.setAll(from, at -> FastColors.root(at % 3, columns.fromColors[at / 3]));
        return clock -> {
            for (int i : columns.starts.in(clock)) {
                runs.restart(i, clock.nanos() / 1e6);
                int goal = columns.turnColor(i);
                for (int at = 3 * i; at < 3 * i + 3; at++) {
                    from[at] += along[at];
                    along[at] = FastColors.root(at % 3, goal) - from[at];
                }
            }
            runs.advance(clock.nanos() / 1e6);
            for (int i = 0; i < columns.size; i++) {
                double share = runs.shares[i];
                columns.sprites[i].color = FastColors.ofRoots(
                        from[3 * i] + along[3 * i] * share,
                        from[3 * i + 1] + along[3 * i + 1] * share,
                        from[3 * i + 2] + along[3 * i + 2] * share);
            }
        };
    }

    private Scene staggered(boolean seeking) {
        LimitTweens children = new LimitTweens(tracks, false);
        for (int i = 0; i < columns.size; i++) {
            children.restart(i, tracks.get(i).timing().delayMillis(), columns.from[i], columns.to[i]);
        }
        return clock -> children.show(
                seeking
                        ? Script.seekMillis(clock.frame())
                        : clock.nanos() % (Script.TIMELINE_MILLIS * 1_000_000L) / 1e6);
    }
}
