package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import java.util.Arrays;

/**
 * Runs on one curve. Each is {@code start + distance * curve((now - origin) / span)}; speed and direction are folded
 * into the origin and the span, so the loop knows nothing of them.
 */
final class TimedLane extends WritingLane {
    private final Curve curve;
    private Curve kernel;
    private Loops easeLoop = Loops.SHARED;
    private boolean tuned;
    private double[] origins = {};
    private double[] spans = {};
    private double[] starts = {};
    private double[] distances = {};

    TimedLane(Curve curve, Class<?> setterClass) {
        super(setterClass);
        this.curve = curve;
        this.kernel = curve;
    }

    Curve curve() {
        return curve;
    }

    void set(int seat, double origin, double span, double start, double distance) {
        origins[seat] = origin;
        spans[seat] = span;
        starts[seat] = start;
        distances[seat] = distance;
    }

    @Override
    void compute(long now) {
        if (!tuned && size >= Loops.WORTH_A_COPY) {
            tuned = true;
            kernel = CurveTable.speedUp(curve);
            easeLoop = Loops.dedicatedTo(kernel.getClass());
        }
        double time = (double) now;
        double[] values = this.values;
        for (int i = 0; i < size; i++) {
            values[i] = (time - origins[i]) / spans[i];
        }
        easeLoop.ease(kernel, values, size, this);
        for (int i = 0; i < size; i++) {
            values[i] = starts[i] + distances[i] * values[i];
        }
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        origins = Arrays.copyOf(origins, capacity);
        spans = Arrays.copyOf(spans, capacity);
        starts = Arrays.copyOf(starts, capacity);
        distances = Arrays.copyOf(distances, capacity);
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        set(to, origins[from], spans[from], starts[from], distances[from]);
    }
}
