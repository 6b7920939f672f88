package dev.tweenery.benchmarks.report;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What Tweenery is held to. A target is judged only if the run has the figures for it. */
public final class Targets {
    /** The size at which the ratios are set. */
    public static final int SIZE = 10_000;

    /** The size at which an animation may cost at most twice as much. */
    public static final int LARGE = 100_000;

    /** The size at which a tween may cost no more than a peer's. */
    public static final int SMALL = 10;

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
            } else if (ours.n() == SMALL && workload.isTween()) {
                results.fastestPeer(workload, SMALL)
                        .ifPresent(peer -> verdicts.add(Verdict.atLeast(
                                workload,
                                "times as fast as " + peer.contender() + ", at 10",
                                peer.ns() / ours.ns(),
                                1)));
            } else if (ours.n() == LARGE) {
                results.find(workload, SIZE, Contender.TWEENERY)
                        .ifPresent(usual -> verdicts.add(Verdict.atMost(
                                workload, "times the cost, from 10,000 to 100,000", ours.ns() / usual.ns(), 2)));
            }
        }
        for (SteadyFrame frame : results.steadyFrames()) {
            verdicts.add(Verdict.atMost(frame.workload(), "bytes in a steady frame", (double) frame.bytes(), 0));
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
                workload, "times as fast as " + peer.contender(), peer.ns() / ours.ns(), timesAsFast(workload))));
        // This judges the suite: a limit that the engine beats is not the limit.
        results.limit(workload, SIZE)
                .ifPresent(limit -> verdicts.add(
                        Verdict.atLeast(workload, "times the cost of the limit", ours.ns() / limit.ns(), 1)));
    }

    private static double timesAsFast(Workload workload) {
        return switch (workload) {
            case POLYNOMIAL, SPRING_RETARGET, TIMELINE_SEEK -> 3;
            case BEZIER -> 6;
            case SPRING -> 20;
            case MIX, MIX_SETTERS -> 8;
            case POINT, COLOR, COLOR_OKLAB, CONTROLLER -> 2;
            case CHURN -> 1.2;
            case TIMELINE_PLAY -> 1.5;
            case GRAPH, GRAPH_CHURN -> 60;
            case GRAPH_SPARSE -> 15;
            default -> 1;
        };
    }

    private static void judgeGarbage(Measurement ours, List<Verdict> verdicts) {
        Workload workload = ours.workload();
        if (workload == Workload.CHURN || workload == Workload.SPRING_RETARGET) {
            verdicts.add(Verdict.atMost(workload, "bytes to start a run", Math.rint(ours.bytes()), BYTES_TO_START));
        }
    }
}
