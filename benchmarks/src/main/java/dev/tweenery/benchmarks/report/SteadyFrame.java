package dev.tweenery.benchmarks.report;

import dev.tweenery.benchmarks.workload.Workload;

/** What Tweenery allocates in a whole frame of a workload in which no run starts or ends. */
public record SteadyFrame(Workload workload, long bytes) {}
