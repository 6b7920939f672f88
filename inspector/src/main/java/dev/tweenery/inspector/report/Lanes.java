package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The animations as the page shows them: a lane for each thing and place of starting, with a bar for each start. */
final class Lanes {
    static final int MAX_COMPONENTS = 4;

    private static final int MAX_LANES = 10_000;
    private static final int MAX_BARS = 500_000;

    /** A bar's end while it has none. */
    private static final int OPEN = -1;

    private final Samples samples;
    private final Map<String, Subject> subjects = new LinkedHashMap<>();
    private final Map<List<Object>, Integer> laneIndex = new HashMap<>();
    private final List<Lane> lanes = new ArrayList<>();
    private int bars;
    private long leftOut;

    Lanes(Samples samples) {
        this.samples = samples;
    }

    /** How many animations found no room. */
    long leftOut() {
        return leftOut;
    }

    /** Takes in all that has happened to an animation in a frame. */
    void show(Playing playing, int frame) {
        if (playing.bar < 0) {
            place(playing, frame);
        }
        if (playing.lane < 0) {
            return;
        }
        Lane lane = lanes.get(playing.lane);
        put(lane.subject.values, frame, playing.value);
        put(lane.subject.velocities, frame, playing.velocity);
        if (playing.reason != null) {
            lane.ends.set(playing.bar, frame);
            lane.reasons.set(playing.bar, playing.reason);
            lane.subject.velocities.forEach(velocity -> velocity.put(frame, 0));
        }
    }

    Stream<Object> subjectsToJson() {
        return subjects.values().stream()
                .map(subject -> Json.object(
                        "name",
                        subject.name,
                        "node",
                        subject.node,
                        "values",
                        subject.values.stream().map(Samples.Series::toJson),
                        "velocities",
                        subject.velocities.stream().map(Samples.Series::toJson)));
    }

    Stream<Object> toJson() {
        return lanes.stream()
                .map(lane -> Json.object(
                        "subject", lane.subject.index,
                        "at", lane.at,
                        "starts", lane.starts.stream(),
                        "ends", lane.ends.stream(),
                        "reasons", lane.reasons));
    }

    private void place(Playing playing, int frame) {
        List<Object> key = List.of(playing.subject(), playing.at);
        if (bars == MAX_BARS || (lanes.size() == MAX_LANES && !laneIndex.containsKey(key))) {
            playing.bar = 0;
            leftOut++;
            return;
        }
        playing.lane = laneIndex.computeIfAbsent(key, unused -> {
            Subject subject = subjects.computeIfAbsent(
                    playing.subject(),
                    name -> new Subject(
                            subjects.size(), playing.name, playing.node, new ArrayList<>(1), new ArrayList<>(1)));
            lanes.add(new Lane(subject, playing.at, new Column(), new Column(), new ArrayList<>(1)));
            return lanes.size() - 1;
        });
        Lane lane = lanes.get(playing.lane);
        playing.bar = lane.starts.size();
        lane.starts.add(frame);
        lane.ends.add(OPEN);
        lane.reasons.add("still running");
        bars++;
    }

    private void put(List<Samples.Series> components, int frame, double @Nullable [] vector) {
        for (int i = 0; vector != null && i < vector.length; i++) {
            if (i == components.size()) {
                components.add(samples.series());
            }
            components.get(i).put(frame, vector[i]);
        }
    }

    private record Subject(
            int index, String name, int node, List<Samples.Series> values, List<Samples.Series> velocities) {}

    private record Lane(Subject subject, List<String> at, Column starts, Column ends, List<String> reasons) {}
}
