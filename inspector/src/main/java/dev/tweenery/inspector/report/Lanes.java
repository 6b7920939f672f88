package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The animations as the page shows them: a lane for each thing and starter, with a bar for each start. */
final class Lanes {
    private static final int MAX_LANES = 10_000;
    private static final int MAX_BARS = 200_000;

    private final Signals signals;
    private final GraphHistory graph;
    private final Map<String, Subject> subjects = new LinkedHashMap<>();
    private final Map<List<Object>, Integer> laneIndex = new HashMap<>();
    private final List<Lane> lanes = new ArrayList<>();
    private int bars;
    private long leftOut;

    Lanes(Signals signals, GraphHistory graph) {
        this.signals = signals;
        this.graph = graph;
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
        Signals.Signal signal = lanes.get(playing.lane).subject.signal;
        if (playing.reason == null) {
            playing.keepIdle(frame);
            signal.setAnimated(playing.value, playing.velocity);
        } else {
            playing.endFrame = frame;
            signal.animationEnded(playing.value, playing.velocity);
        }
        playing.value = null;
        playing.velocity = null;
    }

    /** The name of what an animation moves, with what that moves in turn. */
    String titleOf(Playing playing) {
        Subject subject = subjects.get(playing.subject());
        return subject == null ? playing.name : subject.title();
    }

    Stream<Object> subjectsToJson() {
        return subjects.values().stream()
                .map(subject -> Json.object(
                        "name", subject.title(),
                        "node", subject.node,
                        "signal", subject.signal.index,
                        "moves", subject.moves));
    }

    Stream<Object> toJson() {
        return lanes.stream()
                .map(lane -> Json.object(
                        "subject", lane.subject.index,
                        "kind", lane.starter.kind(),
                        "at", lane.starter.at(),
                        "bars", lane.bars.stream().map(Playing::toJson)));
    }

    private void place(Playing playing, int frame) {
        List<Object> key = List.of(playing.subject(), playing.starter);
        if (bars == MAX_BARS || (lanes.size() == MAX_LANES && !laneIndex.containsKey(key))) {
            playing.bar = 0;
            leftOut++;
            return;
        }
        playing.lane = laneIndex.computeIfAbsent(key, unused -> {
            lanes.add(new Lane(subjectOf(playing), playing.starter, new ArrayList<>(1)));
            return lanes.size() - 1;
        });
        Lane lane = lanes.get(playing.lane);
        playing.bar = lane.bars.size();
        playing.startFrame = frame;
        lane.bars.add(playing);
        bars++;
        lane.subject.signal.animationStarted();
        if (lane.subject.moves.isEmpty()) {
            lane.subject.moves.addAll(graph.movedBy(playing.node));
        }
    }

    private Subject subjectOf(Playing playing) {
        return subjects.computeIfAbsent(playing.subject(), key -> {
            Signals.Signal signal = playing.node > 0 ? graph.signalOf(playing.node) : signals.of(key);
            if (playing.color) {
                signal.showAsColor();
            }
            return new Subject(subjects.size(), playing.name, playing.node, signal, new ArrayList<>(0));
        });
    }

    /** What is animated, and the properties of views that it reaches through the graph. */
    private record Subject(int index, String name, int node, Signals.Signal signal, List<String> moves) {
        String title() {
            if (moves.isEmpty()) {
                return name;
            }
            String moved = moves.get(0) + (moves.size() > 1 ? " and more" : "");
            return name.matches("value \\d+") ? moved + " (" + name + ")" : name + " (" + moved + ")";
        }
    }

    private record Lane(Subject subject, Playing.Starter starter, List<Playing> bars) {}
}
