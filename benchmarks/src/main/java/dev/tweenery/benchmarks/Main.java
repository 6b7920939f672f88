package dev.tweenery.benchmarks;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.first.FirstCommand;
import dev.tweenery.benchmarks.javafx.JavaFxCommand;
import dev.tweenery.benchmarks.report.Footprint;
import dev.tweenery.benchmarks.report.ReportFiles;
import dev.tweenery.benchmarks.report.Results;
import dev.tweenery.benchmarks.report.Tables;
import dev.tweenery.benchmarks.report.Targets;
import dev.tweenery.benchmarks.swing.SwingCommand;
import dev.tweenery.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** Measures the engine beside its peers. */
@Command(
        name = "benchmarks/run",
        description = "Measures Tweenery beside its peers and a hand-written limit, and says which targets hold.",
        subcommands = {
            MemoryCommand.class,
            FirstCommand.class,
            SwingCommand.class,
            JavaFxCommand.class,
            ReactCommand.class,
            ReactGdxCommand.class
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer = {
            "",
            "A run of all the rows goes on to first, swing, javafx and react-gdx, if there is a display.",
            "benchmarks/run lottie FOLDER times the Lottie files in a folder beside Skottie.",
            "A size of 1000000 takes a heap of 8 GB.",
            "Exit status: 0 measured, even if a target is missed; 1 a wrong value or a failed run; 2 wrong usage.",
            "",
            "Examples:",
            "  benchmarks/run --quick",
            "  benchmarks/run -w mix,bezier -c tweenery,limit -n 10000 --forks 3",
            "  benchmarks/run -w graph -c tweenery -n 10000 --prof stack:lines=3"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class Main implements Callable<Integer> {
    private static final List<Integer> SIZES = List.of(10, 1_000, 10_000, 100_000, 1_000_000);

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private boolean help;

    @Option(names = "--quick", description = "Measures only what the targets need: n = 10,000, and 10 for tweens.")
    private boolean quick;

    @Option(
            names = {"-w", "--workloads"},
            split = ",",
            paramLabel = "NAME",
            description = "Of: ${COMPLETION-CANDIDATES}.")
    private List<Workload> workloads = new ArrayList<>();

    @Option(
            names = {"-c", "--contenders"},
            split = ",",
            paramLabel = "NAME",
            description = "Of: ${COMPLETION-CANDIDATES}.")
    private List<Contender> contenders = new ArrayList<>();

    @Option(
            names = {"-n", "--sizes"},
            split = ",",
            paramLabel = "N",
            description = "Even numbers from 10 to 1000000 (default: 10,1000,10000,100000,1000000).")
    private List<Integer> sizes = new ArrayList<>();

    @Option(
            names = "--without-android",
            scope = ScopeType.INHERIT,
            description = "Leaves out React Native's driver, which is a 169 MB download.")
    private boolean withoutAndroid;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            defaultValue = "${sys:benchmarks.output:-target}",
            description = "Gets summary.json, results.json and chart.svg (default: benchmarks/target).")
    private Path output;

    @Mixin
    private Harness harness;

    private Main() {}

    /** Runs the command. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        Suite suite = new Suite(
                chosenWorkloads(), chosenContenders(), chosenSizes(), sizes.isEmpty(), quick && contenders.isEmpty());
        Results results;
        try {
            results = suite.run(harness);
        } catch (RunnerException error) {
            System.err.println("benchmarks/run: " + reason(error));
            return ExitCode.SOFTWARE;
        }
        if (results.all().isEmpty()) {
            throw new ParameterException(spec.commandLine(), "none of those contenders can play those workloads");
        }
        List<Footprint> footprints = workloads.isEmpty() ? Footprints.measure() : List.of();
        System.out.print(Tables.of(results, footprints));
        ReportFiles.write(output, results, footprints);
        System.err.println("Wrote the summary, the results and the chart to " + output);
        return ExitCode.OK;
    }

    private Set<Workload> chosenWorkloads() {
        return workloads.isEmpty()
                ? EnumSet.complementOf(EnumSet.of(Workload.GRAPH_MIX, Workload.CONTROLLER_MIX))
                : EnumSet.copyOf(workloads);
    }

    private Set<Contender> chosenContenders() {
        Set<Contender> chosen = contenders.isEmpty() ? EnumSet.allOf(Contender.class) : EnumSet.copyOf(contenders);
        if (withoutAndroid) {
            chosen.remove(Contender.REACT_NATIVE);
        }
        return chosen;
    }

    private Set<Integer> chosenSizes() {
        if (quick && !sizes.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "give --quick or --sizes, but not both");
        }
        for (int size : sizes) {
            if (size < 10 || size > 1_000_000 || size % 2 != 0) {
                throw new ParameterException(
                        spec.commandLine(), "a size must be an even number from 10 to 1000000, but was " + size);
            }
        }
        return new TreeSet<>(quick ? List.of(Targets.SMALL, Targets.SIZE) : sizes.isEmpty() ? SIZES : sizes);
    }

    /** JMH hands over what a benchmark threw as a suppressed exception of the cause. */
    private static String reason(RunnerException error) {
        Throwable cause = error.getCause();
        if (cause == null) {
            return String.valueOf(error.getMessage());
        }
        return (cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause) + "; --verbose shows more";
    }
}
