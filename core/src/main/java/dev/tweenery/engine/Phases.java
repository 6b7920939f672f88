package dev.tweenery.engine;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.motion.batch.Batches;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Takes one clock's frame through its {@linkplain FramePhase phases}. */
final class Phases {
    private static final FramePhase[] PHASES = FramePhase.values();
    private static final List<FramePhase> ORDER = Arrays.asList(PHASES);
    private static final int IDLE = 0;
    private static final int NOTIFY = ORDER.indexOf(FramePhase.NOTIFY);
    private static final int FRAMES_BETWEEN_TRIMS = 128;

    /** Tasks that report their own errors. */
    final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();

    /** Whether a frame could not be run, because it came inside this one. */
    boolean missed;

    private final Clock clock;
    private final CallbackList oneShots = new CallbackList();
    private final CallbackList postFrame = new CallbackList();
    private final CallbackList[] persistent = new CallbackList[PHASES.length];
    private final Runnable deliver = this::deliver;

    /** An index into {@link #PHASES}. Under G1, storing the phase itself would cost a fifth of a small frame. */
    private int phase = IDLE;

    /** Whether the frame has stopped to call its end callbacks, and so another may start. */
    private boolean open;

    /** Whether its end callbacks are due or running, so that the runs that they start count from this frame. */
    private boolean notifying;

    private int frames;

    Phases(Clock clock) {
        this.clock = clock;
        for (int i = 0; i < persistent.length; i++) {
            persistent[i] = new CallbackList();
        }
    }

    FramePhase current() {
        return PHASES[phase == IDLE && notifying ? NOTIFY : phase];
    }

    boolean isRunning() {
        return phase != IDLE;
    }

    CallbackList oneShots() {
        return oneShots;
    }

    CallbackList listFor(FramePhase when, boolean once) {
        return !once ? persistent[ORDER.indexOf(when)] : when == FramePhase.ADVANCE ? oneShots : postFrame;
    }

    /** Runs a frame, and says whether it got to its end without being {@linkplain #abandon abandoned}. */
    boolean run(long now) {
        Engine engine = clock.engine;
        Batches batches = clock.batches();
        Clock outer = engine.running;
        engine.running = clock;
        engine.owners().nextFrame();
        int frame = ++frames;
        try {
            enterNext();
            // Counted first, so that a task which posts itself cannot hold up the frame.
            for (int count = posted.size(); count > 0 && !posted.isEmpty(); count--) {
                posted.remove().run();
            }
            persistent[phase].call(now);

            enterNext();
            oneShots.call(now);
            boolean hadRuns = batches.isMoving() || batches.nextDeadline() <= now;
            batches.advance(now);
            batches.write(now);
            persistent[phase].call(now);

            updateGraph(now);
            if (!engine.callbacks.isEmpty() && !callBack(outer, frame)) {
                return false;
            }
            conclude(hadRuns);
            persistent[phase].call(now);

            enterNext();
            persistent[phase].call(now);

            enterNext();
            postFrame.call(now);
            persistent[phase].call(now);
            return true;
        } finally {
            phase = IDLE;
            engine.running = outer;
            if (missed) {
                missed = false;
                clock.requestFrameAfter(0);
            }
        }
    }

    /** Calls back for what has ended after the frame's own callbacks. */
    void callBackLeftovers() {
        if (!clock.engine.callbacks.isEmpty() && !notifying) {
            clock.callBack(deliver);
        }
    }

    /** Gives up the rest of a frame that has stopped for its callbacks, and says whether there was one. */
    boolean abandon() {
        boolean wasOpen = open;
        open = false;
        notifying = false;
        return wasOpen;
    }

    private void updateGraph(long now) {
        clock.engine.probes().readRuns();
        enterNext();
        Plan plan = clock.engine.plan;
        Plan sweep = plan != null && plan.propagate(clock) ? plan : null;
        persistent[phase].call(now);
        enterNext();
        if (sweep != null) {
            sweep.write();
        }
        persistent[phase].call(now);
        clock.engine.probes().catchUp(sweep != null);
        enterNext();
        if (sweep != null) {
            sweep.notifyWatchers();
        }
    }

    private boolean callBack(@Nullable Clock outer, int frame) {
        phase = IDLE;
        clock.engine.running = outer;
        open = true;
        notifying = true;
        clock.callBack(deliver);
        if (!open || frame != frames) {
            return false;
        }
        open = false;
        phase = NOTIFY;
        clock.engine.running = clock;
        return true;
    }

    private void deliver() {
        clock.engine.callbacks.deliverFor(clock);
        notifying = false;
    }

    private void conclude(boolean hadRuns) {
        clock.requestForBatches();
        // No frame may come for a long time while the remaining runs wait.
        boolean idle = clock.batches().isEmpty() || !clock.wantsFrame();
        if ((idle && hadRuns) || frames % FRAMES_BETWEEN_TRIMS == 0) {
            clock.batches().trim(idle);
            clock.engine.owners().trim(idle);
            clock.scope().members.trim();
        }
        if (idle && hadRuns) {
            clock.engine.settleGraph();
        }
    }

    private void enterNext() {
        phase++;
        if (clock.observer != null) {
            clock.observer.entering(PHASES[phase]);
        }
    }
}
