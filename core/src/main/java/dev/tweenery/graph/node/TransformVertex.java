package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Matrix4;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.graph.TransformNode;
import dev.tweenery.graph.TransformOp;
import dev.tweenery.graph.TransformStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A list of transform operations. Each has an input, which is absent where the amount is fixed. A list that outgrows
 * one vertex goes on in another, whose first part is the list so far.
 */
public final class TransformVertex extends Structure<Matrix4> implements TransformNode {
    private static final Map<String, TransformOp> BY_KEY =
            Arrays.stream(TransformOp.values()).collect(Collectors.toMap(TransformOp::key, op -> op));

    /** Adding an operation copies a vertex's parts, so this bounds what it costs. */
    private static final int MOST_PARTS = 64;

    private static final Part EARLIER = new Part("transform", null);

    private final List<Part> parts;
    private final @Nullable TransformVertex earlier;
    private @Nullable List<TransformVertex> chain;

    /** Creates the vertex, with one input for each part. */
    public TransformVertex(Plan plan, List<Part> parts, @Nullable Vertex[] inputs) {
        this(plan, parts, inputs, null);
    }

    private TransformVertex(Plan plan, List<Part> parts, @Nullable Vertex[] inputs, @Nullable TransformVertex earlier) {
        super(plan, inputs);
        this.parts = List.copyOf(parts);
        this.earlier = earlier;
    }

    List<Part> parts() {
        return parts;
    }

    @Override
    public TransformNode then(TransformOp operation, NumberNode amount) {
        return with(new Part(operation.key(), null), own(plan(), amount));
    }

    @Override
    public TransformNode then(TransformOp operation, double amount) {
        return with(new Part(operation.key(), Require.finite("amount", amount)), null);
    }

    private TransformNode with(Part part, @Nullable Vertex input) {
        if (parts.size() >= MOST_PARTS) {
            return new TransformVertex(plan(), List.of(EARLIER, part), new Vertex[] {this, input}, this);
        }
        List<Part> longer = new ArrayList<>(parts);
        longer.add(part);
        @Nullable Vertex[] inputs = new Vertex[longer.size()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = i < parts.size() ? input(i) : input;
        }
        return new TransformVertex(plan(), longer, inputs, earlier);
    }

    /** The vertices that hold the whole list, in order. */
    private List<TransformVertex> chain() {
        if (chain == null) {
            chain = new ArrayList<>(1);
            for (TransformVertex link = this; link != null; link = link.earlier) {
                chain.add(link);
            }
            Collections.reverse(chain);
        }
        return chain;
    }

    private int firstOperation() {
        return earlier == null ? 0 : 1;
    }

    @Override
    public <U> Subscription bind(U target, BiConsumer<? super U, double[]> setter) {
        double[] matrix = new double[16];
        double[] last = new double[16];
        return Binding.running(this, target, () -> {
            multiplyOut(matrix);
            if (!Arrays.equals(matrix, last)) {
                System.arraycopy(matrix, 0, last, 0, 16);
                setter.accept(target, matrix);
            }
        });
    }

    @Override
    Matrix4 latest() {
        double[] matrix = new double[16];
        multiplyOut(matrix);
        return Matrix4.of(matrix);
    }

    /** Only the Java API asks for a matrix, and its parts are all known operations on numbers. */
    private void multiplyOut(double[] matrix) {
        for (int i = 0; i < 16; i++) {
            matrix[i] = i % 5 == 0 ? 1 : 0;
        }
        List<TransformVertex> links = chain();
        for (int i = 0; i < links.size(); i++) {
            links.get(i).applyTo(matrix);
        }
    }

    private void applyTo(double[] matrix) {
        for (int i = firstOperation(); i < parts.size(); i++) {
            Part part = parts.get(i);
            double amount = part.fixed() instanceof Double fixed ? fixed : read(i);
            Objects.requireNonNull(BY_KEY.get(part.operation())).apply(matrix, amount);
        }
    }

    @Override
    Object asProp(Snapshot snapshot) {
        List<TransformStep> steps = new ArrayList<>(parts.size());
        for (TransformVertex link : chain()) {
            link.addSteps(steps, snapshot);
        }
        return steps;
    }

    private void addSteps(List<TransformStep> steps, Snapshot snapshot) {
        for (int i = firstOperation(); i < parts.size(); i++) {
            Part part = parts.get(i);
            Object amount = part.fixed() != null ? part.fixed() : snapshot.of(input(i));
            if (amount != null) {
                steps.add(new TransformStep(part.operation(), amount));
            }
        }
    }

    /**
     * One operation of the list.
     *
     * @param operation its name
     * @param fixed its amount, or null if that comes from the input
     */
    public record Part(String operation, @Nullable Object fixed) {}
}
