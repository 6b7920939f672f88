package dev.tweenery.engine;

import dev.tweenery.frame.FrameScheduler;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What sleeps or ends with one view, and the view's way to the clock of its window. Each clock also has a scope of its
 * own, for what belongs to no view.
 *
 * <p>A view that leaves its window lends the runs that will end by themselves to the clock's scope, and takes them back
 * if it returns. Everything else sleeps from the next frame on, so that taking a view out and putting it straight back
 * disturbs nothing.
 */
public final class Scope extends ScopeScheduler {
    final Members members = new Members();

    private final Runs runs = new Runs(this);
    private final Function<Object, @Nullable Scope> views;
    private final @Nullable Runnable locate;
    private final boolean clocks;

    private boolean placed;
    private boolean showing;
    private boolean shown;

    /** The {@link Clock#showings} when it was last placed. */
    private int showingsBefore;

    private boolean leaving;
    private boolean busy;

    Scope(Engine engine, @Nullable Runnable locate) {
        super(engine);
        this.views = engine.views;
        this.locate = locate;
        this.clocks = false;
    }

    Scope(Clock clock, Function<Object, @Nullable Scope> views) {
        super(clock.engine);
        this.views = views;
        this.locate = null;
        this.clocks = true;
        this.clock = clock;
        postTo = clock;
        placed = true;
        showing = true;
        shown = true;
    }

    /**
     * For hosts: says where the view is.
     *
     * @param to the clock of its window, or null if it is in none
     * @param visible whether it and all around it are visible, leaving aside the window itself
     */
    public void place(@Nullable Clock to, boolean visible) {
        Clock from = clock;
        if (to == null) {
            if (from != null && !leaving) {
                startLeaving(from);
            }
        } else if (to != from || leaving || visible != showing) {
            boolean held = engine.callbacks.hold();
            try {
                arrive(to, visible);
            } finally {
                engine.callbacks.release(held);
            }
        }
    }

    /** Whether anything belongs to it, so that its host must keep track of the view. */
    public boolean isBusy() {
        members.prune();
        return !members.isEmpty();
    }

    /** Starts runs. */
    public Runs runs() {
        return runs;
    }

    /** The clock of its window, if it has one. */
    public @Nullable Clock clock() {
        return clock;
    }

    /** The scheduler for users: its window's, or while it has none a stand-in that goes where the view goes. */
    public FrameScheduler scheduler() {
        Clock present = clock;
        return present == null || isClocks() ? this : present.scope();
    }

    /** The scope that something which moves an object belongs to: the object's own, if it is a view that has a window or has had one. */
    public Scope homeOf(Object target) {
        return homeAmong(viewOf(target));
    }

    /** Whether the view can be seen. */
    public boolean isSeen() {
        return showing && isVisible();
    }

    /** Whether the view has been seen since it came to its window. Until then, what is started on it waits. */
    public boolean hasBeenShown() {
        Clock present = clock;
        return present != null && present.hasBeenVisible() && wasSeenOn(present);
    }

    /** For hosts: lets what waits for the view begin, although the view is hidden. */
    public void countAsShown() {
        if (!shown && clock != null && !leaving) {
            shown = true;
            engine.callbacks.after(this::refreshMembers);
        }
    }

    /** Ends all that belongs to it. Closing a clock's own scope ends the runs of the views on that clock too. */
    public void close() {
        checkThread();
        if (!closed) {
            closed = true;
            engine.callbacks.after(() -> {
                Clock present = clock;
                if (present != null && isClocks()) {
                    present.endRuns();
                }
                members.lent().forEach(Member::dispose);
                own().forEach(Member::dispose);
                if (present != null && isClocks()) {
                    present.scopeClosed();
                }
            });
        }
    }

    @Override
    public void locate() {
        checkThread();
        if (locate != null) {
            locate.run();
        }
    }

    @Override
    Scope self() {
        return this;
    }

    @Nullable
    Scope viewOf(Object target) {
        Scope view = views.apply(target);
        if (view != null && view != this) {
            view.locate();
        }
        return view;
    }

    /** Another scope, if it is that of a view. A game clock keeps what it starts, and so knows none but its own. */
    @Nullable
    Scope asView(Scope other) {
        if (other.isClocks() || other.closed || other.engine != engine || views != engine.views) {
            return null;
        }
        other.locate();
        return other;
    }

    Scope homeAmong(@Nullable Scope view) {
        return view != null && view.placed && !closed ? view : this;
    }

    boolean hasBeenPlaced() {
        return placed;
    }

    boolean isShowing() {
        return showing;
    }

    boolean isOpen() {
        Clock present = clock;
        return present != null && !present.isShut();
    }

    /** Whether there is a view that will show its properties again. A clock that is no window's has none. */
    boolean comesBack() {
        Clock present = clock;
        return present == null || present.isWindows();
    }

    /** Whether the table of owners holds its runs already, as it does for the one clock of a stand-alone engine. */
    boolean leavesRunsToOwners() {
        return isClocks() && engine.eventQueue == null;
    }

    /** A copy of its members, so that the caller may end them. */
    List<Member> own() {
        List<Member> own = members.own();
        if (leavesRunsToOwners()) {
            engine.owners().forEach(owner -> {
                if (owner instanceof Run && owner.scope == this && owner.index == Member.NOT_HELD) {
                    own.add(owner);
                }
            });
        }
        return own;
    }

    void hold(Member member) {
        members.hold(member);
        register();
    }

    void release(Member member) {
        members.release(member);
        register();
    }

    void know(Member member) {
        members.know(member);
        register();
    }

    void forget() {
        members.forget();
        register();
    }

    void refreshMembers() {
        for (Member member : own()) {
            try {
                member.refresh();
            } catch (Throwable error) {
                report(error);
            }
        }
    }

    /** The frame after the view has left is here. */
    void finishLeaving(Clock from) {
        if (leaving && clock == from) {
            leaving = false;
            moveTo(null);
            refreshMembers();
        }
    }

    private boolean wasSeenOn(Clock present) {
        return shown || (showing && present.showings() != showingsBefore);
    }

    private boolean isClocks() {
        return clocks;
    }

    private void startLeaving(Clock from) {
        for (Member member : own()) {
            if (member.playsOut()) {
                transfer(member, from.scope());
                members.know(member);
            }
        }
        leaving = true;
        showing = false;
        shown = false;
        if (own().isEmpty()) {
            finishLeaving(from);
        } else {
            from.finishLeavingSoon(this);
        }
    }

    private void arrive(Clock to, boolean visible) {
        shown = to == clock && wasSeenOn(to);
        showingsBefore = to.showings();
        if (to != clock) {
            moveTo(to);
        }
        placed = true;
        leaving = false;
        showing = visible;
        shown |= visible && to.isVisible();
        for (Member member : members.lent()) {
            transfer(member, this);
        }
        members.prune();
        register();
        adoptEarlySettings(to);
        refreshMembers();
    }

    private void moveTo(@Nullable Clock to) {
        Clock from = clock;
        if (from != null) {
            own().forEach(member -> depart(member, from));
            from.scopes.remove(this);
            busy = false;
        }
        clock = to;
        // With no toolkit there is only one clock, and no other way to the thread.
        postTo = to == null && engine.eventQueue == null ? from : to;
        if (to != null) {
            Map<Long, Registration> inOrder = new TreeMap<>();
            for (Member member : own()) {
                to.announce(member);
                if (member instanceof Registration callback) {
                    inOrder.put(callback.serial, callback);
                }
            }
            for (Registration callback : inOrder.values()) {
                callback.refresh();
            }
        }
    }

    private static void transfer(Member member, Scope to) {
        Clock from = member.scope.clock;
        Clock next = to.clock;
        if (from != null && from != next) {
            depart(member, from);
        }
        member.leave();
        member.scope = to;
        member.join();
        if (next != null && from != next) {
            next.announce(member);
        }
    }

    private static void depart(Member member, Clock from) {
        member.leaveClock(from);
        Object animation = member.animation();
        if (animation != null) {
            from.tellEnded(animation);
        }
    }

    /** A clock knows only the scopes that have members, so an idle view costs it nothing. */
    private void register() {
        Clock present = clock;
        if (!isClocks() && present != null && busy == members.isEmpty()) {
            busy = !busy;
            if (busy) {
                present.scopes.add(this);
            } else {
                present.scopes.remove(this);
                members.trim();
            }
        }
    }
}
