package dev.tweenery.swing;

import dev.tweenery.frame.FrameSource;
import dev.tweenery.host.OperatingSystem;
import java.awt.Component;
import java.awt.EventQueue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Delivers frames on Swing's event thread, at the refresh rate of the screen that a component is on, or at 60 Hz when
 * that is unknown.
 *
 * <p>Timestamps are whole refreshes apart, however late a frame runs. A busy event thread skips frames, and never finds
 * more than one waiting. While no frame is requested, this source has no thread and does nothing.
 */
final class SwingFrameSource extends FrameSource {
    static final String THREAD_NAME = "Tweenery frames";

    private final Screen screen;
    private final Runnable runFrame = this::runFrame;
    private final Runnable finishFrame = this::finishFrame;
    private final Runnable finishAfterPainting = this::finishAfterPainting;

    /** Also the lock for itself and for the three fields below, and what the timer thread waits on. */
    private final FramePacer pacer = new FramePacer();

    private boolean hasTimer;

    /** From when a frame is handed to the event thread until it has been painted. */
    private boolean inFlight;

    /** When the timer thread will look again unasked. During a frame that is the next refresh, which saves waking it twice. */
    private long wakeTime;

    private @Nullable Runnable preparation;

    /** Creates a source that follows a component from screen to screen. The component need not be in a window yet. */
    SwingFrameSource(Component component) {
        this(new ComponentScreen(Objects.requireNonNull(component, "component"), OperatingSystem.current()));
    }

    SwingFrameSource(Screen screen) {
        this.screen = screen;
    }

    /** Runs a slow task before the next frame reads the clock, so that animations do not count its time. */
    void beforeNextFrame(Runnable task) {
        preparation = task;
    }

    @Override
    protected void requestFrame(long delayNanos) {
        synchronized (pacer) {
            pacer.request(System.nanoTime(), delayNanos);
            if (!hasTimer) {
                // Swing's own timer wakes on the coarse tick of Windows, and its thread never ends.
                Thread thread = new Thread(this::pace, THREAD_NAME);
                thread.setDaemon(true);
                thread.start();
                hasTimer = true;
            } else if (!inFlight) {
                pacer.notifyAll();
            }
        }
    }

    @Override
    protected void cancelFrame() {
        synchronized (pacer) {
            pacer.cancel();
            pacer.notifyAll();
        }
    }

    @Override
    protected long nanosSinceFrame() {
        synchronized (pacer) {
            return pacer.sinceFrame(System.nanoTime());
        }
    }

    @Override
    protected boolean isFrameThread() {
        return EventQueue.isDispatchThread();
    }

    /** The timer thread's whole life. */
    private void pace() {
        while (awaitFrame()) {
            EventQueue.invokeLater(runFrame);
        }
    }

    /** Waits until a frame is due, or returns false as soon as none is wanted. */
    private boolean awaitFrame() {
        synchronized (pacer) {
            while (inFlight || pacer.isRequested()) {
                long now = System.nanoTime();
                if (!inFlight) {
                    long untilDue = pacer.untilDue(now);
                    inFlight = untilDue <= 0;
                    wakeTime = inFlight ? pacer.refreshAfter(now) : now + untilDue;
                    if (inFlight) {
                        return true;
                    }
                }
                try {
                    pacer.wait(wakeTime - now > 0 ? FramePacer.millisToWait(wakeTime - now) : 0);
                } catch (InterruptedException stray) {
                    // The frame is still wanted, and this thread ends by itself.
                }
            }
            hasTimer = false;
            return false;
        }
    }

    private void runFrame() {
        Runnable task = preparation;
        preparation = null;
        try {
            if (task != null) {
                task.run();
            }
        } finally {
            deliverIfDue();
        }
    }

    private void deliverIfDue() {
        long timestamp;
        synchronized (pacer) {
            long now = System.nanoTime();
            if (!pacer.isRequested() || pacer.untilDue(now) > 0) {
                release(); // It was cancelled while it waited in the queue.
                return;
            }
            timestamp = pacer.beginFrame(now);
        }
        // Queued first, so that it also runs inside a modal dialog that the frame opens. By the time that it does, the
        // frame's calls of repaint() have queued the painting.
        EventQueue.invokeLater(finishAfterPainting);
        int refreshRate = screen.refreshRate();
        synchronized (pacer) {
            pacer.setRefreshRate(refreshRate);
        }
        deliver(timestamp);
    }

    private void finishAfterPainting() {
        EventQueue.invokeLater(finishFrame);
    }

    private void finishFrame() {
        release();
        screen.sync();
    }

    private void release() {
        synchronized (pacer) {
            pacer.endFrame();
            inFlight = false;
            if (!pacer.isRequested() || wakeTime - System.nanoTime() <= 0 || pacer.untilDue(wakeTime) < 0) {
                pacer.notifyAll();
            }
        }
    }
}
