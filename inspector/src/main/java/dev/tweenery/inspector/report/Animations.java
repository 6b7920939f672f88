package dev.tweenery.inspector.report;

import dev.tweenery.nativedriver.protocol.Argument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Follows a recording's animations, and notes those that never end, that nobody sees, or that keep being restarted. */
final class Animations {
    private static final int MAX_RUNNING = 50_000;
    private static final int MAX_REMEMBERED = 10_000;
    private static final int MAX_SITES = 20;
    private static final long SECOND = 1_000_000_000;
    private static final long IMPLAUSIBLY_LONG = 30 * SECOND;
    private static final int RESTARTS_IN_A_ROW = 20;

    final Lanes lanes;

    private final Frames frames;
    private final Map<Integer, Playing> running = new LinkedHashMap<>();
    private Set<Playing> changed = new LinkedHashSet<>();
    private final Map<String, Streak> streaks = new HashMap<>();
    private final Map<List<String>, List<String>> sites = new HashMap<>();
    private final Map<String, String> reasons = new HashMap<>();

    /** By kind and then by site, since a loop may make thousands of the same. */
    private final Map<String, Map<List<String>, Suspect>> suspects = new TreeMap<>();

    private long wall;
    private long count;
    private long unfollowed;

    Animations(Frames frames, Samples samples) {
        this.frames = frames;
        lanes = new Lanes(samples);
    }

    long count() {
        return count;
    }

    long leftOut() {
        return unfollowed + lanes.leftOut();
    }

    void seeWall(long nanos) {
        wall = Math.max(wall, nanos);
    }

    void start(Fields line) {
        int id = line.id("id");
        long frame = line.nanos("frame");
        Playing playing = new Playing(
                line.text("name"), line.has("node") ? line.id("node") : 0, shared(sites, line.site()), frames.now());
        count++;
        if (running.size() >= MAX_RUNNING || changed.size() >= 3 * MAX_RUNNING) {
            unfollowed++;
            return;
        }
        running.put(id, playing);
        changed.add(playing);
        if (!line.is("follows")) {
            countRestart(playing, frame);
        }
    }

    void sample(Argument sample) {
        Playing playing = running.get(sample.step("0").tag());
        if (playing != null) {
            playing.value = Fields.vector(sample.step("1"));
            playing.velocity = Fields.vector(sample.step("2"));
            changed.add(playing);
        }
    }

    void state(Fields line) {
        Playing playing = running.get(line.id("id"));
        if (playing != null) {
            playing.endless = line.is("endless");
            setHidden(playing, line.is("hidden"));
        }
    }

    void end(Fields line) {
        String reason = shared(reasons, line.text("reason"));
        double[] value = line.has("value") ? Fields.vector(line.get("value")) : null;
        Playing playing = running.remove(line.id("id"));
        if (playing != null) {
            playing.reason = reason;
            playing.value = value == null ? playing.value : value;
            setHidden(playing, false);
            changed.add(playing);
            if (reason.equals("finished")) {
                streaks.remove(playing.subject());
            }
        }
    }

    /** The frame is one that the report shows. */
    void show(int frame) {
        // Those that have ended come first, so that one which takes over from them has the last word.
        changed.stream().filter(playing -> playing.reason != null).forEach(playing -> lanes.show(playing, frame));
        changed.stream().filter(playing -> playing.reason == null).forEach(playing -> lanes.show(playing, frame));
        changed = new LinkedHashSet<>();
    }

    /** The frame comes before those that the report shows. */
    void skip() {
        changed.removeIf(playing -> playing.reason != null);
        suspects.clear();
    }

    /** The nodes that are being animated. */
    Set<Integer> movingNodes() {
        return running.values().stream().map(playing -> playing.node).collect(Collectors.toSet());
    }

    /** Call this once, at the end. */
    List<Finding> conclude() {
        for (Playing playing : running.values()) {
            setHidden(playing, false);
            long age = frames.now() - playing.startTime;
            if (age >= (playing.endless ? SECOND : IMPLAUSIBLY_LONG)) {
                String why = playing.endless ? ", and would never have ended by itself." : ".";
                String detail = " was still going after " + Finding.seconds(age) + ", when the recording ended" + why;
                suspect("Never ended", playing, age, detail, frames.count() - 1);
            }
        }
        List<Finding> findings = new ArrayList<>();
        suspects.forEach((kind, bySite) -> bySite.values().forEach(suspect -> findings.add(suspect.finding(kind))));
        return findings;
    }

    private void setHidden(Playing playing, boolean hidden) {
        if (hidden && !playing.hidden) {
            playing.hiddenFrame = frames.count();
            playing.hiddenTime = frames.now();
            playing.hiddenWall = wall;
        } else if (!hidden && playing.hidden) {
            // A hidden window may get no frames at all, and then only real time passes.
            long unseen = Math.max(frames.now() - playing.hiddenTime, wall - playing.hiddenWall);
            if (unseen >= SECOND) {
                String detail = " ran for " + Finding.seconds(unseen) + " while nobody could see it.";
                suspect("Still running on a hidden view", playing, unseen, detail, playing.hiddenFrame);
            }
        }
        playing.hidden = hidden;
    }

    private void countRestart(Playing playing, long frame) {
        if (streaks.size() > MAX_RUNNING) {
            streaks.clear();
        }
        Streak last = streaks.get(playing.subject());
        if (last != null && last.frame == frame) {
            return;
        }
        // A script on its own thread misses a frame now and then.
        Streak streak = last != null && frame > last.frame && frame <= last.frame + 2
                ? new Streak(frame, last.starts + 1, last.began, last.shownAt)
                : new Streak(frame, 1, frame, frames.count());
        streaks.put(playing.subject(), streak);
        if (streak.starts >= RESTARTS_IN_A_ROW) {
            String detail = " was started " + streak.starts + " times in " + (frame - streak.began + 1)
                    + " frames. Start it once, or have it follow what it chases.";
            suspect("Restarted on every frame", playing, streak.starts, detail, streak.shownAt);
        }
    }

    private void suspect(String kind, Playing playing, long weight, String detail, int frame) {
        Map<List<String>, Suspect> bySite = suspects.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
        Suspect known = bySite.get(playing.at);
        if (known == null && bySite.size() == MAX_SITES) {
            return;
        }
        Set<String> subjects = known == null ? new HashSet<>() : known.subjects;
        if (subjects.size() < MAX_REMEMBERED) {
            subjects.add(playing.subject());
        }
        if (known == null || weight > known.weight) {
            bySite.put(playing.at, new Suspect(playing, weight, detail, frame, subjects));
        }
    }

    /** One copy of what many lines repeat. */
    private static <T> T shared(Map<T, T> copies, T value) {
        return copies.size() < MAX_REMEMBERED
                ? copies.computeIfAbsent(value, Function.identity())
                : copies.getOrDefault(value, value);
    }

    /** Its last and first frames are the animator's own, and {@code shownAt} is the report's. */
    private record Streak(long frame, int starts, long began, int shownAt) {}

    private record Suspect(Playing worst, long weight, String detail, int frame, Set<String> subjects) {
        Finding finding(String kind) {
            String others =
                    subjects.size() > 1 ? " So did " + (subjects.size() - 1) + " more from the same place." : "";
            return new Finding(kind, worst.name + detail + others, worst.at, frame, worst.lane);
        }
    }
}
