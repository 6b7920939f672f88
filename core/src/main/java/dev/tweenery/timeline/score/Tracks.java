package dev.tweenery.timeline.score;

import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.batch.Lanes;
import dev.tweenery.motion.run.Claims;
import dev.tweenery.motion.run.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Shows a score at any time. Each track has a window of time in which it needs no attention, either because it rests or
 * because a lane computes it, so moving the playhead scans two arrays and visits only the tracks that it has left.
 */
final class Tracks {
    private final Engine engine;
    private final Claims claims;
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

    Tracks(Engine engine, Player player, Score score) {
        this.engine = engine;
        this.player = player;
        claims = engine.claims();
        List<Part> parts = new ArrayList<>(Part.of(score, engine));
        tracks = new Track[parts.size()];
        Arrays.setAll(tracks, i -> new Track(this, i, parts.get(i)));
        windowStarts = new long[tracks.length];
        windowEnds = new long[tracks.length];
    }

    /** Takes every property from whatever holds it. */
    void claim() {
        for (Track track : tracks) {
            claims.take(track);
        }
        lost.clear();
        lostCount = 0;
        Arrays.fill(windowStarts, 0);
        Arrays.fill(windowEnds, 0);
        quietUntil = Long.MIN_VALUE;
    }

    void release() {
        for (Track track : tracks) {
            claims.release(track);
        }
    }

    /** Ends other runs on the properties, without holding them, and has them all written afresh. */
    void clearTheWay() {
        claim();
        release();
        claimsSeen = claims.takeCount();
        changesSeen = claims.changeCount();
    }

    /** Whether any run has started since the way was cleared. */
    boolean mayBeContested() {
        return claimsSeen != claims.takeCount();
    }

    /** Whether any run has started, or any value been set, since the way was cleared. */
    boolean mayBeOverwritten() {
        return changesSeen != claims.changeCount();
    }

    /** Whether some property is moving, so that playing takes over from the last frame. */
    boolean wouldContinue() {
        return Arrays.stream(tracks).anyMatch(claims::wouldContinue);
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
        claims.release(track);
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

    boolean isEndless() {
        return player.isEndless();
    }

    double rate() {
        return player.rate();
    }

    void report(Throwable error) {
        engine.scheduler().report(error);
    }
}
