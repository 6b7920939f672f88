package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Matrix;
import java.util.Arrays;

/**
 * Works out where layers are, through their parents, and remembers each for one frame. A layer's place is a matrix of
 * three rows and four columns, stored by column, since a 3D parent can turn a child's depth into view.
 */
final class Placements {
    private static final int SIZE = 12;
    private static final int X = 0;
    private static final int Y = 3;
    private static final int Z = 6;
    private static final int ORIGIN = 9;

    private final double[] places;
    private final double[] frames;
    private final Track.Buffer buffer = new Track.Buffer();
    private final Matrix flat = new Matrix();

    Placements(int layers) {
        places = new double[SIZE * layers];
        frames = new double[layers];
        Arrays.fill(frames, Double.NaN);
    }

    /** Moves a matrix from the composition's space into the layer's, as seen from straight ahead. */
    void enter(Layer layer, double frame, Matrix matrix) {
        int at = place(layer.place(), frame);
        double[] p = places;
        matrix.concat(p[at + X], p[at + X + 1], p[at + Y], p[at + Y + 1], p[at + ORIGIN], p[at + ORIGIN + 1]);
    }

    private int place(Layer.Place layer, double frame) {
        int at = SIZE * layer.id();
        if (frames[layer.id()] == frame) {
            return at;
        }
        frames[layer.id()] = frame;
        Layer.Place parent = layer.parent();
        if (parent != null) {
            System.arraycopy(places, place(parent, frame), places, at, SIZE);
        } else {
            Arrays.fill(places, at, at + SIZE, 0);
            places[at + X] = 1;
            places[at + Y + 1] = 1;
            places[at + Z + 2] = 1;
        }
        Transform transform = layer.transform();
        Transform.Depth depth = transform.depth();
        if (depth == null) {
            transform.flat(frame, buffer, flat);
            translate(at, flat.tx, flat.ty, 0);
            mix(at + X, at + Y, flat.a, flat.b, flat.c, flat.d);
            return at;
        }
        double[] point = transform.position().at(frame, buffer);
        Track y = transform.y();
        translate(
                at,
                point[0],
                y == null ? point[1] : y.at(frame),
                y == null ? point[2] : depth.z().at(frame));
        double[] orientation = depth.orientation().at(frame, buffer);
        rotate(at + Y, at + Z, Math.toRadians(orientation[0]));
        rotate(at + Z, at + X, Math.toRadians(orientation[1]));
        rotate(at + X, at + Y, Math.toRadians(orientation[2]));
        rotate(at + Y, at + Z, Math.toRadians(depth.rotationX().at(frame)));
        rotate(at + Z, at + X, Math.toRadians(depth.rotationY().at(frame)));
        rotate(at + X, at + Y, transform.angle(frame));
        double[] scale = transform.scale().at(frame, buffer);
        for (int i = 0; i < ORIGIN; i++) {
            places[at + i] *= scale[i / 3] / 100;
        }
        double[] anchor = transform.anchor().at(frame, buffer);
        translate(at, -anchor[0], -anchor[1], -anchor[2]);
        return at;
    }

    private void translate(int at, double x, double y, double z) {
        for (int i = at; i < at + 3; i++) {
            places[i + ORIGIN] += places[i + X] * x + places[i + Y] * y + places[i + Z] * z;
        }
    }

    private void rotate(int from, int towards, double angle) {
        if (angle != 0) {
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            mix(from, towards, cos, sin, -sin, cos);
        }
    }

    private void mix(int first, int second, double a, double b, double c, double d) {
        for (int i = 0; i < 3; i++) {
            double u = places[first + i];
            double v = places[second + i];
            places[first + i] = u * a + v * b;
            places[second + i] = u * c + v * d;
        }
    }
}
