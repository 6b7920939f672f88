package dev.tweenery.engine;

import dev.tweenery.frame.Subscription;

/**
 * Puts something that listens, such as a binding, to sleep while its view is in no open window.
 *
 * <p>Awake, it is held by what it listens to, and is collected with that. Asleep, it is held only by the view.
 */
public final class Lifetime extends Member implements Subscription {
    /** What sleeps and wakes. It must keep its lifetime. */
    public interface Listener {
        /** Starts to listen, and catches up. */
        void wake();

        /** Stops listening. */
        void sleep();

        /** Ends for good. It is asleep by then. */
        default void end() {}
    }

    private final Listener listener;
    private final boolean needsClock;
    private boolean awake;
    private boolean over;

    /**
     * Creates a lifetime that has not {@linkplain #begin begun}.
     *
     * @param needsClock false if it can work for a view that has never had a window, which may be drawn by hand
     */
    public Lifetime(Scope scope, boolean needsClock, Listener listener) {
        super(scope);
        this.needsClock = needsClock;
        this.listener = listener;
    }

    /** Wakes the listener, or has it wait for its view. */
    public void begin() {
        scope.locate();
        if (scope.isClosed()) {
            close();
        } else {
            scope.know(this);
            refresh();
        }
    }

    @Override
    public void close() {
        scope.checkThread();
        if (!over) {
            over = true;
            leave();
            scope.forget();
            sleep();
            listener.end();
        }
    }

    /** Whether it has been closed. */
    public boolean isOver() {
        return over;
    }

    @Override
    protected void refresh() {
        if (over) {
            return;
        }
        if (!scope.isOpen() && (needsClock || scope.hasBeenPlaced())) {
            join();
            sleep();
        } else if (!awake) {
            awake = true;
            leave();
            listener.wake();
        }
    }

    @Override
    protected void leaveClock(Clock clock) {
        sleep();
    }

    @Override
    protected void dispose() {
        close();
    }

    private void sleep() {
        if (awake) {
            awake = false;
            listener.sleep();
        }
    }
}
