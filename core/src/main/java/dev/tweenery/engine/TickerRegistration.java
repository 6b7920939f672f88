package dev.tweenery.engine;

import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerCallback;
import org.jspecify.annotations.Nullable;

/** A ticker's place in its clock's frames, and its time, which stands still while there is no clock. */
final class TickerRegistration extends CallbackList.Entry implements FrameScheduler.Ticks {
    private final Ticker ticker;
    private final TickerCallback onTick;

    /** The frame time at which {@link #base} had elapsed. */
    private long anchor = Run.NEXT_FRAME;

    private long base;

    TickerRegistration(Scope scope, Ticker ticker, TickerCallback onTick) {
        super(scope);
        this.ticker = ticker;
        this.onTick = onTick;
    }

    @Override
    public void start(FrameScheduler.@Nullable Ticks predecessor) {
        scope.locate();
        base = predecessor == null ? 0 : predecessor.elapsedNanos();
        Clock clock = scope.clock();
        FramePhase phase = scope.phase();
        boolean counts = predecessor != null
                ? clock != null && predecessor.countsOn() == clock
                : phase != FramePhase.IDLE && phase != FramePhase.POST_FRAME && scope.hasBeenShown();
        anchor = counts ? scope.frameNanos() : Run.NEXT_FRAME;
        join();
        refresh();
        if (clock != null) {
            clock.announce(this);
        }
    }

    @Override
    public void stop() {
        unlist();
        leave();
        Clock clock = scope.clock();
        if (clock != null) {
            clock.tellEnded(ticker);
        }
    }

    @Override
    public long elapsedNanos() {
        return anchor == Run.NEXT_FRAME ? base : base + scope.frameNanos() - anchor;
    }

    @Override
    public @Nullable Object countsOn() {
        return anchor == Run.NEXT_FRAME ? null : scope.clock();
    }

    @Override
    public void refresh() {
        Clock clock = scope.clock();
        if (clock == null || !ticker.isTicking() || (anchor == Run.NEXT_FRAME && !scope.hasBeenShown())) {
            unlist();
            return;
        }
        list(clock.phases.oneShots());
        // An endless animation that nobody can see takes whichever frames come, and asks for none.
        if (scope.isSeen() || !ticker.isEndless()) {
            clock.requestFrameAfter(0);
        }
    }

    @Override
    void call(long now) {
        if (anchor == Run.NEXT_FRAME) {
            anchor = now;
        }
        try {
            onTick.onTick(base + now - anchor);
        } finally {
            // Whatever stops or mutes it takes it off the list, so one that is still there needs only its next frame.
            Clock clock = scope.clock();
            if (keepPlace() && clock != null && scope.isSeen()) {
                clock.requestFrameAfter(0);
            } else {
                refresh();
            }
        }
    }

    @Override
    protected void leaveClock(Clock clock) {
        unlist();
        base = elapsedNanos();
        anchor = Run.NEXT_FRAME;
    }

    @Override
    protected void dispose() {
        ticker.dispose();
    }

    @Override
    protected Object animation() {
        return ticker;
    }
}
