package dev.tweenery.benchmarks;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.report.SteadyFrame;
import dev.tweenery.benchmarks.workload.Trial;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Counts what Tweenery allocates in frames in which runs go on, and none starts or ends. */
final class SteadyFrames {
    private static final int SIZE = 1_000;
    private static final int WARM_UP = 300;
    private static final int FRAMES = 15;

    private SteadyFrames() {}

    static List<SteadyFrame> measure(Set<Workload> workloads) {
        return workloads.stream()
                // These do nothing but start runs.
                .filter(workload -> workload != Workload.CHURN && workload != Workload.SPRING_RETARGET)
                .map(SteadyFrames::measure)
                .toList();
    }

    private static SteadyFrame measure(Workload workload) {
        Trial trial = Contender.TWEENERY.start(workload, SIZE);
        for (int frame = 0; frame < WARM_UP; frame++) {
            trial.frame();
        }
        trial.coast();
        long[] bytes = new long[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            long before = Garbage.allocatedBytes();
            trial.frame();
            bytes[frame] = Garbage.allocatedBytes() - before;
        }
        // The median, because a run may yet end in one of them.
        Arrays.sort(bytes);
        return new SteadyFrame(workload, bytes[FRAMES / 2]);
    }
}
