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
 */
record Suite(Set<Workload> workloads, Set<Contender> contenders, Set<Integer> sizes, boolean thrifty) {
    private static final Set<Workload> AT_ALL_SIZES = EnumSet.range(Workload.POLYNOMIAL, Workload.GRAPH_SPARSE);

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
        return new Results(measured);
    }

    private List<Integer> sizesOf(Workload workload) {
        Stream<Integer> chosen = sizes.stream()
                .filter(n -> !thrifty || AT_ALL_SIZES.contains(workload) || n == Targets.SIZE || n == Targets.LARGE);
        return workload == Workload.GRAPH_IDLE
                ? Stream.concat(Stream.of(Script.IDLE_RUNNERS), chosen)
                        .distinct()
                        .toList()
                : chosen.toList();
    }

    private List<Contender> field(Workload workload, int n, Results soFar) {
        List<Contender> able = contenders.stream()
                .filter(contender -> contender.plays(workload, n))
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
