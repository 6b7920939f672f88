package dev.tweenery.benchmarks.swing;

import dev.tweenery.benchmarks.report.Tables;
import dev.tweenery.benchmarks.report.Verdict;
import java.awt.GraphicsEnvironment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What a frame costs in a Swing window, beside the same scene written by hand. */
@Command(
        name = "swing",
        description =
                "Moves, turns and scrolls components in a window, beside plain Swing. It needs a display; xvfb-run will do.",
        showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class SwingCommand implements Callable<Integer> {
    private static final Duration WARM_UP = Duration.ofSeconds(2);

    @Spec
    private CommandSpec spec;

    @Option(names = "--scenes", split = ",", paramLabel = "NAME", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Scene> scenes = List.of(Scene.values());

    @Option(names = "--components", paramLabel = "N", description = "How many components move.")
    private int components = 200;

    @Option(names = "--rounds", paramLabel = "N", description = "How many turns each contender has, after warming up.")
    private int rounds = 4;

    @Option(names = "--seconds", paramLabel = "N", description = "How long a turn lasts.")
    private int seconds = 2;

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
        System.out.println("| Scene | Contender | Frames/s | Mean interval, ms | SD | p99"
                + " | Processor time a frame, ms | With JIT and collector | Event thread's time a frame, ms |");
        System.out.println("|---|---|--:|--:|--:|--:|--:|--:|--:|");
        List<Verdict> verdicts = new ArrayList<>();
        for (Scene scene : scenes) {
            List<List<Pacing>> turns = measure(scene);
            if (turns.stream()
                    .flatMap(List::stream)
                    .anyMatch(turn -> turn.intervals().isEmpty())) {
                System.err.println("benchmarks/run: a turn had no frames; give it more --seconds");
                return ExitCode.SOFTWARE;
            }
            for (int i = 0; i < turns.size(); i++) {
                Pacing pooled = turns.get(i).stream().reduce(Pacing::plus).orElseThrow();
                System.out.println(
                        pooled.row(scene + " | " + scene.contenders.get(i).label()));
            }
            verdicts.add(scene.judge(turns));
        }
        System.out.print("\n" + Tables.verdicts(verdicts));
        return ExitCode.OK;
    }

    /** Turns alternate, so that a machine which warms up or gets busy treats all contenders alike. */
    private List<List<Pacing>> measure(Scene scene) throws InterruptedException {
        List<List<Pacing>> turns = new ArrayList<>();
        List<Consumer<Stage>> contenders = new ArrayList<>();
        for (Scene.Contender contender : scene.contenders) {
            contenders.add(stage -> contender.show().accept(stage, components));
            turns.add(new ArrayList<>());
        }
        Duration length = Duration.ofSeconds(seconds);
        contenders.forEach(contender -> Stage.warmUp(contender, WARM_UP));
        for (Consumer<Stage> contender : contenders) {
            Stage.measure(contender, length.dividedBy(2)); // The timers have not run yet.
        }
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < turns.size(); i++) {
                turns.get(i).add(Stage.measure(contenders.get(i), length));
            }
        }
        return turns;
    }
}
