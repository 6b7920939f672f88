package dev.tweenery.benchmarks.report;

import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.workload.Workload;

/**
 * What one contender costs, per animation per frame.
 *
 * @param spread the range of the middle half of the iterations, as a share of their median
 */
public record Measurement(Workload workload, int n, Contender contender, double ns, double bytes, double spread) {}
