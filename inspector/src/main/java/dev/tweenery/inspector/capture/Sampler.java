package dev.tweenery.inspector.capture;

import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.FrameScheduler;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records one animation between its start and its end: its values, and whether it moves and can be seen. */
final class Sampler {
    private static final int FRAMES_BETWEEN_LOOKS = 16;

    final int id;
    final Watched watched;
    final boolean dragged;
    final List<String> at;

    private final EngineProbe engine;
    private final FrameScheduler scheduler;
    private long frames;

    /** Whether it has changed since the last look at its view, and what that look found. */
    private boolean moved;

    private boolean viewHidden;
    private @Nullable String whyUnseen;

    /** What the file says of it so far. */
    private Watched.@Nullable Sample last;

    private State state = new State(false, false, null, null);

    Sampler(EngineProbe engine, FrameScheduler scheduler, int id, Watched watched, boolean dragged, List<String> at) {
        this.engine = engine;
        this.scheduler = scheduler;
        this.id = id;
        this.watched = watched;
        this.dragged = dragged;
        this.at = at;
    }

    /** Its {@code start} line has been written. */
    void begin() {
        review();
        keepFramesComing();
    }

    /** Lists its value and velocity, if they have changed. */
    void sample(List<Object> samples) {
        Watched.Sample sample = watched.sample();
        if (sample != null && !isLast(sample)) {
            last = sample;
            moved = true;
            samples.add(List.of(id, sample.value(), sample.velocity()));
        }
        // One that seems out of sight is looked at in every frame, or a blink could keep step with the looks.
        boolean suspect = moved && (whyUnseen != null || viewHidden);
        if (frames++ % FRAMES_BETWEEN_LOOKS == 0 || suspect) {
            look(moved || sample == null);
        }
        review();
        keepFramesComing();
    }

    /** Writes a {@code state} line, if that has changed. */
    void review() {
        String idle = watched.idleness();
        boolean playing = idle == null && !watched.isPassive();
        boolean endless = watched.isEndless();
        // An endless one takes no frames while its view is hidden, and this frame may be its window's last.
        boolean hidden = playing && (viewHidden || !scheduler.isVisible() || (endless && watched.isOnHiddenView()));
        State present = new State(hidden, endless, playing && !hidden ? whyUnseen : null, idle);
        if (!present.equals(state)) {
            state = present;
            Map<String, Object> line = Json.object("type", "state", "id", id, "wall", engine.session.wall());
            line.putAll(Json.object("hidden", hidden, "endless", endless, "unseen", state.unseen, "idle", idle));
            engine.session.write(line);
        }
    }

    /** One that only waits, as for its delay or for its view to be shown, may well be out of sight. */
    private void look(boolean working) {
        Object target = watched.target();
        moved = false;
        viewHidden = working && Views.isHidden(target);
        if (!working) {
            whyUnseen = null;
        } else if (watched.isOnHiddenView()) {
            whyUnseen = "hidden";
        } else {
            whyUnseen = target instanceof Vertex value ? engine.graph.whyUnseen(value) : Views.whyUnseen(target);
        }
    }

    /** A drag writes between frames and needs none, but only a frame can record where it is. */
    private void keepFramesComing() {
        if (dragged) {
            scheduler.requestFrame();
        }
    }

    private boolean isLast(Watched.Sample sample) {
        return last != null
                && Arrays.equals(sample.value(), last.value())
                && Arrays.equals(sample.velocity(), last.velocity());
    }

    /** The fields of a {@code state} line. */
    private record State(
            boolean hidden,
            boolean endless,
            @Nullable String unseen,
            @Nullable String idle) {}
}
