package dev.tweenery.timeline.schedule;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Owners;
import dev.tweenery.engine.Probes;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.SharedScope;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.node.ValueVertex;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.Batches;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a schedule at any time, and visits only the tracks that neither rest nor are computed by a batch. */
final class Tracks {
    private final Owners owners;
    private final Probes probes;
    private final Player player;
    private final Batches batches = Batches.forPlayhead();
    private final List<Track> tracks = new ArrayList<>();
    private final List<Vertex> values = new ArrayList<>();
    private final Map<String, Property<?, ?>> claims = new HashMap<>();
    private final Windows windows;

    /** A schedule that is one loop of like passes is played as its body, which keeps its moves in the batches. */
    private final Item.@Nullable Loop loop;

    private final long firstStart;
    private int lostCount;
    private long changesSeen = -1;
    private long time;
    private boolean back;
    private Moment moment = Moment.EXACT;
    private boolean reduced;
    private boolean showing;
    private boolean stale;

    Tracks(Scope scope, Player player, Schedule schedule) {
        this.player = player;
        owners = scope.engine().owners();
        probes = scope.engine().probes();
        List<TrackPlan> wholes = new ArrayList<>();
        List<TrackPlan> bodies = new ArrayList<>();
        long first = Timing.FOREVER;
        for (Moves moves : Moves.of(schedule)) {
            TrackPlan whole = new TrackPlan(moves, owners.originOf(moves.target, moves.property));
            TrackPlan.Passes passes = whole.last().passes();
            wholes.add(whole);
            if (moves.target instanceof ValueVertex value) {
                values.add(value);
            }
            if (passes != null && passes.opening() == passes.usual()) {
                bodies.add(passes.usual());
            }
            first = Math.min(first, whole.segment(0).start());
        }
        firstStart = first;
        loop = bodies.size() == wholes.size() ? schedule.asLoop() : null;
        for (int i = 0; i < wholes.size(); i++) {
            tracks.add(new Track(scope, this, i, wholes.get(i), (loop == null ? wholes : bodies).get(i)));
        }
        windows = new Windows(tracks.size(), this::visit);
    }

    List<Track> all() {
        return tracks;
    }

    /** When the first move starts. */
    long firstStart() {
        return firstStart;
    }

    /** Takes every property from whatever owns it, and has them all written afresh. */
    void take() {
        for (Track track : tracks) {
            lostCount -= track.lost ? 1 : 0;
            track.take(owners);
        }
        windows.clear();
    }

    void release(EndReason reason) {
        for (Track track : tracks) {
            track.release(owners, reason);
        }
    }

    /** Ends the other owners of the properties without holding them, if anything has started or been set meanwhile. */
    void clearTheWay() {
        if (changesSeen != owners.changeCount()) {
            take();
            release(EndReason.CANCELLED);
            changesSeen = owners.changeCount();
        }
    }

    boolean hasLostAny() {
        return lostCount > 0;
    }

    boolean hasLostAll() {
        return lostCount > 0 && lostCount == tracks.size();
    }

    /** Whether some property is moving, so that playing takes over from the last frame. */
    boolean wouldContinue(@Nullable Clock clock) {
        return clock != null && tracks.stream().anyMatch(track -> owners.wouldContinue(track, clock));
    }

    /** A scope that follows the views among the targets. */
    SharedScope homes(Scope starter) {
        SharedScope homes = new SharedScope(starter);
        for (Track track : tracks) {
            Scope maker = track.target() instanceof ValueVertex value ? value.home() : null;
            homes.add(track.target(), maker, () -> dispose(track));
        }
        return homes;
    }

    private void dispose(Track track) {
        if (isPlaying()) {
            write(track, () -> track.rest(new Origin()));
        }
        track.evict(EndReason.DISPOSED);
    }

    void writeBindings() {
        if (!values.isEmpty()) {
            values.get(0).plan().writeBelow(values, false);
        }
    }

    /** Writes every resting value. */
    void rest() {
        Origin origin = new Origin();
        tracks.forEach(track -> write(track, () -> track.rest(origin)));
        windows.clear();
    }

    /** Writes every target, even of an endless move. */
    void showTargets() {
        tracks.forEach(track -> write(track, track::showTarget));
        windows.clear();
    }

    private void write(Track track, Runnable writing) {
        try {
            if (!track.lost) {
                writing.run();
            }
        } catch (Throwable error) {
            track.fail(error);
        }
    }

    /** What it moves, as a phrase to follow "timeline". */
    String description() {
        String others = tracks.size() > 1 ? " and " + (tracks.size() - 1) + " more" : "";
        return tracks.isEmpty() ? "" : " of " + tracks.get(0) + others;
    }

    void setReduced(boolean nowReduced) {
        if (reduced != nowReduced) {
            reduced = nowReduced;
            windows.clear();
        }
    }

    void show(long newTime, Moment newMoment) {
        time = newTime;
        moment = newMoment == Moment.BEFORE_JUMPS && newTime == 0 ? Moment.EXACT : newMoment;
        if (loop != null) {
            long pass = loop.passAt(isBeforeJumps() ? newTime - 1 : newTime);
            back = loop.timing().goesBack(pass);
            time = loop.bodyTime(pass, newTime);
            if (skipsMoves() && loop.isFast()) {
                time = loop.timing().comesBack() ? -1 : loop.body().length();
            } else if (back && isBeforeJumps()) {
                moment = Moment.EXACT;
            }
        }
        // A setter may seek; the outer call then goes round again.
        stale = showing;
        if (!showing) {
            showing = true;
            try {
                showOnce();
                if (stale) {
                    windows.clear();
                    showOnce();
                }
            } finally {
                showing = false;
            }
            probes.written();
        }
    }

    /** How far the playhead can go from the time that was last shown before any track has something to write. */
    long stillFor(boolean forwards) {
        if (batches.isMoving() || !windows.contain(time)) {
            return 0;
        }
        long end = loop == null ? Timing.FOREVER : loop.body().length();
        return forwards != back ? Math.min(windows.end(), end) - time : time - Math.max(windows.start(), 0);
    }

    private void showOnce() {
        windows.visitThoseLeft(isBeforeJumps() ? time - 1 : time, time);
        batches.write(time);
    }

    private void visit(int index) {
        Track track = tracks.get(index);
        try {
            if (track.lost) {
                keep(index, Long.MIN_VALUE, Long.MAX_VALUE);
            } else {
                track.due(time);
            }
        } catch (Throwable error) {
            track.fail(error);
        }
    }

    void keep(int index, long from, long until) {
        windows.set(index, from, until);
    }

    void lose(int index, EndReason reason, boolean replaced) {
        keep(index, Long.MIN_VALUE, Long.MAX_VALUE);
        lostCount++;
        endIfAllLost(reason, replaced);
    }

    void endIfAllLost(EndReason reason, boolean replaced) {
        if (hasLostAll() && (replaced || reason != EndReason.INTERRUPTED || !hasCallsToMake())) {
            player.endRun(reason);
        }
    }

    /** The name under which timelines lay claim to a property that they have lost. It has no value. */
    Property<?, ?> claimOn(Property<?, ?> property) {
        return claims.computeIfAbsent(
                property.name(), name -> DoubleProperty.of("timeline of " + name, unused -> 0, (unused, x) -> {}));
    }

    Batches batches() {
        return batches;
    }

    /** The time in the tracks' own plans. */
    long time() {
        return time;
    }

    /** How fast that time was passing in the last frame. */
    double rate() {
        return back ? -player.rate() : player.rate();
    }

    boolean isReduced() {
        return reduced;
    }

    boolean skipsMoves() {
        return moment == Moment.WITHOUT_MOVES;
    }

    boolean isBeforeJumps() {
        return moment == Moment.BEFORE_JUMPS;
    }

    boolean isPlaying() {
        return player.isPlaying();
    }

    boolean goesForwards() {
        return player.goesForwards();
    }

    boolean hasCallsToMake() {
        return player.hasCallsToMake();
    }

    boolean isLiveOn(Clock clock) {
        return player.isLiveOn(clock);
    }

    void report(Throwable error) {
        player.report(error);
    }

    /** How a time is shown. */
    enum Moment {
        EXACT,
        /** As a call sees it: what starts at that very time is still to come. */
        BEFORE_JUMPS,
        /** As reduced motion shows it: what has started is over. */
        WITHOUT_MOVES
    }
}
