package dev.tweenery.geometry;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;
import dev.tweenery.interpolation.Stops;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken run of lines and Béziers, to be travelled at constant speed. Curves are followed to about a
 * hundred-thousandth of their radius.
 *
 * <pre>{@code
 * MotionPath arc = MotionPath.builder().moveTo(0, 0).quadTo(100, -80, 200, 0).build();
 * }</pre>
 */
public final class MotionPath {
    private final Point start;
    private final Chord[] chords;
    /** The distance along the path at which each chord starts, and then its length. */
    private final double[] offsets;

    private final double length;

    private MotionPath(Point start, List<Chord> chords) {
        this.start = start;
        this.chords = chords.toArray(new Chord[0]);
        offsets = new double[this.chords.length + 1];
        for (int i = 0; i < this.chords.length; i++) {
            offsets[i + 1] = offsets[i] + this.chords[i].length();
        }
        length = Require.finite("the length of the path", offsets[this.chords.length]);
    }

    /** A builder whose first call must be {@link Builder#moveTo}. */
    public static Builder builder() {
        return new Builder();
    }

    /** The distance from start to end along the path. */
    public double length() {
        return length;
    }

    /**
     * Writes x and y of the point at a fraction of the length: exactly the ends at 0 and 1, and straight on along the
     * end tangents outside them. Nothing is allocated.
     */
    public void pointAt(double fraction, double[] xy) {
        Require.finite("fraction", fraction);
        if (chords.length == 0) {
            xy[0] = start.x();
            xy[1] = start.y();
        } else if (fraction <= 0) {
            goStraight(start, chords[0].startHeading(), fraction * length, xy);
        } else if (fraction >= 1) {
            Chord last = chords[chords.length - 1];
            goStraight(last.end(), last.endHeading(), (fraction - 1) * length, xy);
        } else {
            int index = Stops.segmentAt(offsets, fraction * length);
            Chord chord = chords[index];
            double share = Stops.shareOf(offsets, index, fraction * length);
            xy[0] = Mix.of(chord.start().x(), chord.end().x(), share);
            xy[1] = Mix.of(chord.start().y(), chord.end().y(), share);
        }
    }

    /**
     * The direction of travel at a fraction of the length, in radians from the x axis towards the y axis. It counts
     * whole turns, so it changes smoothly along curves and by at most half a turn at a corner. A path of no length
     * heads along x.
     */
    public double headingAt(double fraction) {
        double distance = Math.max(0, Math.min(Require.finite("fraction", fraction), 1)) * length;
        if (chords.length == 0) {
            return 0;
        }
        int index = Stops.segmentAt(offsets, distance);
        return Mix.of(
                chords[index].startHeading(), chords[index].endHeading(), Stops.shareOf(offsets, index, distance));
    }

    @Override
    public String toString() {
        return "MotionPath[from " + start + ", length " + Require.text(length) + "]";
    }

    private static void goStraight(Point from, double heading, double distance, double[] xy) {
        xy[0] = from.x() + distance * Math.cos(heading);
        xy[1] = from.y() + distance * Math.sin(heading);
    }

    /** Draws a path: one {@link #moveTo}, then any lines and curves. Coordinates must be finite. */
    public static final class Builder {
        private @Nullable Flattener flattener;

        private Builder() {}

        /** Sets the start. A path has one contour, so this can be called only once. */
        public Builder moveTo(double x, double y) {
            if (flattener != null) {
                throw new IllegalStateException("a path has one contour, so moveTo can only be its first call");
            }
            flattener = new Flattener(new Point(x, y));
            return this;
        }

        /** Adds a straight line. */
        public Builder lineTo(double x, double y) {
            started().line(new Point(x, y));
            return this;
        }

        /** Adds a quadratic Bézier, by its control point and its end. */
        public Builder quadTo(double controlX, double controlY, double x, double y) {
            Point control = new Point(controlX, controlY);
            Point end = new Point(x, y);
            Flattener pen = started();
            pen.cubic(Point.lerp(control, pen.position(), 1.0 / 3), Point.lerp(control, end, 1.0 / 3), end);
            return this;
        }

        /** Adds a cubic Bézier, by its two control points and its end. */
        public Builder cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
            started().cubic(new Point(x1, y1), new Point(x2, y2), new Point(x, y));
            return this;
        }

        /** Adds a straight line back to the start. */
        public Builder close() {
            started().line(started().start());
            return this;
        }

        /** The path drawn so far. */
        public MotionPath build() {
            return new MotionPath(started().start(), started().chords());
        }

        private Flattener started() {
            if (flattener == null) {
                throw new IllegalStateException("a path must begin with moveTo");
            }
            return flattener;
        }
    }
}
