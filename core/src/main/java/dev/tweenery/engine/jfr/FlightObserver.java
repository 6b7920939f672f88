package dev.tweenery.engine.jfr;

import dev.tweenery.check.NotOnAndroid;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.motion.Playback;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import jdk.jfr.EventType;
import org.jspecify.annotations.Nullable;

/** Turns one clock's frames and runs into events, for as long as they are {@linkplain FlightEvents#areWanted wanted}. */
@NotOnAndroid
public final class FlightObserver implements AnimationObserver {
    private static final EventType FRAME = EventType.getEventType(FrameEvent.class);
    private static final EventType RUN = EventType.getEventType(RunEvent.class);
    private static final EventType RUN_START = EventType.getEventType(RunStartEvent.class);

    private final int clock;

    /** Weak, so that recording keeps no view that the engine would let go. */
    private final Map<Object, RunEvent> runs = new WeakHashMap<>();

    private boolean caughtUp;
    private long frames;
    private @Nullable FrameEvent frame;
    private long frameBegan;
    private boolean continuous;
    private FramePhase phase = FramePhase.IDLE;
    private long phaseBegan;

    private FlightObserver(int clock) {
        this.clock = clock;
    }

    /** Makes one, and has it added to a clock. What it hears of meanwhile was started earlier, by some other call. */
    public static AnimationObserver addTo(Object clock, Consumer<AnimationObserver> add) {
        FlightObserver observer = new FlightObserver(System.identityHashCode(clock));
        add.accept(observer);
        observer.caughtUp = true;
        return observer;
    }

    static boolean isAnyEventEnabled() {
        return FRAME.isEnabled() || RUN.isEnabled() || RUN_START.isEnabled();
    }

    @Override
    public void started(Object animation) {
        RunEvent run = new RunEvent();
        run.clock = clock;
        run.frames = -frames;
        runs.put(animation, run);
        run.begin();
        if (RUN.isEnabled() || RUN_START.isEnabled()) {
            run.subject = animation.toString();
        }
        if (caughtUp) {
            RunStartEvent start = new RunStartEvent();
            start.clock = clock;
            start.subject = run.subject;
            start.commit();
        }
    }

    @Override
    public void ended(Object animation) {
        RunEvent run = runs.remove(animation);
        if (run != null) {
            run.frames += frames;
            if (animation instanceof Playback playback) {
                run.endReason = playback.endReason().map(Enum::name).orElse(null);
            }
            run.commit();
        }
    }

    @Override
    public void entering(FramePhase next) {
        long now = System.nanoTime();
        if (next == FramePhase.COMMANDS) {
            frame = new FrameEvent();
            frame.begin();
            frame.clock = clock;
            frame.interval = continuous ? now - frameBegan : FrameEvent.NO_INTERVAL;
            frame.runs = runs.size();
            frameBegan = now;
            frames++;
        } else if (frame != null) {
            frame.addTime(phase, now - phaseBegan);
        }
        phase = next;
        phaseBegan = now;
    }

    @Override
    public void frameEnded(boolean continues) {
        continuous = continues;
        if (frame != null) {
            frame.addTime(phase, System.nanoTime() - phaseBegan);
            frame.commit();
            frame = null;
        }
    }
}
