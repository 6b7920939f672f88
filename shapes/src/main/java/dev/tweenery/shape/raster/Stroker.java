package dev.tweenery.shape.raster;

import java.util.Arrays;

/**
 * Turns a stroke into an outline to fill by the non-zero rule.
 *
 * <p>The outline is the sum of the pieces that the pen sweeps, each wound the same way, so that no overlap can cancel
 * and leave a hole. It is made before the transform, which may therefore stretch the pen.
 */
final class Stroker {
    private static final int MAX_HALVINGS = 8;

    private final Edges edges;
    private final Cubic cubic = new Cubic();
    private final Side left = new Side();
    private final Side right = new Side();
    private final Matrix matrix = new Matrix();
    private Stroke stroke = new Stroke();
    private double radius;
    private double tolerance;

    /** The cosine of the widest turn for which a chord will do in place of the pen's arc. */
    private double flatTurn;

    private double x;
    private double y;

    /** The direction of travel, of length 1. */
    private double dx;

    private double dy;
    private double firstX;
    private double firstY;
    private double firstDx;
    private double firstDy;

    Stroker(Edges edges) {
        this.edges = edges;
    }

    void outline(Path path, Stroke stroke, Matrix matrix) {
        this.stroke = stroke;
        this.matrix.set(matrix);
        radius = stroke.width / 2;
        tolerance = Geometry.TOLERANCE / matrix.maxScale();
        flatTurn = Math.max(0.8, Math.min(1 - 2 * tolerance / radius, 0.9999));
        double[] p = path.coordinates;
        int i = 0;
        for (int v = 0; v < path.verbCount; v++) {
            int verb = path.verbs[v];
            if (verb == Path.MOVE) {
                x = p[i];
                y = p[i + 1];
                firstX = x;
                firstY = y;
                left.size = 0;
                right.size = 0;
                i += 2;
                continue;
            }
            if (verb == Path.LINE) {
                line(p[i], p[i + 1], stroke.join);
                i += 2;
            } else if (verb == Path.CUBIC) {
                curve(p, i - 2);
                i += 6;
            } else {
                line(firstX, firstY, stroke.join);
            }
            if (v + 1 == path.verbCount || path.verbs[v + 1] == Path.MOVE) {
                finish(verb == Path.CLOSE);
            }
        }
    }

    /** Whether a step is too short to have a direction that is more than rounding error. */
    private boolean isNothing(double length) {
        return !(length > tolerance * 1e-5);
    }

    private void line(double toX, double toY, Stroke.Join join) {
        double length = Geometry.length(toX - x, toY - y);
        if (!isNothing(length)) {
            turn((toX - x) / length, (toY - y) / length, join);
            x = toX;
            y = toY;
            addSides();
        }
    }

    private void curve(double[] p, int i) {
        if (!Cubic.isLine(p, i)) {
            for (int k = i + 2; k < i + 8; k += 2) {
                double length = Geometry.length(p[k] - x, p[k + 1] - y);
                if (!isNothing(length)) {
                    turn((p[k] - x) / length, (p[k + 1] - y) / length, stroke.join);
                    cubic.set(p, i);
                    int chords = cubic.chords(tolerance);
                    for (int n = 0; n < chords; n++) {
                        sweep((double) n / chords, (n + 1.0) / chords, 0);
                    }
                    return;
                }
            }
        }
        line(p[i + 6], p[i + 7], stroke.join);
    }

    /** Moves the pen along part of the curve, keeping it square to the curve. */
    private void sweep(double from, double to, int halvings) {
        // A curve has no velocity at an end that its control point lies on.
        double inside = to < 1 ? to : 1 - 1e-6;
        double ux = cubic.velocityX(inside);
        double uy = cubic.velocityY(inside);
        double speed = Geometry.length(ux, uy);
        double toX = cubic.x(to);
        double toY = cubic.y(to);
        if (!(speed > 0)) {
            line(toX, toY, Stroke.Join.ROUND);
            return;
        }
        ux /= speed;
        uy /= speed;
        double stepX = toX - x;
        double stepY = toY - y;
        if (ux * dx + uy * dy >= flatTurn && stepX * dx + stepY * dy >= 0) {
            sweepSide(left, radius, stepX, stepY, ux, uy);
            sweepSide(right, -radius, stepX, stepY, ux, uy);
            x = toX;
            y = toY;
            dx = ux;
            dy = uy;
        } else if (halvings < MAX_HALVINGS) {
            sweep(from, (from + to) / 2, halvings + 1);
            sweep((from + to) / 2, to, halvings + 1);
        } else {
            line(toX, toY, Stroke.Join.ROUND);
            turn(ux, uy, Stroke.Join.ROUND);
        }
    }

    private void sweepSide(Side side, double offset, double stepX, double stepY, double ux, double uy) {
        double toX = x + stepX + uy * offset;
        double toY = y + stepY - ux * offset;
        double advance = stepX * ux + stepY * uy;
        double cross = dx * uy - dy * ux;
        if (advance + cross * offset < -0.1 * tolerance && advance >= 0) {
            double pivot = -advance / cross;
            side.reverse(x + dy * pivot, y - dx * pivot, toX, toY);
        } else {
            side.add(toX, toY);
        }
    }

    /** Turns the pen where it stands. */
    private void turn(double ux, double uy, Stroke.Join join) {
        double cross = dx * uy - dy * ux;
        double dot = dx * ux + dy * uy;
        boolean negligible = left.size > 0 && dot > 0.99 && Math.abs(cross) * radius < tolerance / 4;
        if (left.size == 0) {
            firstDx = ux;
            firstDy = uy;
        } else if (!negligible) {
            Side outer = cross >= 0 ? left : right;
            double offset = cross >= 0 ? radius : -radius;
            (cross >= 0 ? right : left).add(x, y);
            if (join == Stroke.Join.ROUND) {
                arc(outer, offset, dx, dy, ux, uy, 0);
            } else if (join == Stroke.Join.MITER && (1 + dot) * stroke.miterLimit * stroke.miterLimit >= 2) {
                outer.add(x + (dy + uy) * offset / (1 + dot), y - (dx + ux) * offset / (1 + dot));
            }
        }
        dx = ux;
        dy = uy;
        if (!negligible) {
            addSides();
        }
    }

    /** Adds the points inside the arc, of half a turn at most, that the pen's tip draws between two directions. */
    private void arc(Side side, double offset, double ax, double ay, double bx, double by, int halvings) {
        double dot = ax * bx + ay * by;
        if (dot < flatTurn && halvings < MAX_HALVINGS) {
            double mx = dot > 0 ? ax + bx : (by - ay) * Math.signum(offset);
            double my = dot > 0 ? ay + by : (ax - bx) * Math.signum(offset);
            double length = Geometry.length(mx, my);
            mx /= length;
            my /= length;
            arc(side, offset, ax, ay, mx, my, halvings + 1);
            side.add(x + my * offset, y - mx * offset);
            arc(side, offset, mx, my, bx, by, halvings + 1);
        }
    }

    private void addSides() {
        left.add(x + dy * radius, y - dx * radius);
        right.add(x - dy * radius, y + dx * radius);
    }

    private void finish(boolean closed) {
        left.endLobe();
        right.endLobe();
        boolean dot = left.size == 0;
        if (dot) {
            turn(1, 0, stroke.join);
        }
        if (closed && !dot) {
            turn(firstDx, firstDy, stroke.join);
            emit(left, false, true);
            emit(right, true, true);
            return;
        }
        cap(dx, dy);
        emit(left, false, true);
        emit(right, true, false);
        left.size = 0;
        x = firstX;
        y = firstY;
        cap(-firstDx, -firstDy);
        emit(left, false, false);
    }

    private void cap(double ux, double uy) {
        if (stroke.cap == Stroke.Cap.ROUND) {
            arc(left, radius, ux, uy, -ux, -uy, 0);
        } else if (stroke.cap == Stroke.Cap.SQUARE) {
            left.add(x + (ux + uy) * radius, y + (uy - ux) * radius);
            left.add(x + (ux - uy) * radius, y + (uy + ux) * radius);
        }
    }

    private void emit(Side side, boolean backwards, boolean move) {
        double[] p = side.points;
        for (int n = 0; n < side.size; n += 2) {
            int i = backwards ? side.size - 2 - n : n;
            double px = matrix.x(p[i], p[i + 1]);
            double py = matrix.y(p[i], p[i + 1]);
            if (move && n == 0) {
                edges.moveTo(px, py);
            } else {
                edges.lineTo(px, py);
            }
        }
    }

    /** The points along one side of a contour. */
    private static final class Side {
        double[] points = new double[64];
        int size;

        /** Where the open lobe's first tip is, or -1. Pivots and tips follow it in turn. */
        private int lobe = -1;

        void add(double x, double y) {
            endLobe();
            put(x, y);
        }

        /** Moves the pen's tip backwards round a pivot, as it goes in a bend that is tighter than the pen. */
        void reverse(double pivotX, double pivotY, double x, double y) {
            if (lobe < 0) {
                lobe = size - 2;
            }
            put(pivotX, pivotY);
            put(x, y);
        }

        /** What the tip swept backwards is wound the wrong way. So go by the pivots, back by the tips, and on again. */
        void endLobe() {
            if (lobe < 0) {
                return;
            }
            int end = size;
            putPivots(end);
            for (int i = end - 6; i >= lobe; i -= 4) {
                put(points[i], points[i + 1]);
            }
            putPivots(end);
            System.arraycopy(points, end, points, lobe + 2, size - end);
            size -= end - (lobe + 2);
            lobe = -1;
        }

        private void putPivots(int end) {
            for (int i = lobe + 2; i < end; i += 4) {
                put(points[i], points[i + 1]);
            }
            put(points[end - 2], points[end - 1]);
        }

        private void put(double x, double y) {
            if (size == points.length) {
                points = Arrays.copyOf(points, 2 * size);
            }
            points[size++] = x;
            points[size++] = y;
        }
    }
}
