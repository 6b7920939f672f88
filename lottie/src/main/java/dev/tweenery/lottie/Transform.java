package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Matrix;
import org.jspecify.annotations.Nullable;

/**
 * Where a layer or a group is, and how opaque. Scales and opacities are percentages, and angles are degrees.
 *
 * @param position the point, or only its x if there is a {@code y}
 * @param depth what only a 3D layer has
 */
record Transform(
        Track anchor,
        Track position,
        @Nullable Track y,
        Track scale,
        Track rotation,
        Track skew,
        Track skewAxis,
        Track opacity,
        boolean autoOrient,
        @Nullable Depth depth) {
    static final Transform NONE = new Transform(
            Track.ZERO,
            Track.ZERO,
            null,
            Track.HUNDRED,
            Track.ZERO,
            Track.ZERO,
            Track.ZERO,
            Track.HUNDRED,
            false,
            null);

    private static final double STEEPEST_SKEW = 85;
    private static final double MOMENT = 0.01;

    /** {@code z} is used when the position's parts are separate. */
    record Depth(Track z, Track rotationX, Track rotationY, Track orientation) {}

    double opacityAt(double frame) {
        return Colors.unit(opacity.at(frame) / 100);
    }

    /** Sets a matrix to this transform, leaving out any depth. */
    void flat(double frame, Track.Buffer buffer, Matrix out) {
        double[] point = position.at(frame, buffer);
        out.set(1, 0, 0, 1, point[0], y == null ? point[1] : y.at(frame));
        double angle = angle(frame);
        if (angle != 0) {
            out.rotate(angle);
        }
        skew(out, skew.at(frame), skewAxis.at(frame));
        double[] size = scale.at(frame, buffer);
        out.scale(size[0] / 100, size[1] / 100);
        double[] pivot = anchor.at(frame, buffer);
        out.translate(-pivot[0], -pivot[1]);
    }

    static void skew(Matrix matrix, double degrees, double axis) {
        if (degrees != 0) {
            matrix.rotate(Math.toRadians(axis));
            matrix.skew(Math.tan(-Math.toRadians(Math.max(-STEEPEST_SKEW, Math.min(STEEPEST_SKEW, degrees)))), 0);
            matrix.rotate(-Math.toRadians(axis));
        }
    }

    /** The turn in the plane, in radians. */
    double angle(double frame) {
        double angle = Math.toRadians(rotation.at(frame));
        if (!autoOrient) {
            return angle;
        }
        if (y == null) {
            return angle + position.heading(frame);
        }
        double first = Math.min(position.start(), y.start());
        double last = Math.max(position.end(), y.end());
        double at = Math.max(first, Math.min(last, frame));
        return angle
                + Math.atan2(
                        y.at(at + MOMENT) - y.at(at - MOMENT), position.at(at + MOMENT) - position.at(at - MOMENT));
    }

    /** Sets a matrix to this transform done a number of times, as a repeater does it. */
    void repeated(double times, double frame, Track.Buffer buffer, Matrix out) {
        double[] pivot = anchor.at(frame, buffer);
        double pivotX = pivot[0];
        double pivotY = pivot[1];
        double[] step = position.at(frame, buffer);
        out.set(1, 0, 0, 1, pivotX + times * step[0], pivotY + times * (y == null ? step[1] : y.at(frame)));
        out.rotate(times * angle(frame));
        double[] size = scale.at(frame, buffer);
        out.scale(power(size[0] / 100, times), power(size[1] / 100, times));
        out.translate(-pivotX, -pivotY);
    }

    /** A mirroring scale has no fractional power, so it mirrors every other copy. */
    private static double power(double scale, double times) {
        double size = Math.min(1e9, Math.pow(Math.abs(scale), times));
        return scale < 0 && (Math.round(times) & 1) != 0 ? -size : size;
    }
}
