package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Scope;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import dev.tweenery.nativedriver.recording.DriverObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records one clock. */
@SuppressWarnings("try")
final class ClockProbe implements AnimationObserver, DriverObserver.Source {
    final Session session;
    final EngineProbe engine;
    final AnimationProbe animations;
    final List<DriverProbe> drivers = new ArrayList<>();

    private final int id;
    private final FrameScheduler scheduler;
    private @Nullable Subscription subscription;
    private final Stopwatch stopwatch;
    private boolean stackTells;

    private boolean inFrame;
    private boolean awaited;
    private long lastTime;
    private long began;

    /** The recorder's own time from the start of the frame before to that of this one, and in all until then. */
    private long overhead;

    private long ownTimeBefore;

    ClockProbe(Session session, Scope scope) {
        this.session = session;
        id = session.animators.incrementAndGet();
        scheduler = scope.scheduler();
        engine = EngineProbes.of(scope.engine()).forSession(session);
        stopwatch = new Stopwatch(session, engine.ownTime);
        animations = new AnimationProbe(session, id, engine, scheduler);
    }

    /** The probe that records a scope's clock for a session, if there is one. */
    static @Nullable ClockProbe of(Scope scope, Session session) {
        for (AnimationObserver observer : scope.observers()) {
            if (observer instanceof ClockProbe probe && probe.session == session) {
                return probe;
            }
        }
        return null;
    }

    void attach() {
        try (OwnTime own = engine.ownTime.begin()) {
            subscription = scheduler.addObserver(this);
            stackTells = true;
        }
    }

    @Override
    public void started(Object animation) {
        try (OwnTime own = engine.ownTime.begin()) {
            animations.started(animation, stackTells);
        }
    }

    @Override
    public void ended(Object animation) {
        try (OwnTime own = engine.ownTime.begin()) {
            animations.ended(animation);
        }
    }

    @Override
    public void entering(FramePhase phase) {
        try (OwnTime own = engine.ownTime.begin()) {
            if (phase == FramePhase.COMMANDS) {
                beginFrame();
            }
            if (!inFrame) {
                return;
            }
            if (phase == FramePhase.PROPAGATE) {
                drivers.forEach(driver -> driver.advanced(scheduler.frameNanos()));
            } else if (phase == FramePhase.NOTIFY) {
                // All values are the frame's and are written, and the plan has not yet let go of what has come to rest.
                sample();
            }
            stopwatch.switchTo(phase);
        }
    }

    @Override
    public void frameEnded(boolean continues) {
        if (!inFrame) {
            return;
        }
        inFrame = false;
        try (OwnTime own = engine.ownTime.begin()) {
            long time = scheduler.frameNanos();
            Map<String, Object> line = Json.object("type", "frame", "animator", id, "time", time, "wall", began);
            if (awaited && time > lastTime) {
                line.put("interval", Math.round((time - lastTime) * scheduler.timeDilation()));
                line.put("overhead", overhead);
            }
            line.put("phases", stopwatch.endFrame());
            session.write(line);
            session.flush();
            awaited = continues;
            lastTime = time;
        }
    }

    @Override
    public void visibilityChanged(boolean visible) {
        try (OwnTime own = engine.ownTime.begin()) {
            animations.review();
        }
    }

    @Override
    public DriverObserver observeDriver() {
        DriverProbe driver = new DriverProbe(this);
        drivers.add(driver);
        return driver;
    }

    private void beginFrame() {
        // A session may be closed from any thread, but only this one may take the probe away.
        if (session.isStopped() && subscription != null) {
            subscription.close();
            EngineProbes.of(engine.engine).prune();
            return;
        }
        inFrame = true;
        animations.nextFrame(scheduler.frameNanos());
        began = session.wall();
        overhead = engine.ownTime.total() - ownTimeBefore;
        ownTimeBefore = engine.ownTime.total();
        stopwatch.beginFrame();
    }

    private void sample() {
        Changes changes = new Changes();
        engine.graph.sample(changes);
        animations.sample(changes.animations());
        changes.writeTo(session);
    }
}
