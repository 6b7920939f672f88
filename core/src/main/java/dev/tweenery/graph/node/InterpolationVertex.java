package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curves;
import dev.tweenery.engine.plan.Line;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.Extrapolation;
import dev.tweenery.graph.InputRange;
import org.jspecify.annotations.Nullable;

/** Maps a number onto numbers. */
public final class InterpolationVertex extends NumberVertex {
    private final Segments segments;
    private final double[] outputs;
    private final @Nullable Line line;

    /** Creates the vertex. */
    public InterpolationVertex(Plan plan, @Nullable Vertex input, InputRange range, double... outputs) {
        super(plan, input);
        segments = new Segments(range, outputs.length);
        for (int i = 0; i < outputs.length; i++) {
            boolean openEnd = (i == 0 && outputs[i] < 0) || (i == outputs.length - 1 && outputs[i] > 0);
            if (!openEnd) {
                Require.finite("an output", outputs[i]);
            }
        }
        this.outputs = outputs.clone();
        this.line = asLine(range, outputs);
    }

    private static @Nullable Line asLine(InputRange range, double[] outputs) {
        double width = range.stop(1) - range.stop(0);
        double rise = outputs[1] - outputs[0];
        boolean straight = range.size() == 2
                && range.easing().equals(Curves.LINEAR)
                && range.left() != Extrapolation.IDENTITY
                && range.right() != Extrapolation.IDENTITY
                && width > 0
                && rise != 0
                && Double.isFinite(width + rise);
        if (!straight) {
            return null;
        }
        return new Line(
                range.left() == Extrapolation.CLAMP ? range.stop(0) : Double.NEGATIVE_INFINITY,
                range.right() == Extrapolation.CLAMP ? range.stop(1) : Double.POSITIVE_INFINITY,
                range.stop(0),
                width,
                outputs[0],
                outputs[1]);
    }

    @Override
    protected void join() {
        Vertex source = input(0);
        if (line != null && source != null) {
            plan().enlist(this, source, line);
        } else {
            super.join();
        }
    }

    @Override
    protected void update() {
        double input = read(0);
        if (segments.passesThrough(input)) {
            store(input);
        } else {
            int segment = segments.find(input);
            double share = segments.share(segment, input);
            storeFinite("an interpolation's value", Segments.mix(outputs[segment], outputs[segment + 1], share));
        }
    }
}
