package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The hand-written limits. Each works every animation out from its own state, as accurately as Tweenery has to, and
 * supports nothing else: no callbacks, no handles, no interruption.
 */
final class LimitScenes {
    private LimitScenes() {}

    static Scene create(Workload workload, List<Track> tracks) {
        return switch (workload.kind()) {
            case TWEENS -> looping(tracks);
            case SPRINGS -> new LimitSprings(tracks).looping(workload == Workload.SPRING_DISTINCT);
            case RETARGET -> new LimitSprings(tracks).retargeting();
            case CHURN -> churning(tracks);
            case GRAPH -> new LimitGraph(workload, tracks);
            case TIMELINE, SEEK -> staggered(new LimitTweens(tracks), workload == Workload.TIMELINE_SEEK);
        };
    }

    private static Scene looping(List<Track> tracks) {
        LimitTweens[] groups = tracks.stream()
                .collect(Collectors.groupingBy(
                        track -> track.timing().ease() + " " + track.field(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(LimitTweens::new)
                .toArray(LimitTweens[]::new);
        return clock -> {
            for (LimitTweens group : groups) {
                group.showLooping(clock.nanos() / 1e6);
            }
        };
    }

    private static Scene staggered(LimitTweens children, boolean seeking) {
        return clock -> children.showOnce(
                seeking
                        ? Script.seekMillis(clock.frame())
                        : clock.nanos() % (Script.TIMELINE_MILLIS * 1_000_000L) / 1e6);
    }

    private static Scene churning(List<Track> tracks) {
        Columns columns = new Columns(tracks);
        LimitTweens runs = new LimitTweens(tracks);
        return clock -> {
            float[] goals = columns.churnGoals(clock.frame());
            double start = (clock.nanos() - clock.elapsedNanos()) / 1e6;
            for (int i = Script.firstChurned(clock.frame()); i < goals.length; i += 2) {
                runs.restart(i, start, goals[i]);
            }
            runs.showOnce(clock.nanos() / 1e6);
        };
    }
}
