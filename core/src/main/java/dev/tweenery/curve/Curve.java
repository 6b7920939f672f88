package dev.tweenery.curve;

/**
 * Maps progress in time to progress in value. Any pure function will do, such as {@code t -> t * t}; {@link Curves}
 * has the usual ones.
 *
 * <p>Runs whose curves are equal are stepped together, so keep a lambda in a constant if many runs use it.
 */
@FunctionalInterface
public interface Curve {
    /**
     * The eased progress at a time from 0 to 1. It may overshoot, and need not be 0 at 0 or 1 at 1. A curve is free
     * to refuse a time outside that range.
     */
    double transform(double t);

    /** This curve turned half a turn about its centre, so that an ease-in becomes an ease-out. */
    default Curve flipped() {
        return new Flipped(this);
    }
}
