package dev.tweenery.benchmarks;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;

/** Warms up for as long as the JIT needs. A fixed time would be too short for some engines, and wasted on the rest. */
final class WarmUp {
    private static final long QUIET_NANOS = 400_000_000L;
    private static final long MOST_NANOS = 5_000_000_000L;

    private WarmUp() {}

    static void untilCompiled(Runnable work) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long start = System.nanoTime();
        long lastCompiled = start;
        long compilingMillis = -1;
        for (long now = start; now - lastCompiled < QUIET_NANOS && now - start < MOST_NANOS; now = System.nanoTime()) {
            work.run();
            long total = jit.getTotalCompilationTime();
            // Small methods trickle in for ever, and change little.
            if (total > compilingMillis + 5) {
                compilingMillis = total;
                lastCompiled = System.nanoTime();
            }
        }
    }
}
