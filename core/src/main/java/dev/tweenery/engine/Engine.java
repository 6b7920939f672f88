package dev.tweenery.engine;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.frame.FrameSource;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What all the windows of one thread share: the owners of properties, the graph, the waiting end callbacks and the
 * application's settings. A toolkit's engine outlives its windows, so it holds no clock or view but weakly.
 */
public final class Engine {
    final Settings system = new Settings(null);
    final Settings application = new Settings(system);
    final Function<Object, @Nullable Scope> views;
    final @Nullable Executor eventQueue;
    final Callbacks callbacks = new Callbacks(this);

    private final BooleanSupplier isOwnThread;
    private final Owners owners;
    private final Scope nowhere;
    private final Probes probes = new Probes(this);

    private final List<WeakReference<Clock>> clocks = new ArrayList<>();

    private @Nullable Thread thread;

    /** Null until there is a graph, which a program that only animates properties never has. */
    @Nullable
    Plan plan;

    /** The clock whose frame is running, except while that frame calls its end callbacks. */
    @Nullable
    Clock running;

    /** Whether anything may want to know where a run was started. */
    boolean observed = Recorder.isWanted();

    @Nullable
    EngineObserver observer;

    /**
     * Creates the engine of a toolkit's thread.
     *
     * @param isOwnThread says whether the caller is on that thread
     * @param eventQueue runs a task there, after the event that is being handled
     * @param views gives the scope of an object that is one of the toolkit's views, and null for any other
     */
    public Engine(BooleanSupplier isOwnThread, @Nullable Executor eventQueue, Function<Object, @Nullable Scope> views) {
        this.isOwnThread = isOwnThread;
        thread = isOwnThread.getAsBoolean() ? Thread.currentThread() : null;
        this.eventQueue = eventQueue;
        this.views = views;
        owners = new Owners(eventQueue != null);
        nowhere = newScope();
    }

    /** The one clock of a new engine that knows no toolkit. */
    public static Clock standAlone(FrameSource frames) {
        Engine engine = new Engine(frames::isCurrent, null, target -> null);
        return engine.add(new Clock(engine, frames, engine.application, engine.views, false));
    }

    /** A clock for a window, which inherits its owner's settings or else the application's. It starts hidden. */
    public Clock windowClock(FrameSource frames, @Nullable Clock owner) {
        return add(new Clock(this, frames, new Settings(owner == null ? application : owner.settings), views, true));
    }

    /** A clock that belongs to no window, and ends with its animator. The views that it moves get scopes on it. */
    public Clock gameClock(FrameSource frames, Function<Object, @Nullable Scope> ownViews) {
        return add(new Clock(this, frames, new Settings(application), ownViews, false));
    }

    /** A scope for a view whose host {@linkplain Scope#place places} it whenever it moves. */
    public Scope newScope() {
        return new Scope(this, null);
    }

    /** A scope for a view that does not say when it moves. The task places it, and runs before the scope is given work. */
    public Scope newScope(Runnable locate) {
        return new Scope(this, locate);
    }

    /** A scope that never has a clock, for an owner that needs none. */
    public Scope nowhere() {
        return nowhere;
    }

    /** The scope of an object, if it is a view. */
    public @Nullable Scope scopeOf(Object target) {
        return views.apply(target);
    }

    /** What runs a task on its thread after the event that is being handled, if it has a toolkit. */
    public @Nullable Executor eventQueue() {
        return eventQueue;
    }

    /** Who owns which property. */
    public Owners owners() {
        return owners;
    }

    /** The properties that the graph reads. */
    public Probes probes() {
        return probes;
    }

    /** The order in which the graph is updated. */
    public Plan plan() {
        if (plan == null) {
            plan = new Plan(this);
        }
        return plan;
    }

    /** What records its owners and its graph, if anything. */
    public @Nullable EngineObserver observer() {
        return observer;
    }

    /** Replaces the observer, or with null takes it away. */
    public void setObserver(@Nullable EngineObserver replacement) {
        observer = replacement;
    }

    /** The clock whose frame is running, if any. */
    public @Nullable Clock runningClock() {
        return running;
    }

    /** Sets reduced motion for every window that has no setting of its own or of its owner's. */
    public void setReducedMotion(boolean reduced) {
        checkThread();
        application.reducedMotion = reduced;
        settingsChanged();
    }

    /** Passes on the system's setting, which counts where the application has made none. */
    public void setSystemReducedMotion(boolean reduced) {
        checkThread();
        system.reducedMotion = reduced;
        settingsChanged();
    }

    /** Calls the waiting end callbacks, unless a frame or another callback is on its way to doing so. */
    public void deliverIfIdle() {
        if (running == null) {
            callbacks.deliverUnlessPromised();
        }
    }

    /** Hands an error that belongs to no view to the handler of the running frame, or else the application's. */
    public void report(Throwable error) {
        (running == null ? application : running.settings).report(error);
    }

    /** Throws {@link IllegalStateException} unless it is called on the engine's thread. */
    public void checkThread() {
        if (Thread.currentThread() != thread) {
            adoptOrRefuseThread();
        }
    }

    /** Asks for a frame of any clock: the scope's if that can be seen, or else those that can, or else all. */
    public void requestAnyFrame(@Nullable Scope preferred) {
        Clock own = preferred == null ? null : preferred.clock();
        if (own != null && own.isVisible()) {
            own.requestFrameAfter(0);
        } else if (!requestFrames(true)) {
            requestFrames(false);
        }
    }

    boolean isOnThread() {
        return Thread.currentThread() == thread;
    }

    void settleGraph() {
        if (plan != null) {
            plan.settle();
        }
    }

    void settingsChanged() {
        for (WeakReference<Clock> reference : new ArrayList<>(clocks)) {
            Clock clock = reference.get();
            if (clock != null) {
                clock.readSettings();
            }
        }
    }

    private boolean requestFrames(boolean visible) {
        boolean any = false;
        for (int i = 0; i < clocks.size(); i++) {
            Clock clock = clocks.get(i).get();
            if (clock != null && !clock.isClosed() && clock.isVisible() == visible) {
                clock.requestFrameAfter(0);
                any = true;
            }
        }
        return any;
    }

    private Clock add(Clock clock) {
        for (int i = clocks.size() - 1; i >= 0; i--) {
            if (clocks.get(i).get() == null) {
                clocks.remove(i);
            }
        }
        clocks.add(clock.weakly());
        Recorder.offer(clock.scope());
        return clock;
    }

    /** Swing replaces its event thread after a time without windows, so the toolkit has the last word. */
    private void adoptOrRefuseThread() {
        if (!isOwnThread.getAsBoolean()) {
            throw new IllegalStateException("this animator belongs to "
                    + (thread == null ? "its toolkit's thread" : "the thread \"" + thread.getName() + '"')
                    + ", but was called from \"" + Thread.currentThread().getName()
                    + "\"; hand the work over with post()");
        }
        thread = Thread.currentThread();
    }
}
