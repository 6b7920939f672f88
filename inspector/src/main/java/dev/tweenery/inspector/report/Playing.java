package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One animation: what its lines have said so far, and its place on the page. */
final class Playing {
    /** Its end while it has none. */
    static final int OPEN = -1;

    private static final int MAX_IDLE_CHANGES = 1000;

    final int id;
    final String name;

    /** The node that it moves, or 0. */
    final int node;

    /** The window whose frames it is in, or 0. */
    final int animator;

    final Starter starter;
    final long startTime;

    final boolean color;
    final @Nullable String label;
    final @Nullable String motion;
    private final double @Nullable [] from;
    private final double @Nullable [] to;

    /** Its lane and its bar there, once it has been in a frame that the report shows; otherwise -1. */
    int lane = -1;

    int bar = -1;
    int startFrame;
    int endFrame = OPEN;

    /** Whether it began before the first frame that the report shows. */
    boolean early;

    /** What the lines have said since it was last shown. */
    double @Nullable [] value;

    double @Nullable [] velocity;

    @Nullable
    String reason;

    List<String> endedAt = List.of();

    /** The kind of what took it over, and that animation if it is in the recording. */
    @Nullable
    String by;

    @Nullable
    Playing successor;

    boolean endless;

    /** Why it is not moving, or else empty; and the frames in which that changed, each with its new word. */
    String idle = "";

    private final List<List<Object>> idleChanges = new ArrayList<>(0);

    /** Whether it keeps the velocity of what it replaces, and so is meant to be started over and over. */
    final boolean follows;

    Playing(Fields line, long startTime) {
        id = line.id("id");
        name = line.text("name");
        node = line.has("node") ? line.id("node") : 0;
        animator = line.has("animator") ? line.id("animator") : 0;
        String unnamed = line.is("follows") ? "follower" : "animation";
        starter = new Starter(line.has("kind") ? line.text("kind") : unnamed, line.site());
        follows = line.is("follows") || is("follower");
        color = line.is("color");
        label = line.has("label") ? line.text("label") : null;
        motion = line.has("motion") ? line.text("motion") : null;
        from = line.has("from") ? Fields.vector(line.get("from")) : null;
        to = line.has("to") ? Fields.vector(line.get("to")) : null;
        this.startTime = startTime;
    }

    /** The key of its {@linkplain Signals signal}, which is the same for all animations of one thing. */
    String subject() {
        return node > 0 ? Signals.keyOf(node) : " " + name;
    }

    boolean is(String kind) {
        return starter.kind.equals(kind);
    }

    /** Whether it only waits for something else to move, and so need never end. */
    boolean isPassive() {
        return is("binding") || is("scrub");
    }

    /** Keeps whether it is idle as that of a frame. */
    void keepIdle(int frame) {
        int count = idleChanges.size();
        if (!idle.equals(count == 0 ? "" : idleChanges.get(count - 1).get(1)) && count < MAX_IDLE_CHANGES) {
            // Past the limit it is only said to be under way.
            idleChanges.add(List.of(frame, count + 1 < MAX_IDLE_CHANGES ? idle : ""));
        }
    }

    boolean hasFinished() {
        return "finished".equals(reason);
    }

    Map<String, Object> toJson() {
        List<Integer> next = successor == null || successor.lane < 0 ? null : List.of(successor.lane, successor.bar);
        Map<String, Object> json = Json.object("start", startFrame, "end", endFrame, "early", early ? true : null);
        json.putAll(Json.object("label", label, "motion", motion, "from", from, "to", to));
        String outcome = reason == null ? "still running" : is("drag") && "release".equals(by) ? "released" : reason;
        json.putAll(Json.object("reason", outcome, "by", by, "successor", next));
        json.putAll(Json.object("endedAt", endedAt.isEmpty() ? null : endedAt));
        json.putAll(Json.object("idle", idleChanges.isEmpty() ? null : idleChanges));
        return json;
    }

    /** What kind of animation, and the calls that started it. Animations with equal starters are one owner to a reader. */
    record Starter(String kind, List<String> at) {
        @Override
        public String toString() {
            return (kind.equals("animation") ? "an " : "a ")
                    + kind
                    + (at.isEmpty() ? "" : " at " + at.get(0).replaceAll(".*\\((.*)\\)", "$1"));
        }
    }
}
