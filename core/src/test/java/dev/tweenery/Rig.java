package dev.tweenery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.curve.Curves;
import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.Motion;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** An animator on a manual clock, which keeps the errors that it reports. */
public final class Rig {
    public final ManualFrameSource frames = new ManualFrameSource();
    public final Animator animator = new Animator(frames);
    public final List<Throwable> errors = new ArrayList<>();

    public Rig() {
        animator.scheduler().setErrorHandler(errors::add);
    }

    /** The animator of a view that is showing on this clock. */
    public Animator viewAnimator() {
        Scope own = HostAnimator.scopeOf(animator);
        Scope view = own.engine().newScope();
        view.place(own.clock(), true);
        return new HostAnimator(view);
    }

    /** The animator of a window that is showing, on the same frames. */
    public Animator windowAnimator() {
        Clock window = HostAnimator.scopeOf(animator).engine().windowClock(frames, null);
        window.setVisible(true);
        return new HostAnimator(window.scope());
    }

    public static Motion linear(long millis) {
        return Motion.timed(Duration.ofMillis(millis), Curves.LINEAR);
    }

    /** Runs one frame after each interval. */
    public void step(long... millis) {
        for (long interval : millis) {
            frames.step(Duration.ofMillis(interval));
        }
    }

    /** Runs 10 ms frames until none is requested, and says how many that took. */
    public int settle() {
        int count = 0;
        for (; frames.isFrameRequested(); count++) {
            assertThat(count).as("frames without coming to rest").isLessThan(100_000);
            step(10);
        }
        return count;
    }

    /** The least that 100 frames allocate in several tries, since the JIT and class loading allocate now and then. */
    public long steadyBytes() {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 6; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                frames.stepTo(frames.clockNanos() + 16_666_667 + frame);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    public static boolean isCollected(WeakReference<?> reference) {
        for (int attempt = 0; attempt < 5 && reference.get() != null; attempt++) {
            System.gc();
        }
        return reference.get() == null;
    }
}
