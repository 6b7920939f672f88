package dev.tweenery.lottie;

import dev.tweenery.curve.Cubic;

/**
 * A range of characters, words or lines, which says how much an animator changes each.
 *
 * @param unit what it counts: 0 for characters, 1 for those that are not spaces, 2 for words and 3 for lines
 * @param percent whether the range is in percent, and not in units
 * @param shape 1 for square, 2 and 3 for a ramp up and down, 4 for a triangle, 5 for round and 6 for smooth
 */
record TextSelector(
        int unit,
        boolean percent,
        int shape,
        Track start,
        Track end,
        Track offset,
        Track amount,
        Track smoothness,
        Cubic easing) {
    static final int UNITS = 4;

    double coverage(int index, int count, double frame) {
        double scale = percent ? count / 100.0 : 1;
        double one = (start.at(frame) + offset.at(frame)) * scale;
        double other = (end.at(frame) + offset.at(frame)) * scale;
        double low = Math.min(one, other);
        double high = Math.max(one, other);
        double t = Colors.unit((index + 0.5 - low) / Math.max(1e-9, high - low));
        double fromMiddle = Math.abs(2 * t - 1);
        double coverage = switch (shape) {
            case 2 -> t;
            case 3 -> 1 - t;
            case 4 -> 1 - fromMiddle;
            case 5 -> Math.sqrt(1 - fromMiddle * fromMiddle);
            case 6 -> (1 + Math.cos(Math.PI * fromMiddle)) / 2;
            default -> {
                double overlap = Colors.unit(Math.min(high, index + 1) - Math.max(low, index));
                yield Colors.unit(0.5 + (overlap - 0.5) / Math.max(1e-9, smoothness.at(frame) / 100));
            }
        };
        return easing.transform(coverage) * amount.at(frame) / 100;
    }
}
