package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.engine.Run;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Ticker;
import dev.tweenery.graph.node.Follower;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.nativedriver.recording.ScriptAnimation;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Records the runs, tracks, tickers and script animations of one clock, from start to end. */
final class AnimationProbe {
    private static final int FRAMES_BETWEEN_LOOKS = 16;

    private final Session session;
    private final int animator;
    private final EngineProbe engine;
    private final FrameScheduler scheduler;
    private final Map<Object, Entry> running = new LinkedHashMap<>();
    private final Origin scratch = new Origin();
    private final Map<Playhead, List<String>> scrubSites = new WeakHashMap<>();

    /** That of the drag which has just been let go, for the release that is about to start. */
    private @Nullable List<String> releaseSite;

    private long frame;
    private long time = -1;

    AnimationProbe(Session session, int animator, EngineProbe engine, FrameScheduler scheduler) {
        this.session = session;
        this.animator = animator;
        this.engine = engine;
        this.scheduler = scheduler;
    }

    /** A virtual clock runs several frames at one time while a script settles, and those count as one. */
    void nextFrame(long nanos) {
        frame += nanos == time ? 0 : 1;
        time = nanos;
    }

    /** A run or a ticker has started; now, or else before the recording did, so that the stack says nothing of it. */
    void started(Object animation, boolean now) {
        Watched watched = running.containsKey(animation) ? null : watch(animation);
        if (watched == null) {
            return;
        }
        Throwable early = null;
        if (animation instanceof Run run) {
            early = run.trajectory().site() != null ? run.trajectory().site() : run.site();
        }
        List<String> at = early != null ? Sites.users(early.getStackTrace()) : now ? Sites.here() : List.of();
        start(animation, watched, at);
        if (animation instanceof Run run && run.target() instanceof Playhead timeline) {
            startTracks(timeline, run, at);
        }
    }

    void started(ScriptAnimation animation, Map<?, ?> config, List<String> at) {
        end(animation, EndReason.INTERRUPTED, Map.of());
        start(animation, new WatchedScript(animation, config, scratch), at);
    }

    /** A scrub takes its properties back in the middle of a frame, so it keeps the site that it first had. */
    void scrubbing(Playhead timeline) {
        startTracks(timeline, null, scrubSites.computeIfAbsent(timeline, unused -> Sites.here()));
    }

    void ended(Object animation) {
        Entry entry = running.get(animation);
        if (entry == null) {
            return;
        }
        ended(animation, entry.watched.endReason());
        if (animation instanceof Run run && run.endReason().isEmpty() && run.target() instanceof Playhead timeline) {
            // It has left the window with its views, and its tracks will hear of no end.
            timeline.owners().forEach(track -> engine.trackEnded(track, EndReason.DISPOSED));
        }
    }

    void ended(Object animation, EndReason reason) {
        Entry entry = running.get(animation);
        if (entry == null) {
            return;
        }
        Map<String, Object> cause = Json.object("at", reason == EndReason.FINISHED ? null : Sites.here());
        if (reason == EndReason.INTERRUPTED) {
            // A value that no owner takes has been set.
            cause.putAll(Json.object("by", entry.watched.yieldsToWrites() ? "write" : null));
            cause.putAll(engine.successor());
        }
        if (entry.dragged && "release".equals(cause.get("by"))) {
            releaseSite = entry.at;
        }
        end(animation, reason, cause);
    }

    /** Writes an {@code end} line, with any fields that say what caused it. */
    void end(Object animation, EndReason reason, Map<String, Object> cause) {
        Entry entry = running.remove(animation);
        if (entry != null) {
            Map<String, Object> line = Json.object("type", "end", "id", entry.id, "wall", session.wall());
            line.put("reason", reason.name().toLowerCase(Locale.ROOT));
            line.putAll(Json.object("value", reason == EndReason.FINISHED ? entry.watched.restingValue() : null));
            line.putAll(cause);
            session.write(line);
        }
    }

    /** Lists the values and velocities that have changed. */
    void sample(List<Object> samples) {
        for (Entry entry : running.values()) {
            Watched.Sample sample = entry.watched.sample();
            if (sample != null && !isSame(sample, entry.sample)) {
                entry.sample = sample;
                entry.moved = true;
                samples.add(List.of(entry.id, sample.value(), sample.velocity()));
            }
            // One that seems out of sight is looked at in every frame, or a blink could keep step with the looks.
            boolean suspect = entry.moved && (entry.why != null || entry.viewHidden);
            if (entry.frames++ % FRAMES_BETWEEN_LOOKS == 0 || suspect) {
                look(entry, entry.moved || sample == null);
            }
            review(entry);
            keepFramesComing(entry);
        }
    }

    /** A hidden window may get no more frames, so this cannot wait for one. */
    void review() {
        running.values().forEach(this::review);
    }

    /** One that only waits, as for its delay or for its view to be shown, may well be out of sight. */
    private void look(Entry entry, boolean working) {
        Object target = entry.watched.target();
        entry.moved = false;
        entry.viewHidden = working && Views.isHidden(target);
        if (!working) {
            entry.why = null;
        } else if (entry.watched.isOnHiddenView()) {
            entry.why = "hidden";
        } else {
            entry.why = target instanceof Vertex value ? engine.graph.whyUnseen(value) : Views.whyUnseen(target);
        }
    }

    private void review(Entry entry) {
        String idle = entry.watched.idleness();
        boolean playing = idle == null && !entry.watched.isPassive();
        boolean endless = entry.watched.isEndless();
        // An endless one takes no frames while its view is hidden, and this frame may be its window's last.
        boolean hidden =
                playing && (entry.viewHidden || !scheduler.isVisible() || (endless && entry.watched.isOnHiddenView()));
        State state = new State(hidden, endless, playing && !hidden ? entry.why : null, idle);
        if (!state.equals(entry.state)) {
            entry.state = state;
            Map<String, Object> line = Json.object("type", "state", "id", entry.id, "wall", session.wall());
            line.putAll(Json.object("hidden", hidden, "endless", endless, "unseen", state.unseen, "idle", idle));
            session.write(line);
        }
    }

    /** A drag writes between frames and needs none, but only a frame can record where it is. */
    private void keepFramesComing(Entry entry) {
        if (entry.dragged) {
            scheduler.requestFrame();
        }
    }

    private @Nullable Watched watch(Object animation) {
        if (animation instanceof Follower follower) {
            return new WatchedOwner(follower, scratch);
        }
        if (!(animation instanceof Run run)) {
            return animation instanceof Ticker ticker ? new WatchedTicker(ticker) : null;
        }
        // The runs that carry a script's animation come and go; its driver tells of the animation itself.
        Object moved = run.target() instanceof ScriptAnimation script ? script.value() : run.target();
        return moved instanceof Vertex vertex && engine.graph.nodeOf(vertex).tag != null
                ? null
                : new WatchedOwner(run, scratch);
    }

    private void startTracks(Playhead timeline, @Nullable Run run, List<String> at) {
        for (Owner track : timeline.owners()) {
            if (!running.containsKey(track)
                    && engine.engine.owners().writerOf(track.target(), track.property()) == track) {
                engine.tracks.put(track, new WeakReference<>(this));
                start(track, new WatchedTrack(track, timeline, run, scratch), at);
            }
        }
    }

    private void start(Object animation, Watched watched, List<String> site) {
        Map<String, Object> described = watched.describe();
        List<String> at = releaseSite != null ? releaseSite : site;
        releaseSite = null;
        Entry entry = new Entry(engine.idFor(animation), watched, "drag".equals(described.get("kind")), at);
        running.put(animation, entry);
        Map<String, Object> line = Json.object("type", "start", "id", entry.id, "animator", animator, "frame", frame);
        line.putAll(described);
        if (watched.target() instanceof Vertex value) {
            GraphProbe.Seen node = engine.graph.animated(value);
            line.putAll(Json.object("name", node.name(), "node", node.id()));
        } else if (watched.target() instanceof Playhead timeline) {
            line.put("name", nameOf(timeline));
        }
        line.put("at", at);
        session.write(line);
        review(entry);
        keepFramesComing(entry);
    }

    private String nameOf(Playhead timeline) {
        if (timeline.owners().isEmpty()) {
            return "timeline";
        }
        Owner first = timeline.owners().get(0);
        int more = timeline.owners().size() - 1;
        String name = first.target() instanceof Vertex value
                ? engine.graph.nodeOf(value).name()
                : Views.nameOf(first);
        return "timeline of " + name + (more > 0 ? " and " + more + " more" : "");
    }

    private static boolean isSame(Watched.Sample sample, Watched.@Nullable Sample last) {
        return last != null
                && Arrays.equals(sample.value(), last.value())
                && Arrays.equals(sample.velocity(), last.velocity());
    }

    private static final class Entry {
        final int id;
        final Watched watched;
        final boolean dragged;
        final List<String> at;
        long frames;
        Watched.@Nullable Sample sample;

        /** Whether it has changed since the last look at its view, and what that look found. */
        boolean moved;

        boolean viewHidden;

        @Nullable
        String why;

        /** What the file says of it so far. */
        State state = new State(false, false, null, null);

        Entry(int id, Watched watched, boolean dragged, List<String> at) {
            this.id = id;
            this.watched = watched;
            this.dragged = dragged;
            this.at = at;
        }
    }

    /** The fields of a {@code state} line. */
    private record State(
            boolean hidden,
            boolean endless,
            @Nullable String unseen,
            @Nullable String idle) {}
}
