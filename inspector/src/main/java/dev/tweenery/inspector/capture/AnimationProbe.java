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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Records the runs, tracks, tickers and script animations of one clock, from start to end. */
final class AnimationProbe {
    private final Session session;
    private final int animator;
    private final EngineProbe engine;
    private final FrameScheduler scheduler;
    private final Map<Object, Sampler> running = new LinkedHashMap<>();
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
        Sampler sampler = running.get(animation);
        if (sampler == null) {
            return;
        }
        ended(animation, sampler.watched.endReason());
        if (animation instanceof Run run && run.endReason().isEmpty() && run.target() instanceof Playhead timeline) {
            // It has left the window with its views, and its tracks will hear of no end.
            timeline.owners().forEach(track -> engine.trackEnded(track, EndReason.DISPOSED));
        }
    }

    void ended(Object animation, EndReason reason) {
        Sampler sampler = running.get(animation);
        if (sampler == null) {
            return;
        }
        Map<String, Object> cause = Json.object("at", reason == EndReason.FINISHED ? null : Sites.here());
        if (reason == EndReason.INTERRUPTED) {
            // A value that no owner takes has been set.
            cause.putAll(Json.object("by", sampler.watched.yieldsToWrites() ? "write" : null));
            cause.putAll(engine.successor());
        }
        if (sampler.dragged && "release".equals(cause.get("by"))) {
            releaseSite = sampler.at;
        }
        end(animation, reason, cause);
    }

    /** Writes an {@code end} line, with any fields that say what caused it. */
    void end(Object animation, EndReason reason, Map<String, Object> cause) {
        Sampler sampler = running.remove(animation);
        if (sampler != null) {
            Map<String, Object> line = Json.object("type", "end", "id", sampler.id, "wall", session.wall());
            line.put("reason", reason.name().toLowerCase(Locale.ROOT));
            line.putAll(Json.object("value", reason == EndReason.FINISHED ? sampler.watched.restingValue() : null));
            line.putAll(cause);
            session.write(line);
        }
    }

    /** Lists the values and velocities that have changed. */
    void sample(List<Object> samples) {
        running.values().forEach(sampler -> sampler.sample(samples));
    }

    /** A hidden window may get no more frames, so this cannot wait for one. */
    void review() {
        running.values().forEach(Sampler::review);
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
        Sampler sampler = new Sampler(
                engine, scheduler, engine.idFor(animation), watched, "drag".equals(described.get("kind")), at);
        running.put(animation, sampler);
        Map<String, Object> line = Json.object("type", "start", "id", sampler.id, "animator", animator, "frame", frame);
        line.putAll(described);
        if (watched.target() instanceof Vertex value) {
            GraphProbe.Seen node = engine.graph.animated(value);
            line.putAll(Json.object("name", node.name(), "node", node.id()));
        } else if (watched.target() instanceof Playhead timeline) {
            line.put("name", nameOf(timeline));
        }
        line.put("at", at);
        session.write(line);
        sampler.begin();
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
}
