package dev.tweenery.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The figures of React Native components. The command is timed from outside, as its user would time it. */
@Command(
        name = "react",
        description = "Times React components beside 0.1.0, then rendering, and a frame under each driver. Needs Node.")
final class ReactCommand implements Callable<Integer> {
    static final int VIEWS = 1000;

    private static final int SECONDS = 5;
    private static final List<String> EXAMPLES =
            List.of("three-views", "swipe-card", "collapsing-header", "staggered-list");

    private final Path project = Path.of(System.getProperty("benchmarks.project", "."));

    private final BuiltCommand current = new BuiltCommand(project);

    @Option(names = "--quick", description = "Takes one short sample of each figure.")
    private boolean quick;

    @Override
    public Integer call() throws IOException, InterruptedException, RunnerException {
        Path gif = Files.createTempFile("tweenery", ".gif");
        try {
            Path cache = Path.of(System.getProperty("benchmarks.cache"));
            new ReactTargets(new BuiltCommand(cache.resolve("0.1.0")), current, quick)
                    .print(project.resolve("examples/react/three-views.jsx"), cache.resolve("paper/paper.jsx"));
            printCommandTimes(gif);
        } finally {
            Files.delete(gif);
        }
        printFrameCosts();
        return ExitCode.OK;
    }

    private void printCommandTimes(Path gif) throws IOException, InterruptedException {
        print(
                "%n%-20s %14s %14s %22s%n",
                "400x400 GIF, 50 fps", "first frame", SECONDS + " s of film", "after the first frame");
        for (String example : quick ? EXAMPLES.subList(0, 2) : EXAMPLES) {
            double first = median(example, "20ms", gif);
            double whole = median(example, SECONDS + "s", gif);
            print("%-20s %12.2f s %12.2f s %10.1f x real time%n", example, first, whole, SECONDS / (whole - first));
        }
    }

    private double median(String example, String duration, Path gif) throws IOException, InterruptedException {
        Path folder = project.resolve("examples/react");
        List<String> arguments = new ArrayList<>(
                List.of("render", folder.resolve(example + ".jsx").toString(), "--duration=" + duration, "-o=" + gif));
        if (Files.exists(folder.resolve(example + ".input"))) {
            arguments.add("--input=" + folder.resolve(example + ".input"));
        }
        return ReactTargets.median(quick ? 1 : 3, () -> BuiltCommand.secondsOf(current.launch(arguments)));
    }

    private void printFrameCosts() throws RunnerException {
        print("%n%-20s %14s %14s %22s%n", "A frame of " + VIEWS, "native driver", "script", "script / native");
        for (String method : List.of("update", "updateAndPaint")) {
            double host = frameMillis(method, true);
            double script = frameMillis(method, false);
            print("%-20s %11.3f ms %11.3f ms %22.0f%n", method, host, script, script / host);
        }
    }

    private double frameMillis(String method, boolean nativeDriver) throws RunnerException {
        RunResult result = new Runner(Harness.forReactFrames("ReactFrameBenchmark\\." + method + "$")
                        .param("nativeDriver", Boolean.toString(nativeDriver))
                        .timeUnit(TimeUnit.MILLISECONDS)
                        .warmupIterations(quick ? 1 : 5)
                        .measurementIterations(quick ? 1 : 5)
                        .measurementTime(TimeValue.seconds(1))
                        .jvmArgsAppend("-Djava.awt.headless=true")
                        .build())
                .runSingle();
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among the dependencies.
    static void print(String format, Object... values) {
        System.out.printf(Locale.ROOT, format, values);
    }
}
