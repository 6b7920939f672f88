package dev.tweenery.testing;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.ThrowingSupplier;

/**
 * The thread that a tester's frames run on, and the way to get there.
 *
 * @param executor queues work on a toolkit's thread, or is null where the test's own thread runs the frames
 * @param isCurrent whether work can be done on the spot
 */
record FrameThread(@Nullable Executor executor, BooleanSupplier isCurrent) {
    /**
     * The test for a new animator's thread. A toolkit is asked each time, because Swing replaces an idle thread.
     *
     * @param isJUnit whether the caller is on a thread that JUnit runs a part of the test on
     */
    BooleanSupplier claim(BooleanSupplier isJUnit) {
        Thread first = Thread.currentThread();
        return executor == null ? () -> Thread.currentThread() == first || isJUnit.getAsBoolean() : isCurrent;
    }

    <T> T call(ThrowingSupplier<T> code) {
        if (executor == null || isCurrent.getAsBoolean()) {
            try {
                return code.get();
            } catch (Throwable thrown) {
                throw rethrow(thrown);
            }
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        executor.execute(() -> {
            try {
                result.complete(code.get());
            } catch (Throwable thrown) {
                result.completeExceptionally(thrown);
            }
        });
        try {
            return result.get();
        } catch (ExecutionException failure) {
            throw rethrow(Objects.requireNonNull(failure.getCause()));
        } catch (InterruptedException interruption) {
            throw rethrow(interruption);
        }
    }

    /** Throws even a checked exception as it is, so that the test's report shows the real one. */
    @SuppressWarnings("unchecked")
    private static <E extends Throwable> RuntimeException rethrow(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
