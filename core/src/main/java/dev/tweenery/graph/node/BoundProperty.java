package dev.tweenery.graph.node;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Engine;
import dev.tweenery.engine.EngineObserver;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Owners;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.Origin;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A binding as the owner of its property. Another owner only suspends it: it has the property again at its source's
 * first change after that is over.
 *
 * @param <V> the type of value
 */
final class BoundProperty<V> extends Owner {
    private final Owners owners;
    private final Converter<V> converter;
    private final Consumer<V> setter;
    private final @Nullable ObjDoubleConsumer<Object> numberSetter;

    private boolean suspended;
    private int writes;

    /** Of several bindings of one property, the latest has it. */
    private long seniority;

    // The last two values, as numbers or as objects, which give a successor its velocity.
    private double number;
    private double earlierNumber;
    private @Nullable V value;
    private @Nullable V earlierValue;

    private @Nullable WeakReference<Clock> writtenOn;
    private long writtenAt;

    /** The time between those two values, or zero unless they came in consecutive frames. */
    private long interval;

    @SuppressWarnings("unchecked") // The setter is only ever called with this target.
    <T> BoundProperty(Engine engine, T target, Property<? super T, V> property) {
        super(engine.nowhere(), Objects.requireNonNull(target, "target"), property);
        owners = engine.owners();
        converter = property.converter();
        setter = next -> property.set(target, next);
        numberSetter =
                property instanceof DoubleProperty<?> numeric ? (ObjDoubleConsumer<Object>) numeric.setter() : null;
    }

    void take() {
        own();
        seniority = owners.takeCount();
    }

    void release() {
        owners.release(this);
        EngineObserver observer = scope().engine().observer();
        if (observer != null) {
            observer.unbound(this);
        }
    }

    /** The numbers of what it wrote last. */
    double[] written() {
        double[] vector = new double[converter.dimensions()];
        if (value == null) {
            vector[0] = number;
        } else {
            converter.toVector(value, vector);
        }
        return vector;
    }

    void writeNumber(double next) {
        if (mayWrite()) {
            earlierNumber = number;
            number = next;
            Objects.requireNonNull(numberSetter).accept(target(), next);
            scope().engine().probes().written(target());
        }
    }

    /** How many objects it has written. */
    int writes() {
        return writes;
    }

    void write(V next) {
        if (mayWrite()) {
            writes++;
            earlierValue = value;
            value = next;
            setter.accept(next);
            scope().engine().probes().written(target());
        }
    }

    @Override
    @SuppressWarnings("unchecked") // The typed API pairs each property with a target of its type.
    public void handOver(Origin origin) {
        origin.readFrom(target(), (Property<Object, ?>) property());
        Clock clock = writtenOn == null ? null : writtenOn.get();
        if (clock == null || !isLiveOn(clock)) {
            return;
        }
        double[] before = {earlierNumber};
        double[] after = {number};
        if (earlierValue != null && value != null) {
            before = new double[converter.dimensions()];
            after = new double[before.length];
            converter.toVector(earlierValue, before);
            converter.toVector(value, after);
            converter.align(before, after);
        }
        for (int i = 0; i < before.length; i++) {
            origin.setVelocity(i, (after[i] - before[i]) * 1e9 / (double) interval);
        }
    }

    @Override
    protected boolean isLiveOn(Clock clock) {
        return interval > 0
                && clock.weakly().equals(writtenOn)
                && clock.frameNanos() == writtenAt
                && clock.isContinuous();
    }

    @Override
    protected void evict(EndReason reason) {
        suspended = true;
        writtenOn = null;
        release();
    }

    @Override
    protected boolean isPassive() {
        return true;
    }

    private void own() {
        owners.take(this);
        EngineObserver observer = scope().engine().observer();
        if (observer != null) {
            observer.bound(this);
        }
    }

    private boolean mayWrite() {
        if (suspended) {
            Owner other = owners.writerOf(target(), property());
            boolean outranked =
                    other != null && !(other instanceof BoundProperty<?> bound && bound.seniority < seniority);
            // The last value of a run that has ended in this frame is yet to be seen.
            if (outranked || (other == null && owners.wasJustReleased(target(), property()))) {
                return false;
            }
            suspended = false;
            own();
        }
        Clock clock = scope().engine().runningClock();
        WeakReference<Clock> now = clock == null ? null : clock.weakly();
        boolean sameClock = Objects.equals(now, writtenOn);
        interval = clock != null && sameClock && clock.previousFrameNanos() == writtenAt
                ? clock.frameNanos() - writtenAt
                : 0;
        writtenAt = clock == null ? 0 : clock.frameNanos();
        if (!sameClock) {
            writtenOn = now;
        }
        return true;
    }
}
