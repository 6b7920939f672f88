package dev.tweenery.engine.plan;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;
import java.util.Arrays;

/** Straight interpolations, which run from slot to slot without touching their vertices. */
final class LineBucket extends Bucket {
    /** The fields of a {@link Line}, side by side. */
    private static final int STRIDE = 6;

    private final Slots slots;
    private Vertex[] sources = {};
    private int[] inputs = {};
    private int[] outputs = {};
    private double[] lines = {};

    LineBucket(Slots slots) {
        this.slots = slots;
    }

    void add(Vertex vertex, Vertex source, Line line) {
        int position = append(vertex);
        sources[position] = source;
        inputs[position] = slots.pin(source);
        outputs[position] = slots.pin(vertex);
        int at = STRIDE * position;
        lines[at] = line.lowest();
        lines[at + 1] = line.highest();
        lines[at + 2] = line.start();
        lines[at + 3] = line.width();
        lines[at + 4] = line.from();
        lines[at + 5] = line.to();
    }

    @Override
    void run() {
        double[] values = slots.values;
        double[] lines = this.lines;
        for (int i = 0, at = 0; i < size; i++, at += STRIDE) {
            double x = values[inputs[i]];
            x = x < lines[at] ? lines[at] : x > lines[at + 1] ? lines[at + 1] : x;
            double y = Mix.of(lines[at + 4], lines[at + 5], (x - lines[at + 2]) / lines[at + 3]);
            if (Double.isFinite(y)) {
                values[outputs[i]] = y;
            } else {
                reportOverflow(i, y);
            }
        }
    }

    private void reportOverflow(int position, double result) {
        sources[position].plan.engine().report(Require.refusal("an interpolation's value", "finite", result));
    }

    @Override
    void remove(int position) {
        slots.unpin(sources[position]);
        slots.unpin((Vertex) entries[position]);
        super.remove(position);
        sources[size] = null;
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        sources[to] = sources[from];
        inputs[to] = inputs[from];
        outputs[to] = outputs[from];
        System.arraycopy(lines, STRIDE * from, lines, STRIDE * to, STRIDE);
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        sources = Arrays.copyOf(sources, capacity);
        inputs = Arrays.copyOf(inputs, capacity);
        outputs = Arrays.copyOf(outputs, capacity);
        lines = Arrays.copyOf(lines, STRIDE * capacity);
    }
}
