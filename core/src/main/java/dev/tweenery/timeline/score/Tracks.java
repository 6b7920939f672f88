package dev.tweenery.timeline.score;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Owners;
import dev.tweenery.engine.Scope;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.batch.Lanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Shows a score at any time. Each track has a window of time in which it needs no attention, either because it rests or
 * because a lane computes it, so moving the playhead scans two arrays and visits only the tracks that it has left.
 */
final class Tracks {
    private final Scope scope;
    private final Owners owners;
    private final Player player;
    private final Lanes lanes = Lanes.forPlayhead();
    private final Track[] tracks;
    private final long[] windowStarts;
    private final long[] windowEnds;
    private final BitSet lost = new BitSet();
    private int lostCount;

    // The times that are inside every window.
    private long quietFrom;
    private long quietUntil;
    private long claimsSeen = -1;
    private long changesSeen = -1;
    private long time;
    private boolean showing;

    Tracks(Scope scope, Player player, Score score) {
        this.scope = scope;
        this.player = player;
        owners = scope.engine().owners();
        List<Part> parts = new ArrayList<>(Part.of(score, scope));
        tracks = new Track[parts.size()];
        Arrays.setAll(tracks, i -> new Track(scope, this, i, parts.get(i)));
        windowStarts = new long[tracks.length];
        windowEnds = new long[tracks.length];
    }

    /** Takes every property from whatever holds it. */
    void claim() {
        for (Track track : tracks) {
            owners.take(track);
        }
        lost.clear();
        lostCount = 0;
        Arrays.fill(windowStarts, 0);
        Arrays.fill(windowEnds, 0);
        quietUntil = Long.MIN_VALUE;
    }

    void release() {
        for (Track track : tracks) {
            owners.release(track);
        }
    }

    /** Ends other runs on the properties, without holding them, and has them all written afresh. */
    void clearTheWay() {
        claim();
        release();
        claimsSeen = owners.takeCount();
        changesSeen = owners.changeCount();
    }

    /** Whether any run has started since the way was cleared. */
    boolean mayBeContested() {
        return claimsSeen != owners.takeCount();
    }

    /** Whether any run has started, or any value been set, since the way was cleared. */
    boolean mayBeOverwritten() {
        return changesSeen != owners.changeCount();
    }

    /** Whether some property is moving, so that playing takes over from the last frame. */
    boolean wouldContinue() {
        Clock clock = scope.clock();
        return clock != null && Arrays.stream(tracks).anyMatch(track -> owners.wouldContinue(track, clock));
    }

    /** What it moves, as a phrase to follow "timeline". */
    String description() {
        String others = tracks.length > 1 ? " and " + (tracks.length - 1) + " more" : "";
        return tracks.length == 0 ? "" : " of " + tracks[0] + others;
    }

    void show(long newTime) {
        time = newTime;
        // A setter may seek; the outer call then goes round again.
        if (showing) {
            return;
        }
        showing = true;
        try {
            showOnce(newTime);
            if (time != newTime) {
                showOnce(time);
            }
        } finally {
            showing = false;
        }
    }

    private void showOnce(long at) {
        if (at < quietFrom || at >= quietUntil) {
            visitThoseLeft(at);
        }
        lanes.write(at);
    }

    private void visitThoseLeft(long at) {
        quietFrom = Long.MIN_VALUE;
        quietUntil = Long.MAX_VALUE;
        for (int i = 0; i < tracks.length; i++) {
            if (at < windowStarts[i] || at >= windowEnds[i]) {
                try {
                    tracks[i].due(at);
                } catch (Throwable error) {
                    tracks[i].fail(error);
                }
            }
            quietFrom = Math.max(quietFrom, windowStarts[i]);
            quietUntil = Math.min(quietUntil, windowEnds[i]);
        }
    }

    void keep(int index, long from, long until) {
        windowStarts[index] = from;
        windowEnds[index] = until;
    }

    void lose(Track track, int index, EndReason reason) {
        owners.release(track);
        keep(index, Long.MIN_VALUE, Long.MAX_VALUE);
        if (!lost.get(index)) {
            lost.set(index);
            if (++lostCount == tracks.length) {
                player.end(reason);
            }
        }
    }

    Lanes lanes() {
        return lanes;
    }

    long time() {
        return time;
    }

    boolean isLive() {
        return player.isLive();
    }

    double rate() {
        return player.rate();
    }

    void report(Throwable error) {
        scope.report(error);
    }
}
