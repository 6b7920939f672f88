package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Path;

/** Rounds the corners at which two straight lines of a path meet. */
final class Corners {
    /** For each segment of a contour: 1 if it is straight, its start, its two control points and its end. */
    private static final int STRIDE = 9;

    private static final int START = 1;
    private static final int CONTROLS = 3;
    private static final int END = 7;

    private final Track.Buffer room = new Track.Buffer();
    private double[] segments = {};
    private int count;

    void round(Path path, double radius, Path out) {
        segments = room.ofSize(STRIDE * path.verbCount());
        count = 0;
        int point = 0;
        int first = 0;
        for (int i = 0; i < path.verbCount(); i++) {
            int verb = path.verb(i);
            if (verb == Path.MOVE) {
                contour(false, radius, out);
                first = point++;
            } else if (verb == Path.LINE) {
                add(path, point - 1, point++, true);
            } else if (verb == Path.CUBIC) {
                add(path, point - 1, point + 2, false);
                point += 3;
            } else {
                add(path, point - 1, first, true);
                contour(true, radius, out);
            }
        }
        contour(false, radius, out);
    }

    private void add(Path path, int from, int to, boolean straight) {
        if (straight && path.x(from) == path.x(to) && path.y(from) == path.y(to)) {
            return;
        }
        int at = STRIDE * count++;
        segments[at] = straight ? 1 : 0;
        put(path, from, at + START);
        put(path, to, at + END);
        if (!straight) {
            put(path, from + 1, at + CONTROLS);
            put(path, from + 2, at + CONTROLS + 2);
        }
    }

    private void put(Path path, int point, int at) {
        segments[at] = path.x(point);
        segments[at + 1] = path.y(point);
    }

    private void contour(boolean closed, double radius, Path out) {
        double[] s = segments;
        for (int i = 0; i < count; i++) {
            int at = STRIDE * i;
            int next = STRIDE * ((i + 1) % count);
            boolean straight = s[at] == 1;
            if (i == 0) {
                double cut = closed && straight && s[STRIDE * (count - 1)] == 1 ? cut(at, radius) : 0;
                out.moveTo(along(at, cut), along(at + 1, cut));
            }
            if (!straight) {
                int c = at + CONTROLS;
                out.cubicTo(s[c], s[c + 1], s[c + 2], s[c + 3], s[at + END], s[at + END + 1]);
            } else if (s[next] == 1 && (closed || i + 1 < count)) {
                double before = cut(at, radius);
                double after = cut(next, radius);
                double slack = 1 - Outlines.QUARTER;
                out.lineTo(along(at, 1 - before), along(at + 1, 1 - before));
                out.cubicTo(
                        along(at, 1 - before * slack),
                        along(at + 1, 1 - before * slack),
                        along(next, after * slack),
                        along(next + 1, after * slack),
                        along(next, after),
                        along(next + 1, after));
            } else {
                out.lineTo(s[at + END], s[at + END + 1]);
            }
        }
        if (closed && count > 0) {
            out.close();
        }
        count = 0;
    }

    /** The share of a line that a corner takes. */
    private double cut(int at, double radius) {
        double dx = segments[at + END] - segments[at + START];
        double dy = segments[at + END + 1] - segments[at + START + 1];
        return Math.min(0.5, radius / Math.sqrt(dx * dx + dy * dy));
    }

    /** The x at a share of the line at {@code at}, or, given one more, the y. */
    private double along(int at, double share) {
        return segments[at + START] + (segments[at + END] - segments[at + START]) * share;
    }
}
