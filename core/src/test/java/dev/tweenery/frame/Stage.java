package dev.tweenery.frame;

import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A scheduler on a manual clock that collects the errors reported to it. */
public final class Stage {
    public final ManualFrameSource frames = new ManualFrameSource();
    public final Animator animator = new Animator(frames);
    public final FrameScheduler scheduler = animator.scheduler();
    public final TickerGroup vsync = new TickerGroup(scheduler);
    public final List<Throwable> errors = new ArrayList<>();

    public Stage() {
        scheduler.setErrorHandler(errors::add);
    }

    /** Runs one frame after each of these gaps. */
    public void step(long... millis) {
        for (long gap : millis) {
            frames.step(ofMillis(gap));
        }
    }

    /** Makes the call on another thread, and gives what it threw, or null. */
    public static Throwable thrownOnWorker(Runnable call) {
        return CompletableFuture.runAsync(call, task -> new Thread(task, "worker").start())
                .handle((unused, error) -> error == null ? null : error.getCause())
                .join();
    }

    /** Whether nothing but the reference leads to its object. */
    public static boolean isCollected(WeakReference<?> reference) {
        for (int i = 0; i < 5 && reference.get() != null; i++) {
            System.gc();
        }
        return reference.get() == null;
    }
}
