package dev.tweenery.benchmarks;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.report.Measurement;
import dev.tweenery.benchmarks.report.Results;
import dev.tweenery.benchmarks.report.Targets;
import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Decides what is measured, and in what order. The contenders of one row follow each other, so that they meet the
 * machine in the same mood.
 *
 * @param sizes in ascending order
 * @param thrifty whether the rows that only look for cliffs keep to the sizes at which they are judged
 * @param quick whether to leave out every figure that no target needs
 */
record Suite(Set<Workload> workloads, Set<Contender> contenders, Set<Integer> sizes, boolean thrifty, boolean quick) {
    private static final Set<Workload> AT_ALL_SIZES = EnumSet.range(Workload.POLYNOMIAL, Workload.GRAPH_SPARSE);

    /** Most peers are at their best here, where their objects fit the processor's caches. */
    private static final int MEDIUM = 1_000;

    Results run(Harness harness) throws RunnerException {
        List<Measurement> measured = new ArrayList<>();
        for (Workload workload : workloads) {
            for (int n : sizesOf(workload)) {
                for (Contender contender : field(workload, n, new Results(measured))) {
                    System.err.printf(Locale.ROOT, "%-16s %,9d  %-13s", workload, n, contender);
                    Measurement measurement = harness.measure(workload, contender, n);
                    System.err.printf(Locale.ROOT, "%,10.2f ns %,9.2f B%n", measurement.ns(), measurement.bytes());
                    measured.add(measurement);
                }
            }
        }
        return new Results(
                measured, contenders.contains(Contender.TWEENERY) ? SteadyFrames.measure(workloads) : List.of());
    }

    private List<Integer> sizesOf(Workload workload) {
        Stream<Integer> chosen = sizes.stream()
                .filter(n -> !thrifty
                        || isJudged(workload, n)
                        || (!quick && (AT_ALL_SIZES.contains(workload) || n == MEDIUM)));
        return workload == Workload.GRAPH_IDLE
                ? Stream.concat(Stream.of(Script.IDLE_RUNNERS), chosen)
                        .distinct()
                        .toList()
                : chosen.toList();
    }

    private static boolean isJudged(Workload workload, int n) {
        return n == Targets.SIZE || n == Targets.LARGE || (n == Targets.SMALL && workload.isTween());
    }

    /** Those that are left out are slower than another peer of their row at every size. */
    private static boolean isNeeded(Contender contender, Workload workload, int n) {
        return switch (contender) {
            case LIMIT -> n == Targets.SIZE;
            case GDX_ACTORS -> workload == Workload.CHURN;
            case TWEEN_ENGINE -> false;
            case REACT_NATIVE -> workload.kind() == Workload.Kind.GRAPH;
            default -> true;
        };
    }

    private List<Contender> field(Workload workload, int n, Results soFar) {
        List<Contender> able = contenders.stream()
                .filter(contender -> contender.plays(workload, n))
                .filter(contender -> !quick || isNeeded(contender, workload, n))
                .filter(contender -> workload != Workload.GRAPH_IDLE || contender == Contender.TWEENERY)
                .toList();
        // Past this size, only the peer that was quickest at the size before goes on.
        int lastForAll = thrifty && !AT_ALL_SIZES.contains(workload) ? Targets.SIZE : Targets.LARGE;
        Optional<Contender> quickest = sizes.stream()
                .filter(size -> n > lastForAll && size < n)
                .max(Comparator.naturalOrder())
                .flatMap(size -> soFar.fastestPeer(workload, size))
                .map(Measurement::contender);
        return able.stream()
                .filter(contender -> !contender.isPeer() || quickest.orElse(contender) == contender)
                .toList();
    }
}
