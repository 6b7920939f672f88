package dev.tweenery.inspector.capture;

import dev.tweenery.Animator;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.graph.node.Nodes;
import dev.tweenery.nativedriver.recording.DriverObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records one animator. A guest's frames are part of its host's, so it writes none of its own. */
final class Probe implements AnimationObserver, DriverObserver.Source {
    /** Keeps a line far below what a reader takes. */
    private static final int SAMPLES_A_LINE = 10_000;

    final Session session;
    final GraphProbe graph;
    final AnimationProbe animations;
    final List<DriverProbe> drivers = new ArrayList<>();

    private final int id;
    private final Animator animator;
    private final FrameScheduler scheduler;
    private @Nullable Subscription subscription;
    private Window window;
    private boolean stackTells;
    private boolean guest;
    private boolean inFrame;
    private boolean awaited;
    private long lastTime;

    Probe(Session session, Animator animator) {
        this.session = session;
        this.animator = animator;
        id = session.animators.incrementAndGet();
        scheduler = animator.scheduler();
        window = new Window(session);
        window.hidden = !scheduler.isVisible();
        graph = new GraphProbe(session, ((Nodes) animator.graph()).plan());
        animations = new AnimationProbe(session, id, graph, () -> window.hidden || !scheduler.isVisible());
    }

    void attach(boolean waking) {
        stackTells = waking;
        subscription = animator.observe(this);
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
        window.switchTo(phase);
    }

    @Override
    public void frameEnded(boolean continues) {
        if (!inFrame) {
            return;
        }
        inFrame = false;
        if (guest) {
            window.switchTo(FramePhase.ADVANCE);
            return;
        }
        Map<String, Long> phases = window.endFrame();
        long time = scheduler.frameNanos();
        Long interval = awaited && time > lastTime ? Math.round((time - lastTime) * scheduler.timeDilation()) : null;
        Map<String, Object> line = Json.object("type", "frame", "animator", id, "time", time, "wall", window.began());
        line.putAll(Json.object("interval", interval, "phases", phases));
        session.write(line);
        session.flush();
        awaited = continues;
        lastTime = time;
    }

    @Override
    public void visibilityChanged(boolean visible) {
        if (!guest) {
            window.hidden = !visible;
            window.guests.forEach(other -> other.animations.review());
        }
        animations.review();
    }

    @Override
    public void hosting(TickerProvider arrival) {
        if (arrival instanceof Animator other && !session.isStopped()) {
            offTheClock(() -> session.probeOf(other, stackTells).moveInto(window));
        }
    }

    @Override
    public void hostedBy(TickerProvider host) {
        if (host instanceof Animator other) {
            offTheClock(() -> session.record(other));
        }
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
            Window timed = window;
            FramePhase phase = timed.switchTo(FramePhase.IDLE);
            try {
                work.run();
            } finally {
                timed.switchTo(phase);
            }
        }
    }

    private void moveInto(Window host) {
        guest = true;
        if (window != host) {
            window.guests.remove(this);
            window = host;
            host.guests.add(this);
            animations.review();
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
        if (!guest) {
            window.beginFrame();
        }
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
