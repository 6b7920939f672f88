package dev.tweenery.benchmarks.report;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All the figures of one run of the suite. */
public record Results(List<Measurement> all, List<SteadyFrame> steadyFrames) {
    /** Times only. */
    public Results(List<Measurement> all) {
        this(all, List.of());
    }

    /** Tweenery's own figures. */
    List<Measurement> ours() {
        return all.stream().filter(one -> one.contender() == Contender.TWEENERY).toList();
    }

    Optional<Measurement> find(Workload workload, int n, Contender contender) {
        return row(workload, n).filter(one -> one.contender() == contender).findAny();
    }

    /** The quickest of the peers that were measured. */
    public Optional<Measurement> fastestPeer(Workload workload, int n) {
        return row(workload, n)
                .filter(one -> one.contender().isPeer())
                .min(Comparator.comparingDouble(Measurement::ns));
    }

    /** The least that any peer costs at any size. A headline quotes this. */
    Optional<Measurement> bestPeer(Workload workload) {
        return all.stream()
                .filter(one -> one.workload() == workload && one.contender().isPeer())
                .min(Comparator.comparingDouble(Measurement::ns));
    }

    Optional<Measurement> limit(Workload workload, int n) {
        return find(workload, n, Contender.LIMIT);
    }

    private Stream<Measurement> row(Workload workload, int n) {
        return all.stream().filter(one -> one.workload() == workload && one.n() == n);
    }
}
