package dev.tweenery.benchmarks.swing;

import java.awt.GraphicsEnvironment;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Frame intervals and processor use of one scene under each of its movers. */
@Command(
        name = "swing",
        description =
                "Moves components in a window, beside one javax.swing.Timer. It needs a display; xvfb-run will do.",
        showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class SwingCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--components", paramLabel = "N", description = "How many components move.")
    private int components = 200;

    @Option(names = "--rounds", paramLabel = "N", description = "How many turns each mover has, after one to warm up.")
    private int rounds = 4;

    @Option(names = "--seconds", paramLabel = "N", description = "How long a turn lasts.")
    private int seconds = 5;

    private SwingCommand() {}

    @Override
    public Integer call() throws InterruptedException {
        if (components < 1 || components > 10_000 || rounds < 1 || seconds < 1) {
            throw new ParameterException(
                    spec.commandLine(), "--components must be from 1 to 10000, and --rounds and --seconds at least 1");
        }
        if (GraphicsEnvironment.isHeadless()) {
            throw new ParameterException(spec.commandLine(), "there is no display; run it under xvfb-run -a");
        }
        Map<Mover, Pacing> results = new TreeMap<>();
        // Turns alternate, so that a machine which warms up or gets busy treats all movers alike.
        for (int round = 0; round <= rounds; round++) {
            for (Mover mover : Mover.values()) {
                Pacing turn = Swarm.measure(mover, components, Duration.ofSeconds(seconds));
                if (round > 0) {
                    results.merge(mover, turn, Pacing::plus);
                }
            }
        }
        if (results.values().stream().anyMatch(pacing -> pacing.intervals().isEmpty())) {
            System.err.println("benchmarks/run: a window painted no frames; is it covered?");
            return ExitCode.SOFTWARE;
        }
        System.out.println(
                "| Mover | Frames/s | Mean interval, ms | SD | p99 | CPU (one core is 100) | CPU a frame, ms |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|");
        results.forEach((mover, pacing) -> System.out.println(pacing.row(mover.label)));
        return ExitCode.OK;
    }
}
