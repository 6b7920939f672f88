package dev.tweenery.react;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Member;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.Subscription;

/** Tells a root when its view leaves a window or a stage, comes to one, or is hidden or shown. */
final class PlacementListener extends Member implements Subscription {
    private final Runnable onLeave;
    private final Runnable onPlace;

    /**
     * Begins to listen.
     *
     * @param onLeave runs while the scope still has the clock that it is losing
     * @param onPlace runs after any change that leaves it with a clock
     */
    PlacementListener(Scope scope, Runnable onLeave, Runnable onPlace) {
        super(scope);
        this.onLeave = onLeave;
        this.onPlace = onPlace;
        join();
    }

    @Override
    public void close() {
        leave();
    }

    @Override
    protected void refresh() {
        if (scope().clock() != null) {
            onPlace.run();
        }
    }

    @Override
    protected void leaveClock(Clock clock) {
        onLeave.run();
    }

    @Override
    protected void dispose() {
        close();
        onLeave.run();
    }
}
