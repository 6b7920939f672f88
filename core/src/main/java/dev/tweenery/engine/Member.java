package dev.tweenery.engine;

import dev.tweenery.motion.batch.BatchEntry;
import org.jspecify.annotations.Nullable;

/** Something that belongs to a {@link Scope}, and so sleeps, wakes and ends with a view. */
public abstract class Member extends BatchEntry {
    static final int NOT_HELD = -1;

    Scope scope;

    /** Its place among those that its scope holds. */
    int index = NOT_HELD;

    /** Creates a member that its scope does not know of yet. */
    protected Member(Scope scope) {
        this.scope = scope;
    }

    /** The scope that it belongs to. */
    public final Scope scope() {
        return scope;
    }

    /** Has its scope hold it, and tell it of every change. */
    protected final void join() {
        if (index == NOT_HELD) {
            scope.hold(this);
        }
    }

    /** Has its scope let go of it. */
    protected final void leave() {
        if (index != NOT_HELD) {
            scope.release(this);
        }
    }

    /** Its scope has gained or lost a clock, or has been shown or hidden, or a setting has changed. */
    protected void refresh() {}

    /** Its scope is about to lose the clock that it has. */
    protected void leaveClock(Clock clock) {}

    /** Its scope has closed. */
    protected void dispose() {}

    /** Whether it plays on to its end when its view is removed, rather than sleep. */
    protected boolean playsOut() {
        return false;
    }

    /** What observers know it as, if it is an animation. */
    protected @Nullable Object animation() {
        return null;
    }

    @Override
    protected void due(long now) {}

    @Override
    protected void fail(Throwable error) {
        scope.report(error);
    }
}
