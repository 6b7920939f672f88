package dev.tweenery;

import java.lang.management.ManagementFactory;

/** Measures cost in bytes, which unlike time does not depend on the machine's load. */
public final class Allocation {
    private Allocation() {}

    /** The least that the work allocates in a few tries, since class loading allocates too. */
    public static long of(Runnable work) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 3; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
