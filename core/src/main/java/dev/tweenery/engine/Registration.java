package dev.tweenery.engine;

import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;

/** A frame callback, which is in its clock's list whenever its scope has a clock. */
final class Registration extends CallbackList.Entry implements Subscription {
    /** Callbacks keep their order when their view moves to another clock. */
    final long serial;

    private final FramePhase phase;
    private final boolean once;
    private final FrameCallback callback;

    Registration(Scope scope, FramePhase phase, boolean once, FrameCallback callback) {
        super(scope);
        serial = scope.registrations++;
        this.phase = phase;
        this.once = once;
        this.callback = callback;
    }

    void begin() {
        if (!scope.isClosed()) {
            if (isOneShot()) {
                scope.schedule(callback, this);
            }
            join();
            refresh();
        }
    }

    private boolean isOneShot() {
        return once && phase == FramePhase.ADVANCE;
    }

    @Override
    public void close() {
        if (isOneShot()) {
            scope.unschedule(callback, this);
        }
        unlist();
        leave();
    }

    @Override
    void call(long now) {
        if (once) {
            close();
        }
        callback.onFrame(now);
    }

    @Override
    protected void refresh() {
        Clock clock = scope.clock();
        if (clock != null && index != NOT_HELD) {
            list(clock.phases.listFor(phase, once));
            if (isOneShot()) {
                clock.requestFrameAfter(0);
            }
        }
    }

    @Override
    protected void leaveClock(Clock clock) {
        unlist();
    }

    @Override
    protected void dispose() {
        close();
    }
}
