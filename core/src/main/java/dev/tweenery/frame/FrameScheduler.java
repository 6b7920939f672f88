package dev.tweenery.frame;

import dev.tweenery.check.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Runs the {@linkplain FramePhase phases} of each frame, and asks its source for a frame only while there is work.
 *
 * <p>It belongs to the source's thread. Only {@link #post} may be called from another.
 */
public final class FrameScheduler implements AutoCloseable {
    private static final FramePhase[] PHASES = FramePhase.values();
    private static final int IDLE = 0;
    private static final long NOT_REQUESTED = Long.MAX_VALUE;

    /** A hidden view is woken no more often than this. */
    private static final long HIDDEN_INTERVAL = 250_000_000;

    private final FrameSource source;
    private final FrameClock clock = new FrameClock();
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private final CallbackList oneShots = new CallbackList();
    private final CallbackList postFrame = new CallbackList();
    private final CallbackList[] persistent = new CallbackList[PHASES.length];
    private final Continuations continuations = new Continuations(this);

    private Thread owner = Thread.currentThread();

    /** An index into {@link #PHASES}. Under G1, storing the phase itself would cost a fifth of a small frame. */
    private int phase = IDLE;

    private ErrorHandler errors = ErrorHandler.limited(ErrorHandler.uncaught());
    private @Nullable Observers observer;
    private long requestedDelay = NOT_REQUESTED;
    private boolean reducedMotion;
    private boolean visible = true;
    private volatile boolean closed;

    /** Creates a scheduler. Call this on the source's thread. */
    public FrameScheduler(FrameSource source) {
        if (!source.isFrameThread()) {
            throw new IllegalStateException("an animator must be created on its frame source's thread, not on \""
                    + Thread.currentThread().getName() + "\"");
        }
        this.source = source;
        Arrays.setAll(persistent, unused -> new CallbackList());
        source.attach(this);
    }

    /** What the scheduler is doing now. */
    public FramePhase phase() {
        return PHASES[phase];
    }

    /** The time of the frame that is running, or of the last one. The first frame is at zero. */
    public long frameNanos() {
        return clock.time();
    }

    /** Asks for a frame. While the view is hidden it comes after a pause. */
    public void requestFrame() {
        requestFrameAfter(0);
    }

    /** Asks for a frame once this much animation time has passed since the last one, or soon after. */
    public void requestFrameAfter(long nanos) {
        checkThread();
        if (requestedDelay == 0) {
            return;
        }
        long delay = Math.max(visible ? 0 : HIDDEN_INTERVAL, (long) Math.min(nanos * clock.dilation(), 1e18));
        if (delay < requestedDelay && !closed) {
            requestedDelay = delay;
            source.requestFrame(delay);
        }
    }

    /** Calls back once, when the next frame advances, and asks for that frame. */
    public void scheduleFrameCallback(FrameCallback callback) {
        scheduleTick(callback, false);
    }

    /** Takes back a callback given to {@link #scheduleFrameCallback}, if it has not run yet. */
    public void cancelFrameCallback(FrameCallback callback) {
        checkThread();
        oneShots.remove(callback);
    }

    /** How many one-shot callbacks, tickers among them, wait for the next frame. */
    public int pendingFrameCallbacks() {
        return oneShots.size();
    }

    /** Calls back in the {@link FramePhase#PAINT} phase of every frame. It asks for no frames itself. */
    public Subscription addPersistentFrameCallback(FrameCallback callback) {
        return addPersistentFrameCallback(FramePhase.PAINT, callback);
    }

    /** Calls back in the given phase of every frame, after its one-shot work. It asks for no frames itself. */
    public Subscription addPersistentFrameCallback(FramePhase phase, FrameCallback callback) {
        checkThread();
        if (phase == FramePhase.IDLE) {
            throw new IllegalArgumentException("phase must be part of a frame, but was IDLE");
        }
        CallbackList list = persistent[Arrays.asList(PHASES).indexOf(phase)];
        // A wrapper of its own, so that closing twice cannot remove a second registration.
        FrameCallback registration = nanos -> callback.onFrame(nanos);
        list.add(registration);
        return () -> list.remove(registration);
    }

    /** Calls back once, at the end of this frame or of the next. It does not ask for that frame. */
    public void addPostFrameCallback(FrameCallback callback) {
        checkThread();
        postFrame.add(callback);
    }

    /** Runs a task at the start of the next frame. Any thread may call this. After closing, tasks are dropped. */
    public void post(Runnable task) {
        if (!closed) {
            posted.add(task);
            source.requestFrame(0);
        }
    }

    /**
     * Does some work at once. The actions of any {@link TickerFuture} that it ends are held back until it is over, so
     * that they never see it half done.
     */
    public void holdingContinuations(Runnable work) {
        checkThread();
        continuations.hold();
        try {
            work.run();
        } finally {
            continuations.release();
        }
    }

    /** How many times slower than real time animations run. */
    public double timeDilation() {
        return clock.dilation();
    }

    /** Slows all animations by a factor; below 1 it speeds them up. The next frame shows no progress. */
    public void setTimeDilation(double dilation) {
        checkThread();
        clock.setDilation(Require.positive("dilation", dilation));
    }

    /** Whether the user has asked for less motion. */
    public boolean isReducedMotion() {
        return reducedMotion;
    }

    /** Sets the reduced-motion switch, which Flutter calls {@code disableAnimations}. */
    public void setReducedMotion(boolean reduced) {
        checkThread();
        if (reduced != reducedMotion) {
            reducedMotion = reduced;
            requestFrame();
        }
    }

    /** Whether anyone can see what is animated. */
    public boolean isVisible() {
        return visible;
    }

    /**
     * For hosts: says whether the view can be seen. While it cannot, time goes on, but frames come only to end what is
     * finite, and at most four times a second.
     */
    public void setVisible(boolean visible) {
        checkThread();
        if (visible == this.visible) {
            return;
        }
        this.visible = visible;
        if (visible) {
            requestFrame();
        }
        if (observer != null) {
            observer.visibilityChanged(visible);
        }
    }

    /** Sets who receives errors. By default they are {@linkplain ErrorHandler#limited limited} and logged as uncaught. */
    public void setErrorHandler(ErrorHandler handler) {
        checkThread();
        errors = handler;
    }

    /** Hands an error to the error handler. */
    public void report(Throwable error) {
        try {
            errors.handle(error);
        } catch (Throwable handlerFailure) {
            ErrorHandler.uncaught().handle(handlerFailure);
        }
    }

    /** All its observers as one that never throws, or null if it has none. */
    public @Nullable AnimationObserver observer() {
        return observer;
    }

    /** Its observers, in the order that they were added. */
    public List<AnimationObserver> observers() {
        return observer == null ? Collections.emptyList() : observer.all();
    }

    /** Adds an observer, which hears at once of each ticker that waits for the next frame. */
    public Subscription addObserver(AnimationObserver added) {
        checkThread();
        List<AnimationObserver> all = new ArrayList<>(observers());
        all.add(Objects.requireNonNull(added, "observer"));
        observeWith(all);
        oneShots.tickers().forEach(added::started);
        AtomicBoolean open = new AtomicBoolean(true);
        return () -> {
            checkThread();
            if (open.getAndSet(false)) {
                List<AnimationObserver> rest = new ArrayList<>(observers());
                rest.remove(added);
                observeWith(rest);
            }
        };
    }

    private void observeWith(List<AnimationObserver> all) {
        observer = all.isEmpty() ? null : new Observers(this, Collections.unmodifiableList(all));
    }

    /** Throws {@link IllegalStateException} unless it is called on the frame thread. */
    public void checkThread() {
        if (Thread.currentThread() != owner) {
            adoptOrRefuseThread();
        }
    }

    /** Whether {@link #close} has been called. */
    public boolean isClosed() {
        return closed;
    }

    /** Drops all callbacks and leaves the source. No frame runs after this. */
    @Override
    public void close() {
        checkThread();
        if (!closed) {
            closed = true;
            posted.clear();
            oneShots.clear();
            postFrame.clear();
            Arrays.asList(persistent).forEach(CallbackList::clear);
            source.detach(this);
        }
    }

    Continuations continuations() {
        return continuations;
    }

    /** An endless animation that nobody can see waits for whichever frame comes next, and asks for none. */
    void scheduleTick(FrameCallback callback, boolean endless) {
        if (visible || !endless) {
            requestFrame();
        }
        if (!closed) {
            oneShots.add(callback);
        }
    }

    void runFrame(long clockNanos) {
        if (phase != IDLE) {
            throw new IllegalStateException("cannot start a frame during the " + phase() + " phase of another");
        }
        requestedDelay = NOT_REQUESTED;
        clock.advanceTo(clockNanos);
        continuations.renewBudget();
        try {
            for (phase = IDLE + 1; phase < PHASES.length; phase++) {
                runPhase(PHASES[phase]);
            }
        } finally {
            phase = IDLE;
        }
        continuations.runIfFree();
        if (observer != null) {
            observer.frameEnded(requestedDelay == 0);
        }
    }

    private void runPhase(FramePhase current) {
        if (observer != null) {
            observer.entering(current);
        }
        if (current == FramePhase.COMMANDS) {
            runPosted();
        } else if (current == FramePhase.ADVANCE) {
            oneShots.call(this, true);
        } else if (current == FramePhase.POST_FRAME) {
            postFrame.call(this, true);
        }
        persistent[phase].call(this, false);
        if (current != FramePhase.PAINT && current != FramePhase.POST_FRAME) {
            continuations.run();
        }
    }

    private void runPosted() {
        // Counted first, so that a task which posts itself cannot hold up the frame.
        for (int count = posted.size(); count > 0 && !closed; count--) {
            try {
                posted.remove().run();
            } catch (Throwable error) {
                report(error);
            }
        }
    }

    /** Swing replaces its event thread after a time without windows, so the source has the last word. */
    private void adoptOrRefuseThread() {
        if (!source.isFrameThread()) {
            throw new IllegalStateException("this animator belongs to the thread \"" + owner.getName()
                    + "\", but was called from \"" + Thread.currentThread().getName()
                    + "\"; hand the work over with post()");
        }
        owner = Thread.currentThread();
    }
}
