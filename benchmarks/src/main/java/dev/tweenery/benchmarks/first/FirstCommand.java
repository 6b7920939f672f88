package dev.tweenery.benchmarks.first;

import static java.util.Objects.requireNonNull;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How long a process's first animation holds the UI thread, beside the toolkit's own first animation. */
@Command(
        name = "first",
        description = "Times the first animation of a process in each toolkit. It needs a display; xvfb-run will do.",
        showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class FirstCommand implements Callable<Integer> {
    /** In Swing, at most this many times the cost of a first timer. */
    private static final int TARGET = 10;

    private static final List<Row> ROWS = List.of(
            new Row(Probe.SWING, "a component moves on a curve", "curve", "peer"),
            new Row(Probe.SWING, "a component moves on a spring", "spring", "peer"),
            new Row(Probe.SWING, "a MotionPanel slides on a curve", "panel-curve", "peer"),
            new Row(Probe.SWING, "a MotionPanel slides on a spring", "panel-spring", "peer"),
            new Row(Probe.SWING, "a MotionPanel fades in on a spring", "fade-spring", "fade-peer"),
            new Row(Probe.JAVAFX, "a node moves on a curve", "curve", "peer"),
            new Row(Probe.JAVAFX, "a node moves on a spring", "spring", "peer"),
            new Row(Probe.GDX, "an actor moves on a curve", "curve", "peer"),
            new Row(Probe.GDX, "an actor moves on a spring", "spring", "peer"));

    @Spec
    private CommandSpec spec;

    @Option(names = "--rounds", paramLabel = "N", description = "How many processes each figure is the median of.")
    private int rounds = 5;

    @Option(names = "--toolkits", split = ",", paramLabel = "NAME", description = "Of: ${COMPLETION-CANDIDATES}.")
    private List<Probe> probes = List.of(Probe.values());

    private FirstCommand() {}

    @Override
    public Integer call() throws InterruptedException {
        if (rounds < 1) {
            throw new ParameterException(spec.commandLine(), "--rounds must be at least 1, but was " + rounds);
        }
        if (GraphicsEnvironment.isHeadless()) {
            throw new ParameterException(spec.commandLine(), "there is no display; run it under xvfb-run -a");
        }
        System.out.println(
                "| First animation | Thread held, ms (longest stretch) | The toolkit's own | Ratio | Target |");
        System.out.println("|---|--:|--:|--:|---|");
        try {
            for (Probe probe : probes) {
                report(probe);
            }
        } catch (IOException error) {
            System.err.println("benchmarks/run: " + error.getMessage());
            return ExitCode.SOFTWARE;
        }
        return ExitCode.OK;
    }

    private void report(Probe probe) throws IOException, InterruptedException {
        List<Row> rows = ROWS.stream().filter(row -> row.probe == probe).toList();
        Map<String, List<Probe.Sample>> samples = new LinkedHashMap<>();
        for (Row row : rows) {
            samples.put(row.peer, new ArrayList<>());
            samples.put(row.contender, new ArrayList<>());
        }
        // Turns alternate, so that a machine which gets busy treats all contenders alike.
        for (int round = 0; round < rounds; round++) {
            for (var contender : samples.entrySet()) {
                contender.getValue().add(probe.run(contender.getKey()));
            }
        }
        for (Row row : rows) {
            System.out.println(
                    row.format(requireNonNull(samples.get(row.contender)), requireNonNull(samples.get(row.peer))));
        }
    }

    private static double median(List<Probe.Sample> samples, ToDoubleFunction<Probe.Sample> figure) {
        double[] sorted = samples.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private record Row(Probe probe, String scene, String contender, String peer) {
        String format(List<Probe.Sample> ours, List<Probe.Sample> theirs) {
            double held = median(ours, Probe.Sample::totalMillis);
            double beside = median(theirs, Probe.Sample::totalMillis);
            double ratio = held / beside;
            return String.format(
                    Locale.ROOT,
                    "| %s: %s | %.1f (%.1f) | %s: %.1f (%.1f) | %.1f | %s |",
                    probe.toolkit,
                    scene,
                    held,
                    median(ours, Probe.Sample::longestMillis),
                    probe.peer,
                    beside,
                    median(theirs, Probe.Sample::longestMillis),
                    ratio,
                    probe != Probe.SWING ? "None" : "At most " + TARGET + (ratio <= TARGET ? ": holds" : ": missed"));
        }
    }
}
