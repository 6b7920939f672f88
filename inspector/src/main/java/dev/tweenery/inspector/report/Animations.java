package dev.tweenery.inspector.report;

import dev.tweenery.nativedriver.protocol.Argument;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Follows a recording's animations from line to line, and tells the lanes and the checks of them. */
final class Animations {
    private static final int MAX_RUNNING = 50_000;
    private static final long IMPLAUSIBLY_LONG = 30 * Frames.SECOND;

    final Lanes lanes;

    private final Frames frames;
    private final Suspects suspects;
    private final Takeovers takeovers;
    private final Unseen unseen;
    private final Map<Integer, Playing> running = new LinkedHashMap<>();
    private Set<Playing> changed = new LinkedHashSet<>();

    /** Those that were cut off in this frame: by the id of their successor, or where none is named, by their subject. */
    private Map<Object, List<Playing>> cutOff = new HashMap<>();

    private long count;
    private long unfollowed;

    Animations(Frames frames, Lanes lanes) {
        this.frames = frames;
        this.lanes = lanes;
        suspects = new Suspects(lanes);
        takeovers = new Takeovers(frames, suspects);
        unseen = new Unseen(frames, suspects);
    }

    long count() {
        return count;
    }

    long leftOut() {
        return unfollowed + lanes.leftOut();
    }

    void start(Fields line) {
        Playing playing = new Playing(line, frames.now());
        long frame = line.has("frame") ? line.nanos("frame") : -1;
        count++;
        if (running.size() >= MAX_RUNNING || changed.size() >= 3 * MAX_RUNNING) {
            unfollowed++;
            return;
        }
        running.put(playing.id, playing);
        changed.add(playing);
        succeed(playing.id, playing);
        succeed(playing.subject(), playing);
        takeovers.started(playing, frame);
    }

    /** Takes a sample. Version 1 has a velocity of 0 on many frames of a script's timing, so there it is left to the slope. */
    void sample(Argument sample, int version) {
        Playing playing = running.get(sample.step("0").tag());
        if (playing != null) {
            double[] velocity = Fields.vector(sample.step("2"));
            boolean doubtful = version == 1 && playing.node > 0 && Arrays.equals(velocity, new double[1]);
            playing.value = Fields.vector(sample.step("1"));
            playing.velocity = doubtful ? new double[0] : velocity;
            changed.add(playing);
        }
    }

    void state(Fields line) {
        Playing playing = running.get(line.id("id"));
        if (playing != null) {
            playing.endless = line.is("endless");
            playing.idle = line.has("idle") ? line.text("idle") : "";
            changed.add(playing);
            unseen.update(playing, line.is("hidden"), line.has("unseen") ? line.text("unseen") : null);
        }
    }

    void end(Fields line) {
        String reason = line.text("reason");
        double[] value = line.has("value") ? Fields.vector(line.get("value")) : null;
        List<String> at = line.site();
        String by = line.has("by") ? line.text("by") : null;
        Integer successor = line.has("successor") ? line.id("successor") : null;
        Playing playing = running.remove(line.id("id"));
        if (playing == null) {
            return;
        }
        playing.reason = reason;
        if (value != null) {
            playing.value = value;
            playing.velocity = new double[playing.color ? 0 : value.length];
        }
        playing.endedAt = at;
        playing.by = by;
        changed.add(playing);
        unseen.update(playing, false, null);
        if (successor != null || (by == null && !playing.hasFinished())) {
            cutOff.computeIfAbsent(successor != null ? successor : playing.subject(), unused -> new ArrayList<>(1))
                    .add(playing);
        }
    }

    /** The frame is one that the report shows. */
    void show(int frame) {
        // Those that have ended come first, so that one which takes over from them has the last word.
        changed.stream().filter(playing -> playing.reason != null).forEach(playing -> lanes.show(playing, frame));
        changed.stream().filter(playing -> playing.reason == null).forEach(playing -> lanes.show(playing, frame));
        changed = new LinkedHashSet<>();
        cutOff = new HashMap<>();
    }

    /** The frame comes before those that the report shows. */
    void skip() {
        changed.removeIf(playing -> playing.reason != null);
        changed.forEach(playing -> playing.early = true);
        cutOff = new HashMap<>();
        suspects.clear();
    }

    /** The nodes that are being animated. */
    Set<Integer> movingNodes() {
        return running.values().stream().map(playing -> playing.node).collect(Collectors.toSet());
    }

    /** Call this once, at the end. */
    List<Finding> conclude() {
        for (Playing playing : running.values()) {
            unseen.update(playing, false, null);
            long age = frames.now() - playing.startTime;
            boolean overdue =
                    playing.endless ? age >= Frames.SECOND : age >= IMPLAUSIBLY_LONG && playing.idle.isEmpty();
            // A timeline answers for its tracks.
            if (overdue && !playing.isPassive() && !playing.is("track")) {
                String why = playing.endless ? ", and would never have ended by itself." : ".";
                String detail = " was still going after " + Finding.seconds(age) + ", in the last frame" + why;
                suspects.add("Never ended", playing, age, detail, frames.count() - 1);
            }
        }
        return suspects.findings();
    }

    private void succeed(Object key, Playing successor) {
        List<Playing> predecessors = cutOff.remove(key);
        if (predecessors != null) {
            for (Playing predecessor : predecessors) {
                predecessor.by = successor.starter.kind();
                // One that is not shown must not hold all that came after it.
                predecessor.successor = lanes.leftOut() > 0 ? null : successor;
            }
        }
    }
}
