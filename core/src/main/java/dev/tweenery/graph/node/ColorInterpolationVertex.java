package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.InputRange;
import org.jspecify.annotations.Nullable;

/** Maps a number onto colours. */
public final class ColorInterpolationVertex extends ColorVertex {
    private final Segments segments;
    private final ColorSpace space;

    // Both ends of each segment, since a hue is aligned with its neighbour on each side.
    private final double[][] starts;
    private final double[][] ends;
    private final double[] mixed = new double[4];

    /** Creates the vertex. */
    public ColorInterpolationVertex(
            Plan plan, @Nullable Vertex input, InputRange range, ColorSpace space, Rgba... outputs) {
        super(plan, input);
        segments = new Segments(range, outputs.length);
        this.space = space;
        starts = new double[outputs.length - 1][4];
        ends = new double[outputs.length - 1][4];
        for (int i = 0; i < starts.length; i++) {
            space.encode(outputs[i], starts[i]);
            space.encode(outputs[i + 1], ends[i]);
            space.align(starts[i], ends[i]);
        }
    }

    @Override
    protected void update() {
        double input = read(0);
        if (segments.passesThrough(input)) {
            // As in React Native, every channel is given the input.
            store(Rgba.packArgb(input / 255, input / 255, input / 255, input));
            return;
        }
        int segment = segments.find(input);
        double share = Require.finite("an interpolation's progress", segments.share(segment, input));
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = Segments.mix(starts[segment][i], ends[segment][i], share);
        }
        store(space.toArgb(mixed));
    }
}
