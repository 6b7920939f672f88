package dev.tweenery.lottie;

import dev.tweenery.curve.Cubic;
import org.jspecify.annotations.Nullable;

/** A list of numbers that may change with the frame: an opacity, a point, a colour, a gradient's stops or a path. */
final class Track {
    /**
     * The way from one keyframe to the next, or a value that is held if {@code from} and {@code to} are one array.
     *
     * @param easings none if it is linear, one for all the numbers, or one for each
     * @param arc the curve that a point follows, if it does not go straight
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once read.
    record Span(
            double start,
            double end,
            double[] from,
            double[] to,
            Cubic[] easings,
            @Nullable Arc arc) {
        double share(double frame, int index) {
            double t = (frame - start) / (end - start);
            return easings.length == 0 ? t : easings[index < easings.length ? index : 0].transform(t);
        }
    }

    private static final Span[] NO_SPANS = {};

    static final Track ZERO = of(0, 0, 0);
    static final Track HUNDRED = of(100, 100, 100);

    private final Span[] spans;
    private final double[] last;
    private final int size;

    Track(Span[] spans, double[] last) {
        this.spans = spans;
        this.last = last;
        int longest = last.length;
        for (Span span : spans) {
            longest = Math.max(longest, Math.max(span.from.length, span.to.length));
        }
        size = longest;
    }

    static Track of(double... value) {
        return new Track(NO_SPANS, value);
    }

    boolean isConstant() {
        return spans.length == 0;
    }

    boolean isAlways(double value) {
        return isConstant() && last[0] == value;
    }

    /** The most numbers that it ever has. */
    int size() {
        return size;
    }

    /** The greatest first number of any keyframe. */
    double max() {
        double max = last[0];
        for (Span span : spans) {
            max = Math.max(max, Math.max(span.from[0], span.to[0]));
        }
        return max;
    }

    /** The frame of the first keyframe. */
    double start() {
        return isConstant() ? Double.MAX_VALUE : spans[0].start;
    }

    /** The frame of the last keyframe. */
    double end() {
        return isConstant() ? -Double.MAX_VALUE : spans[spans.length - 1].end;
    }

    /** Whether one of its numbers is ever other than 0. */
    boolean uses(int index) {
        for (Span span : spans) {
            if (span.from[index] != 0 || span.to[index] != 0) {
                return true;
            }
        }
        return last[index] != 0;
    }

    /** Whether two of its numbers are ever unequal. */
    boolean differs(int one, int other) {
        for (Span span : spans) {
            if (span.from[one] != span.from[other]) {
                return true;
            }
        }
        return last[one] != last[other];
    }

    /** The first number at a frame. */
    double at(double frame) {
        Span span = spanAt(frame);
        if (span == null) {
            return last[0];
        }
        double from = span.from[0];
        return frame <= span.start || from == span.to[0] ? from : from + (span.to[0] - from) * span.share(frame, 0);
    }

    /** The numbers at a frame, to be read at once: either a keyframe's own array, or one of the buffer's. */
    double[] at(double frame, Buffer buffer) {
        Span span = spanAt(frame);
        if (span == null) {
            return last;
        }
        double[] from = span.from;
        double[] to = span.to;
        if (frame <= span.start || from == to || from.length != to.length) {
            return from;
        }
        double[] out = buffer.ofSize(from.length);
        double share = span.share(frame, 0);
        for (int i = 0; i < from.length; i++) {
            if (i > 0 && span.easings.length > 1) {
                share = span.share(frame, i);
            }
            out[i] = from[i] + (to[i] - from[i]) * share;
        }
        if (span.arc != null) {
            span.arc.pointAt(share, out);
        }
        return out;
    }

    /** The direction in which a point travels, in radians. At rest, it is that in which it last moved or will move. */
    double heading(double frame) {
        double heading = 0;
        boolean found = false;
        for (Span span : spans) {
            if (found && span.start > frame) {
                break;
            }
            double dx = span.to[0] - span.from[0];
            double dy = span.to[1] - span.from[1];
            if (span.arc != null) {
                heading = span.arc.heading(frame <= span.start ? 0 : frame >= span.end ? 1 : span.share(frame, 0));
                found = true;
            } else if (dx != 0 || dy != 0) {
                heading = Math.atan2(dy, dx);
                found = true;
            }
        }
        return heading;
    }

    /** The first span that ends after the frame. */
    private @Nullable Span spanAt(double frame) {
        int low = 0;
        int high = spans.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (spans[middle].end > frame) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low < spans.length ? spans[low] : null;
    }

    /** Room for a value between keyframes. It grows, so an array of its may be longer than the value. */
    static final class Buffer {
        private double[] numbers = new double[4];

        double[] ofSize(int size) {
            if (numbers.length < size) {
                numbers = new double[size];
            }
            return numbers;
        }
    }
}
