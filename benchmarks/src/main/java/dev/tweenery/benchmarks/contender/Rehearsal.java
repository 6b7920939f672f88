package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Trial;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.List;

/**
 * Shows the JIT several curves and setters before anything is measured. An application does that by itself; a benchmark
 * that does not gets calls inlined that no user would.
 */
public final class Rehearsal {
    private static final List<Workload> REPERTOIRE =
            List.of(Workload.MIX_SETTERS, Workload.SPRING_DISTINCT, Workload.GRAPH_MIX, Workload.CONTROLLER_MIX);
    private static final int SIZE = 256;
    private static final int FRAMES = 100;

    private Rehearsal() {}

    /** Has a contender play, side by side, those of the varied workloads that it can. */
    public static void run(Contender contender) {
        List<Trial> trials = REPERTOIRE.stream()
                .filter(workload -> contender.plays(workload, SIZE))
                .map(workload -> contender.start(workload, SIZE))
                .toList();
        for (int frame = 0; frame < FRAMES; frame++) {
            trials.forEach(Trial::frame);
        }
    }
}
