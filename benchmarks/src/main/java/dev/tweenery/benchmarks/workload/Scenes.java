package dev.tweenery.benchmarks.workload;

import java.util.List;

/** Sets workloads up in one engine. */
@FunctionalInterface
public interface Scenes {
    /** Prepares for frame 0, which comes next. */
    Scene create(Workload workload, List<Track> tracks);
}
