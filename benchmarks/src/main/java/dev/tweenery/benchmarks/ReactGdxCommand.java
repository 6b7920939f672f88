package dev.tweenery.benchmarks;

import dev.tweenery.benchmarks.report.Tables;
import dev.tweenery.benchmarks.report.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The cost of React views in a game, beside scene2d's own actors. */
@Command(
        name = "react-gdx",
        description = "Times a libGDX frame of 1,000 React views beside scene2d actions. Needs Node and a display.")
final class ReactGdxCommand implements Callable<Integer> {
    private static final double TARGET = 1.2;

    @Option(names = "--quick", description = "Takes a few short samples of each figure.")
    private boolean quick;

    @Override
    public Integer call() throws RunnerException {
        List<Verdict> verdicts = new ArrayList<>();
        System.out.printf(Locale.ROOT, "%-30s %12s %8s%n", "A frame of " + ReactCommand.VIEWS, "time", "bytes");
        for (boolean rasterises : new boolean[] {true, false}) {
            String row = rasterises ? "drawn" : "draw calls dropped";
            RunResult react = measure("react", rasterises, row);
            double ratio = micros(react) / micros(measure("scene2d", rasterises, row));
            verdicts.add(new Verdict(row, "time against scene2d", ratio, false, TARGET));
            verdicts.add(new Verdict(row, "bytes a frame", Math.floor(bytes(react)), false, 0));
        }
        System.out.print("\n" + Tables.verdicts(verdicts));
        return ExitCode.OK;
    }

    private RunResult measure(String contender, boolean rasterises, String row) throws RunnerException {
        RunResult result = new Runner(Harness.forReactFrames("GameFrameBenchmark")
                        .param("contender", contender)
                        .param("rasterises", Boolean.toString(rasterises))
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .warmupIterations(quick ? 1 : 4)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(quick ? 3 : 7)
                        .measurementTime(TimeValue.seconds(1))
                        .build())
                .runSingle();
        System.out.printf(Locale.ROOT, "%-30s %9.1f us %8.1f%n", contender + ", " + row, micros(result), bytes(result));
        return result;
    }

    private static double micros(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    /** Of the rendering thread. One object in each frame would make 16. */
    private static double bytes(RunResult result) {
        return Objects.requireNonNull(result.getSecondaryResults().get(Garbage.COUNTER))
                .getStatistics()
                .getPercentile(50);
    }
}
