package dev.tweenery.controller;

import dev.tweenery.physics.Simulation;

/** Passes at a constant speed between two values, joined at the phase of the value that it starts from. */
final class RepeatSimulation implements Simulation {
    private final double min;
    private final double max;
    private final double period;
    private final boolean alternate;
    private final double count;
    private final double headStart;

    /** The period is in seconds, and the count of passes may be infinite. */
    RepeatSimulation(double from, double min, double max, double period, boolean alternate, double count) {
        this.min = min;
        this.max = max;
        this.period = period;
        this.alternate = alternate;
        this.count = count;
        headStart = min == max ? 0 : (Math.max(min, Math.min(max, from)) - min) / (max - min) * period;
    }

    @Override
    public double x(double seconds) {
        double share = passes(seconds) % 1;
        return isReturning(seconds) ? max - (max - min) * share : min + (max - min) * share;
    }

    @Override
    public double dx(double seconds) {
        return (isReturning(seconds) ? min - max : max - min) / period;
    }

    @Override
    public boolean isDone(double seconds) {
        return seconds >= count * period - headStart;
    }

    @Override
    public String toString() {
        return Math.round(period * 1000) + " ms, linear, " + (isEndless() ? "for ever" : (long) count + " times")
                + (alternate ? ", back and forth" : "");
    }

    boolean isEndless() {
        return Double.isInfinite(count);
    }

    /** Whether the pass at this time runs from max to min. */
    boolean isReturning(double seconds) {
        return alternate && passes(seconds) % 2 >= 1;
    }

    /** Whether the last pass runs from max to min. */
    boolean endsReturning() {
        return alternate && count % 2 == 0;
    }

    /** Where the last pass ends. */
    double endValue() {
        return endsReturning() ? min : max;
    }

    private double passes(double seconds) {
        return (seconds + headStart) / period;
    }
}
