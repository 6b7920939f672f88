package dev.tweenery.benchmarks.swing;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What was seen in some turns: the milliseconds between frames, and what the frames used. */
record Pacing(List<Double> intervals, Usage usage) {
    Usage perFrame() {
        return usage.times(1.0 / intervals.size());
    }

    Pacing plus(Pacing other) {
        return new Pacing(
                Stream.concat(intervals.stream(), other.intervals.stream()).toList(), usage.plus(other.usage));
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
                "| %s | %.1f | %.2f | %.2f | %.1f | %.2f | %.2f | %.2f |",
                label,
                1000 / mean,
                mean,
                Math.sqrt(variance),
                p99,
                perFrame().threads(),
                perFrame().process(),
                perFrame().busy());
    }
}
