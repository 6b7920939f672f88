package dev.tweenery.cli.plot;

import java.math.BigDecimal;
import java.util.stream.Stream;

/** A range of numbers that ends on round ones, with a tick at every step. */
record Axis(BigDecimal step, long first, long last) {
    /** The axis for a range that is not empty, with at most about so many steps. */
    static Axis covering(double min, double max, int steps) {
        double rough = (max - min) / steps;
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(rough)));
        BigDecimal step = Stream.of("1", "2", "2.5", "5", "10")
                .map(digits -> power.multiply(new BigDecimal(digits)))
                .filter(candidate -> candidate.doubleValue() >= rough * 0.999)
                .findFirst()
                .orElseThrow();
        // The slack keeps a hair's overshoot from costing a whole step.
        return new Axis(step, (long) Math.floor(min / step.doubleValue() + 0.01), (long)
                Math.ceil(max / step.doubleValue() - 0.01));
    }

    double valueAt(long tick) {
        return step.multiply(BigDecimal.valueOf(tick)).doubleValue();
    }

    String label(long tick) {
        BigDecimal value = step.multiply(BigDecimal.valueOf(tick)).stripTrailingZeros();
        return value.toPlainString().length() > 8 ? value.toString() : value.toPlainString();
    }

    /** Where a value lies, from 0 at the first tick to 1 at the last. */
    double fraction(double value) {
        return (value / step.doubleValue() - first) / (last - first);
    }
}
