package dev.tweenery.testing;

import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;

/**
 * Gives each test a fresh animator on a clock that moves only when it is pumped. Keep it in a field that is marked
 * {@code @RegisterExtension}.
 *
 * <p>A test fails if an animation is still running or paused at its end, or if the animator has reported an error.
 */
public final class AnimationTester implements BeforeEachCallback, AfterEachCallback {
    /** A sixtieth of a second, rounded up so that whole frames reach a round duration. */
    private static final long FRAME = 16_666_667;

    private final FrameThread thread;
    private volatile @Nullable Class<?> testClass;
    private volatile @Nullable Thread runner;

    /** Touched only on the frame thread. */
    private @Nullable Fixture fixture;

    /** Creates a tester whose animator belongs to the test's thread, and follows the test to the thread of a timeout. */
    public AnimationTester() {
        thread = new FrameThread(null, () -> true);
    }

    /**
     * Creates a tester whose animator belongs to a toolkit's thread. Its own methods work from any thread. Pumped from
     * another, it lets the toolkit handle what is queued, such as layout and painting, between frames.
     *
     * @param executor queues a task on that thread, as {@code EventQueue::invokeLater} does
     * @param isCurrent tells whether the caller is on it, as {@code EventQueue::isDispatchThread} does
     */
    public AnimationTester(Executor executor, BooleanSupplier isCurrent) {
        thread = new FrameThread(
                Objects.requireNonNull(executor, "executor"), Objects.requireNonNull(isCurrent, "isCurrent"));
    }

    /** This test's animator. It is closed when the test ends. */
    public Animator animator() {
        return call(() -> fixture().animator);
    }

    /**
     * Lets a time pass. One frame runs at once, so that what has just been started counts from now, and then frames run
     * at 60 Hz, the last at exactly that time.
     */
    public void pump(Duration time) {
        long total = Require.nanos("time", time);
        step(0);
        for (long passed = 0; passed < total; passed += FRAME) {
            step(Math.min(FRAME, total - passed));
        }
    }

    /** Pumps until no more frames are asked for, and fails if that takes more than a minute of animation time. */
    public Duration pumpUntilSettled() {
        return pumpUntilSettled(Duration.ofMinutes(1));
    }

    /**
     * Pumps until no more frames are asked for.
     *
     * @return the animation time that this took
     * @throws AssertionError if the limit passes first; it names what is still going, and where that was started
     */
    public Duration pumpUntilSettled(Duration limit) {
        long total = Require.nanos("limit", limit);
        long passed = 0;
        step(0);
        while (call(() -> fixture().isFrameRequested())) {
            if (passed == total) {
                throw call(() -> fixture().unsettled(limit, testClass));
            }
            long interval = Math.min(FRAME, total - passed);
            step(interval);
            passed += interval;
        }
        return Duration.ofNanos(passed);
    }

    /** The errors that the animator has reported so far. Once they have been taken, they no longer fail the test. */
    public List<Throwable> takeErrors() {
        return call(() -> fixture().takeErrors());
    }

    /** Runs code on the animator's thread, waits for it, and throws whatever it throws. */
    public void run(Executable code) {
        call(() -> {
            code.execute();
            return true;
        });
    }

    /** Like {@link #run}, for code that has a result. */
    public <T> T call(ThrowingSupplier<T> code) {
        return thread.call(code);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        testClass = context.getRequiredTestClass();
        runner = Thread.currentThread();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        // A test that has failed never got to the end of its animations, so they would be mere noise.
        boolean checkLeaks = context.getExecutionException().isEmpty();
        run(() -> {
            try {
                if (fixture != null) {
                    fixture.finish(checkLeaks, testClass);
                }
            } finally {
                fixture = null;
            }
        });
    }

    private void step(long nanos) {
        run(() -> {
            // A test that has timed out must not go on pumping beside the next.
            if (Thread.interrupted()) {
                throw new InterruptedException("interrupted while pumping");
            }
            fixture().step(nanos);
        });
    }

    /**
     * The runner waits while a timeout's thread works, so they take turns. No extension hears of {@code
     * assertTimeoutPreemptively}, which leaves the name as the only sign of such a thread.
     */
    private boolean isJUnitThread() {
        Thread current = Thread.currentThread();
        return current == runner || current.getName().startsWith("junit-timeout-thread-");
    }

    private Fixture fixture() {
        if (fixture == null) {
            fixture = new Fixture(thread.claim(this::isJUnitThread));
        }
        return fixture;
    }
}
