package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.engine.Run;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timing;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One property of a timeline, for as long as that has it. */
final class WatchedTrack extends WatchedOwner {
    private final Playhead timeline;

    /** The run of its playhead, or null if a node scrubs that. */
    private final @Nullable Run run;

    private @Nullable Sample last;
    private long lastTime;

    WatchedTrack(Owner track, Playhead timeline, @Nullable Run run, Origin scratch) {
        super(track, scratch);
        this.timeline = timeline;
        this.run = run;
    }

    @Override
    public Map<String, Object> describe() {
        Map<String, Object> fields = super.describe();
        fields.putAll(Json.object("kind", run == null ? "scrub" : "track"));
        fields.putAll(
                Json.object("to", run == null || run.isEndless() || !run.goesForwards() ? null : super.restingValue()));
        // The timeline has yet to write its start, so the first frame will tell better.
        fields.remove("from");
        last = null;
        return fields;
    }

    @Override
    public Sample sample() {
        boolean stands = run == null && timeline.nanos() == lastTime;
        if (last == null || !stands || Arrays.stream(last.velocity()).anyMatch(velocity -> velocity != 0)) {
            last = super.sample();
            lastTime = timeline.nanos();
        }
        return last;
    }

    @Override
    public double @Nullable [] restingValue() {
        // The timeline has just shown its end, unless it has none.
        Sample shown = super.sample();
        return timeline.length() == Timing.FOREVER ? super.restingValue() : shown.value();
    }

    @Override
    public @Nullable String idleness() {
        return run == null ? null : idlenessOf(run);
    }

    @Override
    public boolean isPassive() {
        return run == null;
    }

    @Override
    public boolean yieldsToWrites() {
        return super.yieldsToWrites() && (run == null || run.endReason().isEmpty());
    }
}
