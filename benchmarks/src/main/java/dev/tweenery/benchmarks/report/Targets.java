package dev.tweenery.benchmarks.report;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What Tweenery is held to. A target is judged only if the run has the figures for it. */
public final class Targets {
    /** The size at which the ratios are set. */
    public static final int SIZE = 10_000;

    /** The size at which an animation may cost at most twice as much. */
    public static final int LARGE = 100_000;

    private static final int SMALL = 10;

    /** Any other workload has only to be ahead. */
    private static final Map<Workload, Double> TIMES_AS_FAST = Map.of(
            Workload.POLYNOMIAL, 2.0,
            Workload.BEZIER, 7.0,
            Workload.SPRING, 15.0,
            Workload.MIX, 7.0,
            Workload.MIX_SETTERS, 4.0,
            Workload.GRAPH, 50.0,
            Workload.GRAPH_CHURN, 50.0,
            Workload.GRAPH_SPARSE, 15.0);

    private static final Map<Workload, Double> TIMES_THE_LIMIT = Map.of(
            Workload.POLYNOMIAL, 3.0,
            Workload.BEZIER, 2.0,
            Workload.SPRING, 4.0,
            Workload.MIX, 3.5,
            Workload.GRAPH, 5.0,
            Workload.GRAPH_CHURN, 5.0,
            Workload.GRAPH_SPARSE, 6.0);

    /** Half of the smallest object. JMH's own garbage, spread over an iteration's frames, stays below it. */
    private static final double NO_BYTES = 8;

    private static final double BYTES_TO_START = 96;
    private static final double BYTES_RETAINED = 200;
    private static final double SHARE_AFTER_BURST = 0.05;

    /** No cost, give or take the noise between two virtual machines. */
    private static final double IDLE_GROWTH = 1.25;

    private Targets() {}

    static List<Verdict> of(Results results) {
        List<Verdict> verdicts = new ArrayList<>();
        for (Measurement ours : results.ours()) {
            Workload workload = ours.workload();
            if (workload == Workload.GRAPH_IDLE && ours.n() > Script.IDLE_RUNNERS) {
                String measure = String.format(Locale.ROOT, "times the cost with none idle, at %,d", ours.n());
                results.find(workload, Script.IDLE_RUNNERS, Contender.TWEENERY)
                        .ifPresent(alone ->
                                verdicts.add(Verdict.atMost(workload, measure, ours.ns() / alone.ns(), IDLE_GROWTH)));
            } else if (ours.n() == SIZE) {
                judgeSpeed(results, ours, verdicts);
                judgeGarbage(ours, verdicts);
            } else if (ours.n() == SMALL) {
                results.fastestPeer(workload, SMALL)
                        .ifPresent(peer -> verdicts.add(Verdict.atMost(
                                workload,
                                "times the cost of " + peer.contender() + ", at 10",
                                ours.ns() / peer.ns(),
                                2)));
            } else if (ours.n() == LARGE) {
                results.find(workload, SIZE, Contender.TWEENERY)
                        .ifPresent(usual -> verdicts.add(Verdict.atMost(
                                workload, "times the cost, from 10,000 to 100,000", ours.ns() / usual.ns(), 2)));
            }
        }
        return verdicts;
    }

    /** The verdicts on memory. */
    public static List<Verdict> ofFootprints(List<Footprint> footprints) {
        return footprints.stream()
                .flatMap(run -> Stream.of(
                        Verdict.atMost(run.motion() + " run", "bytes retained", run.retainedBytes(), BYTES_RETAINED),
                        Verdict.atMost(
                                run.motion() + " run",
                                "bytes left after a burst",
                                run.bytesAfterBurst(),
                                SHARE_AFTER_BURST * BYTES_RETAINED)))
                .toList();
    }

    private static void judgeSpeed(Results results, Measurement ours, List<Verdict> verdicts) {
        Workload workload = ours.workload();
        // A bare action is only rewound: nothing ties it to its target, or lets go of it when it ends.
        Optional<Measurement> rival = workload == Workload.CHURN
                ? results.find(workload, SIZE, Contender.GDX_ACTORS)
                : results.fastestPeer(workload, SIZE);
        rival.ifPresent(peer -> verdicts.add(Verdict.atLeast(
                workload,
                "times as fast as " + peer.contender(),
                peer.ns() / ours.ns(),
                TIMES_AS_FAST.getOrDefault(workload, 1.0))));
        Double most = TIMES_THE_LIMIT.get(workload);
        if (most != null) {
            results.limit(workload, SIZE)
                    .ifPresent(limit ->
                            verdicts.add(Verdict.atMost(workload, "times the limit", ours.ns() / limit.ns(), most)));
        }
    }

    private static void judgeGarbage(Measurement ours, List<Verdict> verdicts) {
        Workload workload = ours.workload();
        if (workload == Workload.CHURN || workload == Workload.SPRING_RETARGET) {
            verdicts.add(Verdict.atMost(workload, "bytes to start a run", Math.rint(ours.bytes()), BYTES_TO_START));
        } else if (workload != Workload.GRAPH_CHURN) {
            verdicts.add(
                    Verdict.atMost(workload, "bytes in a whole frame", ours.bytes() * workload.units(SIZE), NO_BYTES));
        }
    }
}
