package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Starts;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One chain of nodes for each track, sent in the same calls to whichever driver is measured. */
final class GraphScene implements Scene {
    private static final int TAGS_PER_CHAIN = 5;

    private final AnimatedModule module;
    private final boolean interrupting;
    private final Starts starts;
    private final Configs[] drivers;
    private final int[] runningIds;
    private int lastId;

    /** A driver's configuration for each way. */
    private record Configs(Map<String, ?> outward, Map<String, ?> back) {}

    GraphScene(Workload workload, List<Track> tracks, AnimatedModule module) {
        this.module = module;
        interrupting = workload == Workload.GRAPH_CHURN;
        starts = new Starts(tracks);
        runningIds = new int[tracks.size()];
        drivers = workload.kind() == Workload.Kind.SPRINGS
                ? Columns.shared(tracks, Track::spring, s -> new Configs(spring(s, 1), spring(s, 0)), Configs[]::new)
                : Columns.shared(tracks, Track::timing, t -> new Configs(frames(t, 1), frames(t, 0)), Configs[]::new);
        for (int chain = 0; chain < tracks.size(); chain++) {
            module.select(chain);
            build(chain, tracks.get(chain));
            module.flush();
        }
    }

    /** In this protocol, a run counts from the frame after its start. */
    @Override
    public void frame(Clock clock) {
        int[] due = starts.in(clock);
        for (int chain : due) {
            module.select(chain);
            if (interrupting && runningIds[chain] != 0) {
                module.stop(runningIds[chain]);
                module.setValue(valueTag(chain), 0);
            }
            runningIds[chain] = ++lastId;
            Configs configs = drivers[chain];
            module.start(lastId, valueTag(chain), interrupting || starts.turn(chain) ? configs.outward : configs.back);
        }
        if (due.length > 0) {
            module.flush();
        }
        module.frame(clock.nanos());
    }

    private void build(int chain, Track track) {
        int value = valueTag(chain);
        int interpolation = value + 1;
        int transform = value + 2;
        int style = value + 3;
        int props = value + 4;
        module.create(value, Map.of("type", "value", "value", 0, "offset", 0));
        module.create(
                interpolation,
                Map.ofEntries(
                        Map.entry("type", "interpolation"),
                        Map.entry("inputRange", List.of(0, 1)),
                        Map.entry("outputRange", List.of(track.from(), track.to())),
                        Map.entry("extrapolateLeft", "extend"),
                        Map.entry("extrapolateRight", "extend")));
        Map<String, ?> step =
                Map.of("type", "animated", "property", track.field().transform(), "nodeTag", interpolation);
        module.create(transform, Map.of("type", "transform", "transforms", List.of(step)));
        module.create(style, Map.of("type", "style", "style", Map.of("transform", transform)));
        module.create(props, Map.of("type", "props", "props", Map.of("style", style)));
        for (int tag = value; tag < props; tag++) {
            module.connect(tag, tag + 1);
        }
        module.connectToView(props, chain);
    }

    private static int valueTag(int chain) {
        return chain * TAGS_PER_CHAIN + 1;
    }

    private static Map<String, ?> frames(Timing timing, int goal) {
        List<Double> table =
                Arrays.stream(timing.ease().sample(timing.cells())).boxed().toList();
        return Map.of("type", "frames", "frames", table, "toValue", goal, "iterations", 1);
    }

    private static Map<String, ?> spring(Oscillator spring, int goal) {
        return Map.ofEntries(
                Map.entry("type", "spring"),
                Map.entry("mass", 1),
                Map.entry("stiffness", spring.stiffness()),
                Map.entry("damping", spring.damping()),
                Map.entry("initialVelocity", 0),
                Map.entry("toValue", goal),
                Map.entry("overshootClamping", false),
                Map.entry("restSpeedThreshold", 0.01),
                Map.entry("restDisplacementThreshold", 0.001),
                Map.entry("iterations", 1));
    }
}
