package dev.tweenery.vector.gdx;

import com.badlogic.gdx.math.Path;
import com.badlogic.gdx.math.Vector2;
import dev.tweenery.geometry.MotionPath;

/** A motion path as libGDX's, whose parameter is the share of its length. */
final class EvenPath implements Path<Vector2> {
    private static final int SAMPLES = 256;

    private final MotionPath path;
    private final double[] xy = new double[2];

    EvenPath(MotionPath path) {
        this.path = path;
    }

    @Override
    public Vector2 valueAt(Vector2 out, float t) {
        path.pointAt(t, xy);
        return out.set((float) xy[0], (float) xy[1]);
    }

    @Override
    public Vector2 derivativeAt(Vector2 out, float t) {
        double heading = path.headingAt(t);
        return out.set((float) (Math.cos(heading) * path.length()), (float) (Math.sin(heading) * path.length()));
    }

    @Override
    public float approximate(Vector2 point) {
        return nearest(point, 0, 1);
    }

    @Override
    public float locate(Vector2 point) {
        double near = approximate(point);
        return nearest(point, Math.max(0, near - 1.0 / SAMPLES), Math.min(1, near + 1.0 / SAMPLES));
    }

    @Override
    public float approxLength(int samples) {
        return (float) path.length();
    }

    private float nearest(Vector2 point, double from, double to) {
        double best = from;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i <= SAMPLES; i++) {
            double t = from + (to - from) * i / SAMPLES;
            path.pointAt(t, xy);
            double distance = Math.hypot(xy[0] - point.x, xy[1] - point.y);
            if (distance < least) {
                least = distance;
                best = t;
            }
        }
        return (float) best;
    }
}
