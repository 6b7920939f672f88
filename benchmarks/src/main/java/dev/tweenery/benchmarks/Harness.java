package dev.tweenery.benchmarks;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.report.Measurement;
import dev.tweenery.benchmarks.report.Targets;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Option;

/** Runs {@link FrameBenchmark} under JMH, each contender and size in virtual machines of its own. */
final class Harness {
    private static final int SMALL_HEAP_MEGABYTES = 512;

    @Option(names = "--forks", paramLabel = "N", description = "Virtual machines for each figure (default: 1).")
    private int forks = 1;

    @Option(names = "--longer", paramLabel = "TIMES", description = "Lengthens each iteration.")
    private double longer = 1;

    @Option(
            names = "--prof",
            paramLabel = "NAME[:OPTIONS]",
            description = "Adds a JMH profiler, such as stack or jfr. Implies --verbose.")
    private List<String> profilers = new ArrayList<>();

    @Option(names = "--jvm-arg", paramLabel = "ARG", description = "Adds an option to each measured virtual machine.")
    private List<String> jvmArgs = new ArrayList<>();

    @Option(names = "--verbose", description = "Shows JMH's own output.")
    private boolean verbose;

    Measurement measure(Workload workload, Contender contender, int n) throws RunnerException {
        RunResult run = new Runner(options(workload, contender, n).build()).runSingle();
        List<IterationResult> iterations = run.getBenchmarkResults().stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .toList();
        double[] nanos = iterations.stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .sorted()
                .toArray();
        double[] bytes =
                iterations.stream().mapToDouble(Harness::allocated).sorted().toArray();
        // Medians, because a busy machine slows some iterations.
        double median = nanos[nanos.length / 2];
        double spread = (nanos[nanos.length * 3 / 4] - nanos[nanos.length / 4]) / median;
        int units = workload.units(n);
        return new Measurement(workload, n, contender, median / units, bytes[bytes.length / 2] / units, spread);
    }

    private ChainedOptionsBuilder options(Workload workload, Contender contender, int n) {
        // The targets are set at one size, so that size gets most of the time.
        boolean judged = n == Targets.SIZE;
        // A frame of this size can take a second, so the warm-up in the set-up has to do.
        boolean huge = n > Targets.LARGE;
        TimeValue iteration = TimeValue.milliseconds(Math.round(longer * 100));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(FrameBenchmark.class.getName())
                .param("workload", workload.name())
                .param("contender", contender.name())
                .param("n", Integer.toString(n))
                .forks(forks)
                .syncIterations(false)
                .warmupIterations(huge ? 0 : 1)
                .warmupTime(iteration)
                .measurementIterations(judged ? 7 : huge ? 3 : 5)
                .measurementTime(iteration)
                .jvmArgs(memory(n))
                .jvmArgsAppend(jvmArgs.toArray(String[]::new))
                .shouldFailOnError(true)
                .verbosity(verbose || !profilers.isEmpty() ? VerboseMode.NORMAL : VerboseMode.SILENT);
        for (String profiler : profilers) {
            String[] parts = profiler.split(":", 2);
            options.addProfiler(parts[0], parts.length > 1 ? parts[1] : "");
        }
        return options;
    }

    /** What the benchmarks of React's frames share. */
    static ChainedOptionsBuilder forReactFrames(String include) {
        return new OptionsBuilder()
                .include(include)
                .mode(Mode.AverageTime)
                .forks(1)
                .warmupTime(TimeValue.seconds(2))
                .jvmArgs("-XX:+UseSerialGC")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    /** A fixed heap, touched in advance where that is quick, so that an engine that allocates pays for no page faults. */
    private static String[] memory(int n) {
        int megabytes = Math.max(SMALL_HEAP_MEGABYTES, n / 125);
        String touch = megabytes <= 2 * SMALL_HEAP_MEGABYTES ? "+" : "-";
        return new String[] {
            "-XX:+UseG1GC", "-Xms" + megabytes + "m", "-Xmx" + megabytes + "m", "-XX:" + touch + "AlwaysPreTouch"
        };
    }

    private static double allocated(IterationResult iteration) {
        return Objects.requireNonNull(iteration.getSecondaryResults().get(Garbage.COUNTER))
                .getScore();
    }
}
