package dev.tweenery.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Counts what the frame thread allocates in an iteration. JMH's own profiler counts every thread, and their kilobytes
 * would hide one object in each frame of a slow workload.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Garbage {
    static final String COUNTER = "bytesPerFrame";

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** JMH reports this under its name. */
    public double bytesPerFrame;

    private long bytesBefore;
    private long frames;

    /** For JMH. */
    public Garbage() {}

    /** Starts counting. */
    @Setup(Level.Iteration)
    public void open() {
        frames = 0;
        bytesBefore = allocatedBytes();
    }

    static long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    void countFrame() {
        frames++;
    }

    /** Stops counting. */
    @TearDown(Level.Iteration)
    public void close() {
        bytesPerFrame = (double) (allocatedBytes() - bytesBefore) / frames;
    }
}
