package dev.tweenery.react.tree;

import dev.tweenery.graph.TransformOp;
import dev.tweenery.graph.TransformStep;
import dev.tweenery.react.view.Placement;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A view's list of transform steps, and the placement that they give, which is worked out when it is next read. */
public final class Transform implements Placement {
    private static final Map<String, TransformOp> OPS =
            Stream.of(TransformOp.values()).collect(Collectors.toUnmodifiableMap(TransformOp::key, op -> op));
    private static final Step[] NO_STEPS = {};

    private final ViewNode view;
    /** A column-major 4 by 4 matrix that the whole tree works in. */
    private final double[] scratch;

    private Step[] steps = NO_STEPS;
    /** Row by row. Most views are only moved, and a frame then needs only the two numbers below. */
    private double @Nullable [] flat;

    private double x;
    private double y;
    private boolean translation;
    private boolean affine;
    private boolean hasArea;
    private boolean facesAway;
    private boolean stale = true;

    Transform(ViewNode view, double[] scratch) {
        this.view = view;
        this.scratch = scratch;
    }

    @Override
    public double get(int row, int column) {
        if (isTranslation() && column == 2 && (row == 0 || row == 1)) {
            return row == 0 ? x : y;
        }
        return flat()[3 * row + Objects.checkIndex(column, 3)];
    }

    @Override
    public boolean isTranslation() {
        if (stale) {
            compute();
        }
        return translation;
    }

    @Override
    public boolean isAffine() {
        if (stale) {
            compute();
        }
        return affine;
    }

    /** Whether it has any area, and shows a side that may be seen. */
    public boolean isShown() {
        if (stale) {
            compute();
        }
        return hasArea
                && !(facesAway
                        && view.styles().text(Key.BACKFACE_VISIBILITY, "").equals("hidden"));
    }

    @Override
    public void toParent(double[] point) {
        map(flat(), point);
    }

    /** Moves a point by a 3 by 3 matrix that is given row by row. */
    static void map(double[] m, double[] point) {
        double x = point[0];
        double y = point[1];
        double w = m[6] * x + m[7] * y + m[8];
        point[0] = (m[0] * x + m[1] * y + m[2]) / w;
        point[1] = (m[3] * x + m[4] * y + m[5]) / w;
    }

    @Override
    public boolean fromParent(double[] point) {
        double[] m = flat();
        // Where the ray meets the plane: two linear equations in the view's x and y.
        double a = m[0] - point[0] * m[6];
        double b = m[1] - point[0] * m[7];
        double c = m[3] - point[1] * m[6];
        double d = m[4] - point[1] * m[7];
        double e = point[0] * m[8] - m[2];
        double f = point[1] * m[8] - m[5];
        double x = (e * d - b * f) / (a * d - b * c);
        double y = (a * f - e * c) / (a * d - b * c);
        if (!Double.isFinite(x + y) || m[6] * x + m[7] * y + m[8] <= 0) {
            return false;
        }
        point[0] = x;
        point[1] = y;
        return true;
    }

    void invalidate() {
        stale = true;
    }

    /** Takes a render's list of one-key maps, or the native driver's list of steps. */
    void set(@Nullable Object value) {
        steps = NO_STEPS;
        stale = true;
        if (value != null) {
            steps = Decoder.list(value).stream().map(Transform::decode).toArray(Step[]::new);
        }
    }

    /** Whether the step at an index has one plain amount. */
    boolean isAnimatable(int index) {
        return index < steps.length && steps[index].op != null;
    }

    void setAmount(int index, double amount) {
        // Another props node of the same view may have replaced the list.
        if (index < steps.length) {
            steps[index].amount = amount;
            stale = true;
        }
    }

    /** Takes another's steps, which the native driver goes on writing. */
    void share(Transform other) {
        steps = other.steps;
        stale = true;
    }

    /** A copy of the steps as they are shown. */
    Step[] shownSteps() {
        return Stream.of(steps).map(step -> new Step(step.op, amountOf(step))).toArray(Step[]::new);
    }

    /** Has each step start from the earlier one at its index, if they are alike or either is missing. */
    void setGapsTo(Step[] earlier) {
        int count = steps.length;
        steps = Arrays.copyOf(steps, Math.max(count, earlier.length));
        for (int i = 0; i < steps.length; i++) {
            Step step = i < count ? steps[i] : Step.neutral(earlier[i]);
            Step from = i < earlier.length ? earlier[i] : Step.neutral(step);
            step.gap = 0;
            step.gap = from.op == step.op ? from.amount - amountOf(step) : 0;
            steps[i] = step;
        }
        stale = true;
    }

    private double amountOf(Step step) {
        double side = step.op == TransformOp.TRANSLATE_X ? view.width() : view.height();
        return step.amount + step.share * side + (view.overlay == null ? 0 : step.gap * view.overlay.gapLeft);
    }

    private static double determinant(double[] m) {
        return m[0] * (m[4] * m[8] - m[5] * m[7])
                - m[1] * (m[3] * m[8] - m[5] * m[6])
                + m[2] * (m[3] * m[7] - m[4] * m[6]);
    }

    private double[] flat() {
        if (stale) {
            compute();
        }
        double[] m = room();
        if (translation) {
            Arrays.fill(m, 0);
            m[0] = m[4] = m[8] = 1;
            m[2] = x;
            m[5] = y;
        }
        return m;
    }

    private double[] room() {
        flat = flat == null ? new double[9] : flat;
        return flat;
    }

    /** Each reader tests for itself whether it must call this, so that the compiler inlines it only where it is needed. */
    private void compute() {
        stale = false;
        ViewNode parent = view.parent();
        double left = view.x() - (parent == null ? 0 : parent.scrollX());
        double top = view.y() - (parent == null ? 0 : parent.scrollY());
        Step[] applied = view.isFlattened() ? NO_STEPS : steps;
        translation = view.overlay == null && translate(applied, left, top);
        if (!translation) {
            compose(applied, left, top);
        }
    }

    /** Adds up steps that are all translations. It says whether they were. */
    private boolean translate(Step[] applied, double left, double top) {
        x = left;
        y = top;
        for (Step step : applied) {
            if (step.op == TransformOp.TRANSLATE_X) {
                x += amountOf(step);
            } else if (step.op == TransformOp.TRANSLATE_Y) {
                y += amountOf(step);
            } else {
                return false;
            }
        }
        affine = true;
        hasArea = Double.isFinite(x + y);
        facesAway = false;
        return true;
    }

    private void compose(Step[] applied, double left, double top) {
        double originX = 0;
        double originY = 0;
        double originZ = 0;
        if (applied.length > 0) {
            Length[] origin = (Length[]) view.styles().object(Key.TRANSFORM_ORIGIN);
            originX = origin == null ? view.width() / 2 : origin[0].within(view.width());
            originY = origin == null ? view.height() / 2 : origin[1].within(view.height());
            originZ = origin == null ? 0 : origin[2].points();
        }
        double[] m = scratch;
        Arrays.fill(m, 0);
        m[10] = m[15] = 1;
        m[0] = view.overlay == null ? 1 : view.overlay.presence.scaleX();
        m[5] = view.overlay == null ? 1 : view.overlay.presence.scaleY();
        // An entrance or an exit scales about the centre, wherever the origin is.
        m[12] = left + m[0] * originX + (1 - m[0]) * view.width() / 2;
        m[13] = top + m[5] * originY + (1 - m[5]) * view.height() / 2;
        for (Step step : applied) {
            apply(step, m);
        }
        double[] flat = room();
        for (int row = 0; row < 3; row++) {
            int from = row == 2 ? 3 : row;
            flat[3 * row] = m[from];
            flat[3 * row + 1] = m[4 + from];
            flat[3 * row + 2] = m[12 + from] - originX * m[from] - originY * m[4 + from] - originZ * m[8 + from];
        }
        double determinant = determinant(flat);
        affine = flat[6] == 0 && flat[7] == 0 && flat[8] == 1;
        hasArea = determinant != 0 && Double.isFinite(determinant);
        facesAway = m[10] < 0;
    }

    private void apply(Step step, double[] m) {
        if (step.op != null) {
            step.op.apply(m, amountOf(step));
        } else if (step.shift != null) {
            TransformOp.TRANSLATE_X.apply(m, step.shift[0].within(view.width()));
            TransformOp.TRANSLATE_Y.apply(m, step.shift[1].within(view.height()));
        } else if (step.matrix != null) {
            multiply(m, step.matrix);
        }
    }

    private static void multiply(double[] m, double[] by) {
        for (int row = 0; row < 4; row++) {
            double a = m[row];
            double b = m[4 + row];
            double c = m[8 + row];
            double d = m[12 + row];
            for (int column = 0; column < 16; column += 4) {
                m[column + row] = a * by[column] + b * by[column + 1] + c * by[column + 2] + d * by[column + 3];
            }
        }
    }

    private static Step decode(@Nullable Object entry) {
        if (entry instanceof TransformStep step) {
            return decode(step.operation(), step.amount());
        }
        Map<?, ?> map = Decoder.map(entry);
        if (map.size() != 1) {
            throw Decoder.refusal("a list of objects with one key each", entry);
        }
        Map.Entry<?, ?> only = map.entrySet().iterator().next();
        return only.getValue() == null ? new Step() : decode(only.getKey().toString(), only.getValue());
    }

    private static Step decode(String name, Object amount) {
        Step step = new Step();
        step.op = OPS.get(name.equals("rotateZ") ? "rotate" : name);
        if (name.equals("matrix")) {
            step.matrix = matrix(Decoder.numbers(amount), amount);
        } else if (name.equals("translate")) {
            step.shift = Decoder.origin(amount);
        } else if (step.op == null) {
            throw Decoder.refusal("made of steps such as translateX, scale and rotate", name);
        } else if (name.startsWith("translate")) {
            Length length = Length.of(amount);
            step.amount = length.points();
            step.share = length.share();
        } else {
            step.amount = name.startsWith("rotate") || name.startsWith("skew")
                    ? Length.radians(amount)
                    : Decoder.number(amount);
        }
        return step;
    }

    private static double[] matrix(double[] n, Object given) {
        return switch (n.length) {
            case 16 -> n;
            case 9 -> new double[] {n[0], n[1], 0, n[2], n[3], n[4], 0, n[5], 0, 0, 1, 0, n[6], n[7], 0, n[8]};
            default -> throw Decoder.refusal("a matrix of 9 or 16 numbers", given);
        };
    }

    /** An operation with its amount, or a shift along both axes, or a matrix, or nothing. */
    static final class Step {
        @Nullable
        TransformOp op;

        double amount;
        double share;
        /** How far from the amount a layout animation began. */
        double gap;

        Length @Nullable [] shift;
        double @Nullable [] matrix;

        Step() {}

        Step(@Nullable TransformOp op, double amount) {
            this.op = op;
            this.amount = amount;
        }

        /** A step of the same kind that changes nothing. A perspective has none to be mixed with. */
        static Step neutral(Step like) {
            return like.op == null || like.op == TransformOp.PERSPECTIVE
                    ? new Step()
                    : new Step(like.op, like.op.key().startsWith("scale") ? 1 : 0);
        }
    }
}
