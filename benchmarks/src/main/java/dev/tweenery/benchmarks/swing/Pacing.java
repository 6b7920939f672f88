package dev.tweenery.benchmarks.swing;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What was seen in some turns, in milliseconds.
 *
 * @param intervals the times between frames
 * @param cpu the processor time of the whole process, which leaves out the window system's
 * @param busy how long the event thread was at work, or waiting for the window system to draw
 */
record Pacing(List<Double> intervals, double cpu, double busy) {
    Pacing plus(Pacing other) {
        return new Pacing(
                Stream.concat(intervals.stream(), other.intervals.stream()).toList(),
                cpu + other.cpu,
                busy + other.busy);
    }

    String row(String label) {
        double[] sorted =
                intervals.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        double total = Arrays.stream(sorted).sum();
        double mean = total / sorted.length;
        double variance =
                Arrays.stream(sorted).map(each -> (each - mean) * (each - mean)).sum() / sorted.length;
        double p99 = sorted[(int) Math.ceil(0.99 * sorted.length) - 1];
        return String.format(
                Locale.ROOT,
                "| %s | %.1f | %.2f | %.2f | %.1f | %.2f | %.2f |",
                label,
                1000 / mean,
                mean,
                Math.sqrt(variance),
                p99,
                cpu / sorted.length,
                busy / sorted.length);
    }
}
