package dev.tweenery.timeline.schedule;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.EngineObserver;
import dev.tweenery.engine.Lifetime;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.SharedScope;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.EndReason;
import java.util.ArrayList;
import java.util.List;

/** Ties a player's playhead to a node. It owns the properties while it is awake, and sleeps with their views. */
final class Scrub implements Subscription, Lifetime.Listener {
    private final Player player;
    private final Tracks tracks;
    private final NumberNode progress;
    private final SharedScope homes;
    private final Scope scope;
    private final Lifetime lifetime;
    private final List<Subscription> listening = new ArrayList<>(2);
    private long movedAt = Long.MIN_VALUE;
    private double rate;

    Scrub(Scope starter, Player player, Tracks tracks, NumberNode progress) {
        this.player = player;
        this.tracks = tracks;
        this.progress = progress;
        homes = tracks.homes(starter);
        scope = homes.open();
        lifetime = new Lifetime(scope, true, this);
    }

    void begin() {
        lifetime.begin();
    }

    /** How fast the playhead moved in the last frame, if that was one of a series. */
    double rate() {
        Clock clock = scope.clock();
        return clock != null && clock.frameNanos() == movedAt && clock.isContinuous() ? rate : 0;
    }

    boolean isLiveOn(Clock clock) {
        return scope.clock() == clock && rate() != 0;
    }

    /** Whether it holds the properties. */
    boolean isAwake() {
        return !listening.isEmpty();
    }

    @Override
    public void wake() {
        // Being observed makes the node's changes ask for frames. It is read before the graph propagates, so that
        // values which the timeline moves are not a frame behind; a change that comes later needs one more frame.
        listening.add(progress.onChange(() -> {
            if (player.timeAt(progress) != player.nanos()) {
                scope.requestFrame();
            }
        }));
        listening.add(scope.addPersistentFrameCallback(FramePhase.ADVANCE, this::follow));
        take();
        player.jumpTo(player.timeAt(progress));
    }

    @Override
    public void sleep() {
        listening.forEach(Subscription::close);
        listening.clear();
        tracks.release(lifetime.isOver() ? EndReason.CANCELLED : EndReason.DISPOSED);
    }

    @Override
    public void end() {
        homes.close();
    }

    @Override
    public void close() {
        lifetime.close();
    }

    /** Takes every property from whatever owns it. */
    void take() {
        tracks.take();
        EngineObserver observer = scope.engine().observer();
        if (observer != null) {
            observer.scrubbing(scope, player);
        }
    }

    private void follow(long now) {
        long wanted = player.timeAt(progress);
        Clock clock = scope.clock();
        if (wanted != player.nanos() && clock != null) {
            boolean steady = movedAt == clock.previousFrameNanos() && now > movedAt;
            rate = steady ? (double) (wanted - player.nanos()) / (double) (now - movedAt) : 0;
            movedAt = now;
            if (tracks.hasLostAny()) {
                take();
            }
            player.jumpTo(wanted);
        }
    }
}
