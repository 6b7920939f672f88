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

    ClockProbe(Session session, Scope scope) {
        this.session = session;
        id = session.animators.incrementAndGet();
        scheduler = scope.scheduler();
        stopwatch = new Stopwatch(session);
        engine = EngineProbe.of(session, scope.engine());
        animations = new AnimationProbe(session, id, engine, scheduler);
    }

    void attach() {
        subscription = scheduler.addObserver(this);
        stackTells = true;
    }

    @Override
    public void started(Object animation) {
        engine.untimed(() -> animations.started(animation, stackTells));
    }

    @Override
    public void ended(Object animation) {
        engine.untimed(() -> animations.ended(animation));
    }

    @Override
    public void entering(FramePhase phase) {
        if (phase == FramePhase.COMMANDS) {
            beginFrame();
        }
        if (!inFrame) {
            return;
        }
        if (phase == FramePhase.PROPAGATE) {
            engine.untimed(() -> drivers.forEach(driver -> driver.advanced(scheduler.frameNanos())));
        } else if (phase == FramePhase.NOTIFY) {
            // All values are the frame's and are written, and the plan has not yet let go of what has come to rest.
            engine.untimed(this::sample);
        }
        stopwatch.switchTo(phase);
    }

    @Override
    public void frameEnded(boolean continues) {
        if (!inFrame) {
            return;
        }
        inFrame = false;
        Map<String, Long> phases = stopwatch.endFrame();
        long time = scheduler.frameNanos();
        Long interval = awaited && time > lastTime ? Math.round((time - lastTime) * scheduler.timeDilation()) : null;
        Map<String, Object> line =
                Json.object("type", "frame", "animator", id, "time", time, "wall", stopwatch.began());
        line.putAll(Json.object("interval", interval, "phases", phases));
        session.write(line);
        session.flush();
        awaited = continues;
        lastTime = time;
    }

    @Override
    public void visibilityChanged(boolean visible) {
        animations.review();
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
            engine.leaveIfStopped();
            return;
        }
        inFrame = true;
        animations.nextFrame(scheduler.frameNanos());
        engine.timeWith(stopwatch);
        stopwatch.beginFrame();
    }

    private void sample() {
        Changes changes = new Changes();
        engine.graph.sample(changes);
        animations.sample(changes.animations());
        changes.writeTo(session);
    }
}
