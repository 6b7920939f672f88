package dev.tweenery.gesture;

/**
 * Maps where the pointer has pulled something to where it is shown. Past a bound that is a hyperbola, which tends to
 * the reach.
 */
record RubberBand(double min, double max, double reach) {
    /** The share of the pointer's movement that shows just past a bound. */
    private static final double GIVE = 0.55;

    /** The inverse has a pole at the full reach, and near it the pointer would have to travel for ever. */
    private static final double DEEPEST_GRAB = 0.8;

    /** The band of an axis. For something that is found too far out, the bound moves out for as long as it is held. */
    static RubberBand holding(DragAxis axis, double shown) {
        double slack = DEEPEST_GRAB * axis.reach;
        return new RubberBand(
                Math.min(axis.decay.min(), shown + slack), Math.max(axis.decay.max(), shown - slack), axis.reach);
    }

    double shown(double pulled) {
        double bound = clamp(pulled);
        return bound + (pulled - bound) * GIVE * looseness(pulled);
    }

    /** The inverse of {@link #shown}. */
    double pulled(double shown) {
        double bound = clamp(shown);
        double excess = shown - bound;
        return excess == 0 ? shown : bound + excess / GIVE * reach / (reach - Math.abs(excess));
    }

    /** The derivative of {@link #shown}. */
    double slope(double pulled) {
        double looseness = looseness(pulled);
        return pulled == clamp(pulled) ? 1 : GIVE * looseness * looseness;
    }

    private double looseness(double pulled) {
        return reach == 0 ? 0 : reach / (reach + GIVE * Math.abs(pulled - clamp(pulled)));
    }

    private double clamp(double position) {
        return Math.max(min, Math.min(max, position));
    }
}
