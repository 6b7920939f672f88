package dev.tweenery.react.view;

import java.util.List;

/**
 * A gradient as it lies in one view. A point's offset is {@link #u} if it is linear, and the length of ({@link #u},
 * {@link #v}) if it is radial. Colours are mixed premultiplied, and the first and last go on for ever.
 *
 * @param isRadial whether it spreads from its origin in ellipses
 * @param originX where the offset is 0
 * @param originY where the offset is 0
 * @param perX how much u grows for each point along x
 * @param perY how much u, or v if it is radial, grows for each point along y
 * @param stops at least two, in order
 */
public record Gradient(boolean isRadial, double originX, double originY, double perX, double perY, List<Stop> stops) {
    /**
     * A colour along a gradient.
     *
     * @param offset from 0 to 1
     * @param color ARGB with straight alpha
     */
    public record Stop(double offset, int color) {}

    /** Copies the stops. */
    public Gradient {
        stops = List.copyOf(stops);
    }

    /** The first of a point's coordinates in the gradient. */
    public double u(double x, double y) {
        return (x - originX) * perX + (isRadial ? 0 : (y - originY) * perY);
    }

    /** The second of a point's coordinates in the gradient, which is 0 in a linear one. */
    public double v(double y) {
        return isRadial ? (y - originY) * perY : 0;
    }
}
