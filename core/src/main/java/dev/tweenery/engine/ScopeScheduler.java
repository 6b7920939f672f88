package dev.tweenery.engine;

import dev.tweenery.check.Require;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerCallback;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scope as a scheduler. Settings go to its clock, and callbacks become its members, so they follow it from clock to clock. */
abstract class ScopeScheduler extends FrameScheduler {
    final Engine engine;

    @Nullable
    Clock clock;

    boolean closed;
    long registrations;

    /** The same clock, for other threads that post. Reading that as volatile everywhere would slow every start. */
    volatile @Nullable Clock postTo;

    /** What has been set while there was no clock. */
    private @Nullable Settings early;

    /** The one-shot callbacks that wait, so that cancelling one needs no search. */
    private @Nullable Map<FrameCallback, Set<Registration>> scheduled;

    ScopeScheduler(Engine engine) {
        this.engine = engine;
    }

    abstract Scope self();

    /** Checks the thread, and has the host look where the view is, if the view does not say so itself. */
    public abstract void locate();

    /** The engine of its thread. */
    public final Engine engine() {
        return engine;
    }

    /** The observers of its clock. */
    public final List<AnimationObserver> observers() {
        Clock present = clock;
        return present == null ? Collections.emptyList() : present.observers();
    }

    @Override
    public final FramePhase phase() {
        Clock present = clock;
        return present == null ? FramePhase.IDLE : present.phase();
    }

    @Override
    public final long frameNanos() {
        Clock present = clock;
        return present == null ? 0 : present.frameNanos();
    }

    @Override
    public final void requestFrameAfter(long nanos) {
        checkThread();
        Clock present = clock;
        if (present != null) {
            present.requestFrameAfter(nanos);
        }
    }

    @Override
    public final void scheduleFrameCallback(FrameCallback callback) {
        register(FramePhase.ADVANCE, true, callback);
    }

    @Override
    public final void cancelFrameCallback(FrameCallback callback) {
        checkThread();
        Set<Registration> waiting = scheduled == null ? null : scheduled.get(callback);
        if (waiting != null) {
            waiting.iterator().next().close();
        }
    }

    @Override
    public final int pendingFrameCallbacks() {
        Clock present = clock;
        return present == null ? 0 : present.phases.oneShots().size();
    }

    @Override
    public final Subscription addPersistentFrameCallback(FramePhase phase, FrameCallback callback) {
        if (phase == FramePhase.IDLE) {
            throw new IllegalArgumentException("phase must be part of a frame, but was IDLE");
        }
        return register(phase, false, callback);
    }

    @Override
    public final void addPostFrameCallback(FrameCallback callback) {
        register(FramePhase.POST_FRAME, true, callback);
    }

    @Override
    public final void post(Runnable task) {
        Objects.requireNonNull(task, "task");
        Runnable guarded = () -> {
            try {
                if (!closed) {
                    task.run();
                }
            } catch (Throwable error) {
                report(error);
            }
        };
        Clock present = postTo;
        if (present != null) {
            present.post(engine.callbacks.handOn(guarded));
        } else {
            Objects.requireNonNull(engine.eventQueue).execute(guarded);
        }
    }

    @Override
    public final void holdingContinuations(Runnable work) {
        checkThread();
        engine.callbacks.after(work);
    }

    @Override
    public final double timeDilation() {
        return settings().dilation();
    }

    @Override
    public final void setTimeDilation(double dilation) {
        ownSettings().dilation = Require.positive("dilation", dilation);
        engine.settingsChanged();
    }

    @Override
    public final boolean isReducedMotion() {
        Clock present = clock;
        return present != null ? present.isReducedMotion() : settings().isReducedMotion();
    }

    @Override
    public final void setReducedMotion(boolean reduced) {
        ownSettings().reducedMotion = reduced;
        engine.settingsChanged();
    }

    @Override
    public final boolean isVisible() {
        Clock present = clock;
        return present != null && present.isVisible();
    }

    @Override
    public final void setVisible(boolean visible) {
        checkThread();
        Clock present = clock;
        if (present != null) {
            present.setVisible(visible);
        }
    }

    @Override
    public final void setErrorHandler(ErrorHandler handler) {
        ownSettings().errors = Objects.requireNonNull(handler, "handler");
    }

    @Override
    public final void report(Throwable error) {
        settings().report(error);
    }

    @Override
    public final Subscription addObserver(AnimationObserver observer) {
        locate();
        engine.observed = true;
        Observation observation = new Observation(self(), Objects.requireNonNull(observer, "observer"));
        observation.begin();
        return observation;
    }

    @Override
    public final void checkThread() {
        engine.checkThread();
    }

    @Override
    public final boolean isClosed() {
        return closed;
    }

    /** Queues an action among the end callbacks. Outside a frame, follow with {@link Engine#deliverIfIdle}. */
    public final void callLater(Runnable action) {
        engine.callbacks.add(self(), action, true);
    }

    @Override
    protected final void continueWith(Runnable action) {
        engine.callbacks.add(self(), action, false);
        engine.deliverIfIdle();
    }

    @Override
    protected final Ticks ticksFor(Ticker ticker, TickerCallback onTick) {
        return new TickerRegistration(self(), ticker, onTick);
    }

    final void adoptEarlySettings(Clock to) {
        if (early != null) {
            to.settings.adopt(early);
            early = null;
            engine.settingsChanged();
        }
    }

    final void schedule(FrameCallback callback, Registration registration) {
        if (scheduled == null) {
            scheduled = new HashMap<>();
        }
        scheduled.computeIfAbsent(callback, unused -> new LinkedHashSet<>(2)).add(registration);
    }

    final void unschedule(FrameCallback callback, Registration registration) {
        if (scheduled != null) {
            scheduled.computeIfPresent(
                    callback, (unused, waiting) -> waiting.remove(registration) && waiting.isEmpty() ? null : waiting);
        }
    }

    private Registration register(FramePhase phase, boolean once, FrameCallback callback) {
        locate();
        Registration registration = new Registration(self(), phase, once, Objects.requireNonNull(callback, "callback"));
        registration.begin();
        return registration;
    }

    private Settings settings() {
        Clock present = clock;
        return present != null ? present.settings : early != null ? early : engine.application;
    }

    private Settings ownSettings() {
        locate();
        if (clock == null && early == null) {
            early = new Settings(engine.application);
        }
        return settings();
    }
}
