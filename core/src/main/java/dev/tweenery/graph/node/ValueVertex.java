package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.engine.Described;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Stage;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.batch.BulkSetter;
import dev.tweenery.motion.move.NumberMove;

/** A value with an offset. To the engine it is an object like any other, with the one property {@link #VALUE}. */
public final class ValueVertex extends NumberVertex implements AnimatedDouble, Described {
    /** The value without its offset. Writing it disturbs no run. */
    public static final DoubleProperty<ValueVertex> VALUE = DoubleProperty.of("value", ValueVertex::base, new Setter());

    private final Scope scope;
    /** Only kept up while there is an offset; without one, the value is the number of the vertex. */
    private double base;

    private double offset;

    ValueVertex(Scope scope, double initial) {
        super(scope.engine().plan());
        this.scope = scope;
        base = initial;
        store(initial);
    }

    /** The value without its offset. */
    public double base() {
        return offset == 0 ? current() : base;
    }

    /** Writes the value, and leaves any run going. */
    public void write(double value) {
        write(value, feedsMemory() && !plan().isAdvancing());
    }

    private void write(double value, boolean alone) {
        base = value;
        change(value + offset, alone);
        allowShortcut(offset == 0 && !feedsMemory());
    }

    /** Shares the present sum out anew, updating nothing and leaving any run going. */
    public void moveSumInto(boolean theOffset) {
        double sum = current();
        base = theOffset ? 0 : sum;
        offset = theOffset ? sum : 0;
        allowShortcut(false);
    }

    @Override
    protected Stage stage() {
        return Stage.NONE;
    }

    @Override
    public Scope home() {
        return scope;
    }

    @Override
    public double get() {
        return current();
    }

    @Override
    public void set(double value) {
        Require.finite("value", value);
        release(EndReason.INTERRUPTED);
        write(value, true);
        scope.engine().deliverIfIdle();
    }

    @Override
    public double velocity() {
        return scope.runs().originOf(this, VALUE).velocity(0);
    }

    @Override
    public Playback animateTo(double target, Motion motion) {
        return animate().to(target, motion);
    }

    @Override
    public DoubleMove<Playback> animate() {
        return NumberMove.of(scope.runs(), this, VALUE);
    }

    @Override
    public Subscription follow(NumberNode leader, Motion motion) {
        own(plan(), leader);
        return Follower.start(scope, this, leader, motion);
    }

    @Override
    public void stop() {
        release(EndReason.CANCELLED);
        scope.engine().deliverIfIdle();
    }

    @Override
    public double offset() {
        return offset;
    }

    @Override
    public void setOffset(double newOffset) {
        plan().engine().checkThread();
        double value = base();
        offset = Require.finite("offset", newOffset);
        write(value);
    }

    @Override
    public void flattenOffset() {
        release(EndReason.INTERRUPTED);
        moveSumInto(false);
        scope.engine().deliverIfIdle();
    }

    @Override
    public void extractOffset() {
        release(EndReason.INTERRUPTED);
        moveSumInto(true);
        scope.engine().deliverIfIdle();
    }

    @Override
    public String description() {
        return toString();
    }

    @Override
    public String toString() {
        return "AnimatedDouble[" + Require.text(current()) + "]";
    }

    private void release(EndReason reason) {
        scope.locate();
        scope.engine().owners().clear(this, VALUE, reason);
    }

    private static final class Setter implements BulkSetter<ValueVertex> {
        @Override
        public void accept(ValueVertex vertex, double value) {
            vertex.write(value);
        }

        @Override
        public boolean writeAll(Object[] vertices, int[] hints, double[] values, int count) {
            int first = 0;
            while (vertices[first] == null) {
                first++;
            }
            return ((ValueVertex) vertices[first]).plan().storeAll(vertices, hints, values, count, this);
        }
    }
}
