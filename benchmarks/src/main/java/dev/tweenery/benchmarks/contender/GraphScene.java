package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Clock;
import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Oscillator;
import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One chain of nodes for each track, sent in the same calls to whichever driver is measured. */
final class GraphScene implements Scene {
    private static final int TAGS_PER_CHAIN = 5;

    private final AnimatedModule module;
    private final boolean churning;
    private final List<Map<String, ?>> drivers = new ArrayList<>();
    private final int[] runningIds;
    private int lastId;

    GraphScene(Workload workload, List<Track> tracks, AnimatedModule module) {
        this.module = module;
        churning = workload == Workload.GRAPH_CHURN;
        runningIds = new int[tracks.size()];
        Map<Ease, Map<String, ?>> tables = new HashMap<>();
        for (int chain = 0; chain < tracks.size(); chain++) {
            Track track = tracks.get(chain);
            drivers.add(
                    workload.kind() == Workload.Kind.SPRINGS
                            ? spring(track.spring())
                            : tables.computeIfAbsent(track.timing().ease(), GraphScene::frames));
            module.select(chain);
            build(chain, track);
            if (Script.runs(workload, chain)) {
                start(chain);
            }
            module.flush();
        }
    }

    @Override
    public void frame(Clock clock) {
        if (churning) {
            int stopped = Script.stoppedChain(clock.frame(), runningIds.length);
            if (stopped != Script.NONE) {
                module.select(stopped);
                module.stop(runningIds[stopped]);
                module.flush();
            }
            int started = Script.startedChain(clock.frame(), runningIds.length);
            if (started != Script.NONE) {
                module.select(started);
                module.setValue(valueTag(started), 0);
                start(started);
                module.flush();
            }
        }
        module.frame(clock.nanos());
    }

    private void start(int chain) {
        runningIds[chain] = ++lastId;
        module.start(lastId, valueTag(chain), drivers.get(chain));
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

    private static Map<String, ?> frames(Ease ease) {
        List<Double> table =
                Arrays.stream(ease.sample(Script.TABLE_CELLS)).boxed().toList();
        return Map.of("type", "frames", "frames", table, "toValue", 1, "iterations", -1);
    }

    private static Map<String, ?> spring(Oscillator spring) {
        return Map.ofEntries(
                Map.entry("type", "spring"),
                Map.entry("mass", 1),
                Map.entry("stiffness", spring.stiffness()),
                Map.entry("damping", spring.damping()),
                Map.entry("initialVelocity", 0),
                Map.entry("toValue", 1),
                Map.entry("overshootClamping", false),
                Map.entry("restSpeedThreshold", 0.001),
                Map.entry("restDisplacementThreshold", 0.001),
                Map.entry("iterations", -1));
    }
}
