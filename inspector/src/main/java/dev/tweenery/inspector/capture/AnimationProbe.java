package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Run;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.Ticker;
import dev.tweenery.graph.node.Follower;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.nativedriver.recording.ScriptAnimation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Records the runs, tickers and script animations of one animator, from start to end. */
final class AnimationProbe {
    private static final int FRAMES_BETWEEN_LOOKS = 16;

    private final Session session;
    private final int animator;
    private final GraphProbe graph;
    private final BooleanSupplier windowHidden;
    private final Map<Object, Entry> running = new LinkedHashMap<>();
    private final Origin scratch = new Origin();
    private long frame;
    private long time = -1;

    AnimationProbe(Session session, int animator, GraphProbe graph, BooleanSupplier windowHidden) {
        this.session = session;
        this.animator = animator;
        this.graph = graph;
        this.windowHidden = windowHidden;
    }

    /** A virtual clock runs several frames at one time while a script settles, and those count as one. */
    void nextFrame(long nanos) {
        frame += nanos == time ? 0 : 1;
        time = nanos;
    }

    /** A run or a ticker has started; now, or else before the recording did, so that the stack says nothing of it. */
    void started(Object animation, boolean now) {
        Watched watched = running.containsKey(animation) ? null : watch(animation);
        if (watched != null) {
            Throwable early = animation instanceof Run run ? run.site() : null;
            Throwable site = early == null && now ? new Throwable() : early;
            start(
                    animation,
                    watched,
                    site == null ? List.of() : Sites.users(site.getStackTrace()),
                    animation instanceof Follower);
        }
    }

    void started(ScriptAnimation animation, List<String> at) {
        end(animation, EndReason.INTERRUPTED);
        start(animation, new Watched.OfScript(animation, scratch), at, false);
    }

    void ended(Object animation) {
        Entry entry = running.get(animation);
        if (entry != null) {
            end(animation, entry.watched.endReason());
        }
    }

    void end(Object animation, EndReason reason) {
        Entry entry = running.remove(animation);
        if (entry != null) {
            String how = reason.name().toLowerCase(Locale.ROOT);
            double[] value = reason == EndReason.FINISHED ? entry.watched.restingValue() : null;
            session.write("end", "id", entry.id, "wall", session.wall(), "reason", how, "value", value);
        }
    }

    List<Object> sample() {
        List<Object> samples = new ArrayList<>(running.size());
        for (Entry entry : running.values()) {
            if (entry.samples++ % FRAMES_BETWEEN_LOOKS == 0) {
                entry.viewHidden = entry.watched.isViewHidden();
            }
            review(entry);
            Watched.Sample sample = entry.watched.sample();
            if (sample != null) {
                samples.add(List.of(entry.id, sample.value(), sample.velocity()));
            }
        }
        return samples;
    }

    /** A hidden window may get no more frames, so this cannot wait for one. */
    void review() {
        running.values().forEach(this::review);
    }

    private void review(Entry entry) {
        boolean hidden = (entry.viewHidden || windowHidden.getAsBoolean()) && !entry.watched.isPaused();
        boolean endless = entry.watched.isEndless();
        if (hidden != entry.hidden || endless != entry.endless) {
            entry.hidden = hidden;
            entry.endless = endless;
            session.write("state", "id", entry.id, "wall", session.wall(), "hidden", hidden, "endless", endless);
        }
    }

    private @Nullable Watched watch(Object animation) {
        if (animation instanceof Follower follower) {
            return new Watched.OfOwner(follower, scratch);
        }
        if (!(animation instanceof Run run)) {
            return animation instanceof Ticker ticker ? new Watched.OfTicker(ticker) : null;
        }
        // The runs that carry a script's animation come and go; its driver tells of the animation itself.
        Object moved = run.target() instanceof ScriptAnimation script ? script.value() : run.target();
        return moved instanceof Vertex vertex && graph.nodeOf(vertex).tag != null
                ? null
                : new Watched.OfOwner(run, scratch);
    }

    private void start(Object animation, Watched watched, List<String> at, boolean follows) {
        Entry entry = new Entry(session.animations.incrementAndGet(), watched);
        running.put(animation, entry);
        GraphProbe.Seen node = watched.target() instanceof Vertex vertex ? graph.nodeOf(vertex) : null;
        Map<String, Object> line = Json.object("type", "start", "id", entry.id, "animator", animator, "frame", frame);
        line.putAll(
                node == null ? Json.object("name", watched.name()) : Json.object("name", node.name, "node", node.id));
        line.putAll(Json.object("at", at, "follows", follows ? true : null));
        session.write(line);
        review(entry);
    }

    private static final class Entry {
        final int id;
        final Watched watched;
        long samples;
        boolean viewHidden;
        boolean hidden;
        boolean endless;

        Entry(int id, Watched watched) {
            this.id = id;
            this.watched = watched;
        }
    }
}
