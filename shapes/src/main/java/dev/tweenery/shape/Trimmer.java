package dev.tweenery.shape;

import dev.tweenery.shape.raster.Path;
import dev.tweenery.shape.raster.PathMeasure;

/** Gathers stretches of outlines into one path, and allocates nothing once it has grown. */
final class Trimmer {
    /** So near to an end, a stretch is taken to reach it, or rounding would leave a dot at the other end. */
    private static final double NEAR = 1e-9;

    private final PathWriter outline = new PathWriter(new Path());
    private final PathMeasure measure = new PathMeasure();
    private final Path kept = new Path();

    /** The stretches so far. */
    Path kept() {
        return kept;
    }

    /** Starts another outline. */
    ShapeVisitor begin() {
        outline.path().reset();
        return outline;
    }

    /** Keeps a share of the outline's length, from a fraction of it that wraps round. */
    void keep(double start, double share) {
        double from = Math.max(0, start - Math.floor(start + NEAR));
        boolean reachesEnd = Math.abs(from + share - 1) < NEAR;
        measure.set(outline.path());
        if (reachesEnd) {
            measure.segment(from * measure.length(), measure.length(), kept);
        } else {
            measure.trim(0, share, from, kept);
        }
    }
}
