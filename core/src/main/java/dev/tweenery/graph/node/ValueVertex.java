package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.graph.plan.Plan;
import dev.tweenery.graph.plan.Stage;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.BulkSetter;
import dev.tweenery.motion.course.Recipe;
import dev.tweenery.motion.move.Goal;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.motion.run.Described;
import dev.tweenery.motion.run.Engine;
import org.jspecify.annotations.Nullable;

/** A value with an offset. To the engine it is an object like any other, with the one property {@link #VALUE}. */
public final class ValueVertex extends NumberVertex implements AnimatedDouble, Described {
    /** The value without its offset. Writing it disturbs no run. */
    public static final DoubleProperty<ValueVertex> VALUE = DoubleProperty.of("value", ValueVertex::base, new Setter());

    /** The same property, for timelines: writing it also ends any following. */
    public static final DoubleProperty<ValueVertex> UNFOLLOWED_VALUE =
            DoubleProperty.of(VALUE.name(), ValueVertex::base, (vertex, value) -> {
                vertex.unfollow();
                vertex.write(value);
            });

    private final Engine engine;
    /** Only kept up while there is an offset; without one, the value is the number of the vertex. */
    private double base;

    private double offset;
    private @Nullable Follower follower;

    ValueVertex(Plan plan, Engine engine, double initial) {
        super(plan);
        this.engine = engine;
        base = initial;
        store(initial);
    }

    /** The value without its offset. */
    public double base() {
        return offset == 0 ? current() : base;
    }

    /** Writes the value, and leaves any run going. */
    public void write(double value) {
        base = value;
        store(value + offset);
        changedOutside();
        allowShortcut(offset == 0);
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
    public double get() {
        return current();
    }

    @Override
    public void set(double value) {
        Require.finite("value", value);
        release(EndReason.INTERRUPTED);
        write(value);
        engine.deliverIfIdle();
    }

    @Override
    public double velocity() {
        return engine.originOf(this, VALUE).velocity(0);
    }

    @Override
    public Playback animateTo(double target, Motion motion) {
        return animate().to(target, motion);
    }

    @Override
    public DoubleMove<Playback> animate() {
        return NumberMove.of(follower == null ? engine : this::startUnfollowed, this, VALUE);
    }

    private Playback startUnfollowed(Object target, Property<?, ?> property, Recipe recipe, boolean jumps, Goal goal) {
        unfollow();
        return engine.start(target, property, recipe, jumps, goal);
    }

    @Override
    public Subscription follow(NumberNode leader, Motion motion) {
        own(plan(), leader);
        Follower next = new Follower(leader, NumberMove.of(engine, this, VALUE), motion);
        unfollow();
        follower = next;
        next.begin();
        return next;
    }

    @Override
    public void stop() {
        release(EndReason.CANCELLED);
        engine.deliverIfIdle();
    }

    @Override
    public double offset() {
        return offset;
    }

    @Override
    public void setOffset(double newOffset) {
        plan().scheduler().checkThread();
        double value = base();
        offset = Require.finite("offset", newOffset);
        write(value);
    }

    @Override
    public void flattenOffset() {
        release(EndReason.INTERRUPTED);
        moveSumInto(false);
        engine.deliverIfIdle();
    }

    @Override
    public void extractOffset() {
        release(EndReason.INTERRUPTED);
        moveSumInto(true);
        engine.deliverIfIdle();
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
        unfollow();
        engine.evict(this, VALUE, reason);
    }

    private void unfollow() {
        if (follower != null) {
            follower.close();
            follower = null;
        }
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
