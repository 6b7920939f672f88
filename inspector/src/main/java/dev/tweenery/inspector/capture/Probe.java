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
final class Probe implements AnimationObserver, DriverObserver.Source {
    /** Keeps a line far below what a reader takes. */
    private static final int SAMPLES_A_LINE = 10_000;

    final Session session;
    final GraphProbe graph;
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

    Probe(Session session, Scope scope) {
        this.session = session;

        id = session.animators.incrementAndGet();
        scheduler = scope.scheduler();
        stopwatch = new Stopwatch(session);

        graph = new GraphProbe(session, scope.engine().plan());
        animations = new AnimationProbe(session, id, graph, () -> !scheduler.isVisible());
    }

    void attach() {
        subscription = scheduler.addObserver(this);
        stackTells = true;
    }

    @Override
    public void started(Object animation) {
        offTheClock(() -> animations.started(animation, stackTells));
    }

    @Override
    public void ended(Object animation) {
        offTheClock(() -> animations.ended(animation));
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
            offTheClock(() -> drivers.forEach(driver -> driver.advanced(scheduler.frameNanos())));
        } else if (phase == FramePhase.WRITE) {
            // All values are the frame's now, and the plan has not yet let go of what has come to rest.
            offTheClock(this::sample);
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

    /** Does the recorder's own work without counting it towards the frame. */
    void offTheClock(Runnable work) {
        if (!session.isStopped()) {
            FramePhase phase = stopwatch.switchTo(FramePhase.IDLE);
            try {
                work.run();
            } finally {
                stopwatch.switchTo(phase);
            }
        }
    }

    private void beginFrame() {
        // A session may be closed from any thread, but only this one may take the probe away.
        if (session.isStopped() && subscription != null) {
            subscription.close();
            return;
        }
        inFrame = true;
        animations.nextFrame(scheduler.frameNanos());
        stopwatch.beginFrame();
    }

    private void sample() {
        List<Object> values = new ArrayList<>();
        List<Object> steps = new ArrayList<>();
        graph.sample(values, steps);
        write("animations", animations.sample());
        write("values", values);
        write("steps", steps);
    }

    private void write(String type, List<Object> samples) {
        for (int from = 0; from < samples.size(); from += SAMPLES_A_LINE) {
            session.write(type, "samples", samples.subList(from, Math.min(samples.size(), from + SAMPLES_A_LINE)));
        }
    }
}
