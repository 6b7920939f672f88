package dev.tweenery.benchmarks;

import dev.tweenery.shape.raster.Surface;
import io.github.humbleui.skija.ImageInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The cost of drawing and loading Lottie files, beside Skottie on the processor. */
@Command(
        name = "benchmarks/run lottie",
        description = "Times a frame of 512 by 512, and loading, for each .json file in a folder, beside Skottie.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class LottieCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "Holds the files.")
    private Path folder;

    @Option(names = "--seconds", defaultValue = "40", description = "How long to go on starting rounds (default: 40).")
    private int seconds;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private boolean help;

    private LottieCommand() {}

    /** Runs the command. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new LottieCommand()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        List<LottieTrial> trials = new ArrayList<>();
        for (Path file : files()) {
            trials.add(new LottieTrial(file));
        }
        if (trials.isEmpty()) {
            System.err.println("benchmarks/run: " + folder + " is not a folder with .json files");
            return ExitCode.USAGE;
        }
        int rounds = measure(trials);
        report(trials, rounds);
        trials.forEach(LottieTrial::close);
        return ExitCode.OK;
    }

    private List<Path> files() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    /** The players take turns at each file, so that both meet the same load on the machine. */
    private int measure(List<LottieTrial> trials) {
        Surface surface = new Surface(LottieTrial.SIDE, LottieTrial.SIDE);
        long start = System.nanoTime();
        int rounds = 0;
        try (var skia = io.github.humbleui.skija.Surface.makeRaster(
                ImageInfo.makeN32Premul(LottieTrial.SIDE, LottieTrial.SIDE))) {
            while (rounds < 2
                    || System.nanoTime() - start < Duration.ofSeconds(seconds).toNanos()) {
                for (LottieTrial trial : trials) {
                    trial.timeLoading();
                    trial.timeFrames(surface);
                    trial.timeSkottieFrames(skia.getCanvas());
                }
                rounds++;
            }
        }
        return rounds;
    }

    private static void report(List<LottieTrial> trials, int rounds) {
        ToDoubleFunction<LottieTrial> frame = trial -> trial.frame / trial.skottieFrame;
        ToDoubleFunction<LottieTrial> load = trial -> trial.load / trial.skottieLoad;
        trials.sort(Comparator.comparingDouble(frame));
        System.out.printf(
                Locale.ROOT,
                "%9s %9s %6s %9s %9s %6s %7s%n",
                "frame, ms",
                "Skottie",
                "ratio",
                "load, ms",
                "Skottie",
                "ratio",
                "bytes");
        for (LottieTrial trial : trials) {
            printRow(List.of(trial), trial.name);
        }
        printRow(trials, "the median of each column, over " + trials.size() + " files and the best of " + rounds);
        System.out.println();
        printTarget("A frame beside Skottie's, median", median(trials, frame), 0.8);
        printTarget("A frame beside Skottie's, worst file", frame.applyAsDouble(trials.get(trials.size() - 1)), 3);
        printTarget("Loading beside Skottie's, median", median(trials, load), 2);
        printTarget(
                "Files whose steady frames allocate",
                (double) trials.stream().filter(trial -> trial.garbage > 0).count(),
                0);
    }

    private static void printRow(List<LottieTrial> trials, String name) {
        System.out.printf(
                Locale.ROOT,
                "%9.3f %9.3f %6.2f %9.3f %9.3f %6.2f %7.0f  %s%n",
                median(trials, trial -> trial.frame),
                median(trials, trial -> trial.skottieFrame),
                median(trials, trial -> trial.frame / trial.skottieFrame),
                median(trials, trial -> trial.load),
                median(trials, trial -> trial.skottieLoad),
                median(trials, trial -> trial.load / trial.skottieLoad),
                median(trials, trial -> (double) trial.garbage / LottieTrial.FRAMES),
                name);
    }

    private static void printTarget(String name, double value, double most) {
        System.out.printf(
                Locale.ROOT, "%-38s %6.2f, at most %.1f: %s%n", name, value, most, value <= most ? "holds" : "MISSED");
    }

    private static double median(List<LottieTrial> trials, ToDoubleFunction<LottieTrial> figure) {
        double[] sorted = trials.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
