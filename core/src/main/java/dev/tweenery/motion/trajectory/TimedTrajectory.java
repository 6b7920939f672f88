package dev.tweenery.motion.trajectory;

import dev.tweenery.curve.Curve;
import dev.tweenery.interpolation.Mix;

/** A number that follows a curve. */
public final class TimedTrajectory extends NumberTrajectory {
    private final Timed pace;

    /** Creates a trajectory between two numbers. */
    public TimedTrajectory(Timed pace, double start, double end) {
        super(start, end);
        this.pace = pace;
    }

    /** The curve that it follows. */
    public Curve curve() {
        return pace.curve();
    }

    @Override
    public long duration() {
        return pace.nanos();
    }

    @Override
    public double position(long nanos, boolean back) {
        return Mix.of(start(), end(), curve().transform(fraction(nanos, back)));
    }

    @Override
    public double velocity(long nanos, boolean back) {
        double perSecond = (end() - start()) * Slope.of(curve(), fraction(nanos, back)) * 1e9 / (double) duration();
        return back ? -perSecond : perSecond;
    }

    private double fraction(long nanos, boolean back) {
        return (double) (back ? duration() - nanos : nanos) / (double) duration();
    }
}
