package dev.tweenery.benchmarks;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.contender.Rehearsal;
import dev.tweenery.benchmarks.workload.Trial;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of one workload in one engine. The values are checked before and after, and a wrong one fails the run. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls start().
public class FrameBenchmark {
    /** What is animated. */
    @Param("MIX")
    public Workload workload;

    /** Who animates it. */
    @Param("TWEENERY")
    public Contender contender;

    /** How many objects there are. */
    @Param("10000")
    public int n;

    private Trial trial;

    /** For JMH. */
    public FrameBenchmark() {}

    /** Rehearses, sets the scene up, and lets the JIT settle on it. */
    @Setup
    public void start() {
        Rehearsal.run(contender);
        trial = contender.start(workload, n);
        // Where a collection leaves the objects is where they spend their lives.
        System.gc();
        WarmUp.untilCompiled(trial::frame);
    }

    /** Runs one frame. It writes to objects that outlive it, so none of it can be optimised away. */
    @Benchmark
    public void frame(Garbage garbage) {
        garbage.countFrame();
        trial.frame();
    }

    /** Checks that what was measured was the workload. */
    @TearDown
    public void check() {
        trial.checkAfterwards();
    }
}
