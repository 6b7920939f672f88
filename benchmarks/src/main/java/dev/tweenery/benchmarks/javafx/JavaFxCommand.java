package dev.tweenery.benchmarks.javafx;

import dev.tweenery.benchmarks.report.Tables;
import dev.tweenery.benchmarks.report.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** What moving nodes costs the application thread, on real pulses. */
@Command(
        name = "javafx",
        description =
                "Moves 1,000 nodes in a window, beside TranslateTransitions. It needs a display; xvfb-run will do.")
public final class JavaFxCommand implements Callable<Integer> {
    private static final int NODES = 1000;
    private static final int PULSES = 60;

    @Option(names = "--quick", description = "Takes fewer turns.")
    private boolean quick;

    private final CompletableFuture<Turn.Cost> failure = new CompletableFuture<>();

    private JavaFxCommand() {}

    @Override
    public Integer call() {
        CompletableFuture<Map<Mover, Pane>> opened = new CompletableFuture<>();
        Platform.startup(() -> opened.completeAsync(this::open, Runnable::run));
        Map<Mover, Pane> panes = opened.join();
        Map<Mover, List<Turn.Cost>> costs = new EnumMap<>(Mover.class);
        int rounds = quick ? 3 : 9;
        // Turns alternate, so that a machine which gets busy treats both alike. The first rounds warm up.
        for (int round = -4; round < rounds; round++) {
            for (Mover mover : Mover.values()) {
                Turn.Cost cost = play(mover, panes);
                if (round >= 0) {
                    costs.computeIfAbsent(mover, unused -> new ArrayList<>()).add(cost);
                }
            }
        }
        Platform.exit();
        report(costs);
        return ExitCode.OK;
    }

    /** Each mover has nodes of its own, so that neither pays for the other's listeners. */
    private Map<Mover, Pane> open() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> failure.completeExceptionally(error));
        Map<Mover, Pane> panes = new EnumMap<>(Mover.class);
        for (Mover mover : Mover.values()) {
            panes.put(
                    mover,
                    new Pane(IntStream.range(0, NODES)
                            .mapToObj(JavaFxCommand::square)
                            .toArray(Node[]::new)));
        }
        Pane root = new Pane(panes.values().toArray(Node[]::new));
        // Otherwise each pulse picks among the nodes if the pointer happens to be over the window.
        root.setMouseTransparent(true);
        Stage stage = new Stage();
        stage.setScene(new Scene(root, 800, 300));
        stage.show();
        return panes;
    }

    private static Node square(int i) {
        Rectangle square = new Rectangle(8, 8, Color.TEAL);
        int row = i / 40;
        square.relocate(1 + i % 40 * 20, 1 + row * 12);
        return square;
    }

    private Turn.Cost play(Mover mover, Map<Mover, Pane> panes) {
        CompletableFuture<Turn> started = CompletableFuture.supplyAsync(
                () -> {
                    panes.forEach((owner, pane) -> pane.setVisible(owner == mover));
                    Turn turn = new Turn(
                            mover,
                            List.copyOf(Objects.requireNonNull(panes.get(mover)).getChildren()),
                            PULSES);
                    turn.start();
                    return turn;
                },
                Platform::runLater);
        return started.join().done.applyToEither(failure, cost -> cost).join();
    }

    private static void report(Map<Mover, List<Turn.Cost>> costs) {
        System.out.printf("%-22s %14s %10s %11s%n", "A pulse of " + NODES, "processor time", "bytes", "runs ended");
        costs.forEach((mover, turns) -> System.out.printf(
                Locale.ROOT,
                "%-22s %11.1f us %10.0f %11.1f%n",
                mover.label,
                median(turns, Turn.Cost::micros),
                median(turns, Turn.Cost::bytes),
                median(turns, Turn.Cost::legs)));
        List<Turn.Cost> ours = Objects.requireNonNull(costs.get(Mover.TWEENERY));
        List<Turn.Cost> theirs = Objects.requireNonNull(costs.get(Mover.TRANSITIONS));
        double ratio = median(IntStream.range(0, ours.size())
                .mapToDouble(
                        round -> ours.get(round).micros() / theirs.get(round).micros()));
        System.out.print("\n"
                + Tables.verdicts(
                        List.of(new Verdict("javafx", "time against TranslateTransitions", ratio, false, 1))));
    }

    private static double median(List<Turn.Cost> turns, ToDoubleFunction<Turn.Cost> figure) {
        return median(turns.stream().mapToDouble(figure));
    }

    private static double median(DoubleStream figures) {
        double[] sorted = figures.sorted().toArray();
        return sorted[sorted.length / 2];
    }
}
