package dev.tweenery.benchmarks.swing;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/**
 * Time that has been used, in milliseconds.
 *
 * @param threads the processor time of the program's threads, which leaves out the JIT and the collector
 * @param process the processor time of the whole process, which leaves out the window system
 * @param busy how long the event thread was at work, or waiting for the window system to draw
 */
record Usage(double threads, double process, double busy) {
    static Usage soFar(long busyNanos) {
        ThreadMXBean all = ManagementFactory.getThreadMXBean();
        long threads =
                Arrays.stream(all.getAllThreadIds()).map(all::getThreadCpuTime).sum();
        long process =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
        return new Usage(threads / 1e6, process / 1e6, busyNanos / 1e6);
    }

    Usage plus(Usage other) {
        return new Usage(threads + other.threads, process + other.process, busy + other.busy);
    }

    Usage times(double factor) {
        return new Usage(threads * factor, process * factor, busy * factor);
    }
}
