package dev.tweenery.engine;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.Subscription;
import org.jspecify.annotations.Nullable;

/** Keeps an observer on whichever clock its scope has. */
final class Observation extends Member implements Subscription {
    private final AnimationObserver observer;
    private @Nullable Clock observed;

    Observation(Scope scope, AnimationObserver observer) {
        super(scope);
        this.observer = observer;
    }

    void begin() {
        join();
        refresh();
    }

    @Override
    public void close() {
        scope.checkThread();
        leave();
        if (observed != null) {
            leaveClock(observed);
        }
    }

    @Override
    protected void refresh() {
        Clock clock = scope.clock();
        if (clock != null && observed == null && index != NOT_HELD) {
            observed = clock;
            clock.addObserver(observer);
        }
    }

    @Override
    protected void leaveClock(Clock clock) {
        if (observed != null) {
            observed = null;
            clock.removeObserver(observer);
        }
    }

    /** After the others that end with the scope, so that it hears of them. */
    @Override
    protected void dispose() {
        scope.callLater(this::close);
    }
}
