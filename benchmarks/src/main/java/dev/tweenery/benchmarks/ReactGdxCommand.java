package dev.tweenery.benchmarks;

import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Statistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The cost of React views in a game, beside scene2d's own actors. */
@Command(
        name = "react-gdx",
        description = "Times a libGDX frame of 1,000 React views beside scene2d actions. Needs Node and a display.")
final class ReactGdxCommand implements Callable<Integer> {
    @Option(names = "--quick", description = "Takes a few short samples of each figure.")
    private boolean quick;

    @Override
    public Integer call() throws RunnerException {
        System.out.printf(
                Locale.ROOT,
                "%-30s %12s %11s %8s%n",
                "A frame of " + ReactCommand.VIEWS,
                "time",
                "draw calls",
                "bytes");
        for (boolean rasterises : new boolean[] {false, true}) {
            double react = measure("react", rasterises);
            double scene2d = measure("scene2d", rasterises);
            System.out.printf(Locale.ROOT, "%-30s %12.2f%n", "react / scene2d", react / scene2d);
        }
        return ExitCode.OK;
    }

    /** Prints a row, and gives its time. */
    private double measure(String contender, boolean rasterises) throws RunnerException {
        RunResult result = new Runner(Harness.forReactFrames("GameFrameBenchmark")
                        .param("contender", contender)
                        .param("rasterises", Boolean.toString(rasterises))
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .warmupIterations(quick ? 3 : 10)
                        .measurementIterations(quick ? 3 : 7)
                        .measurementTime(TimeValue.seconds(quick ? 1 : 3))
                        .addProfiler(GCProfiler.class)
                        .build())
                .runSingle();
        double micros = result.getPrimaryResult().getStatistics().getPercentile(50);
        System.out.printf(
                Locale.ROOT,
                "%-30s %9.1f us %11.1f %8.1f%n",
                contender + (rasterises ? ", drawn" : ", draw calls dropped"),
                micros,
                samples(result, "drawCalls").getSum()
                        / samples(result, "frames").getSum(),
                // The median, since the last sample includes closing the script and the window.
                samples(result, "gc.alloc.rate.norm").getPercentile(50));
        return micros;
    }

    private static Statistics samples(RunResult result, String name) {
        return Objects.requireNonNull(result.getSecondaryResults().get(name), name)
                .getStatistics();
    }
}
