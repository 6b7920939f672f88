package dev.tweenery.engine;

import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.Origin;

/** What has the right to write one property of one object: a run, a track of a timeline, a follower or a binding. */
public abstract class Owner extends Member {
    final Object target;
    final Property<Object, Object> property;

    /** Where the table of owners has it, if that has. */
    int slot;

    /** Creates an owner that has not taken its property yet, which must be one of the target's. */
    @SuppressWarnings("unchecked")
    protected Owner(Scope scope, Object target, Property<?, ?> property) {
        super(scope);
        this.target = target;
        this.property = (Property<Object, Object>) property;
    }

    /** Fills in the origin with the position and velocity that were last shown, and the resting value. */
    public abstract void handOver(Origin origin);

    /** Whether it was moving in a clock's last frame, so that a successor can count its time from there. */
    protected abstract boolean isLiveOn(Clock clock);

    /** Whether it has not written the position that it would hand over, because it is unseen or its motion is reduced. */
    protected boolean isAhead() {
        return false;
    }

    /** Lets go of the property. */
    protected abstract void evict(EndReason reason);

    /** Whether it only waits for something else to change, and so must be collected with that. */
    protected boolean isPassive() {
        return false;
    }

    /** The object that it writes to. */
    public final Object target() {
        return target;
    }

    /** The property that it owns. */
    public final Property<?, ?> property() {
        return property;
    }

    @Override
    public String toString() {
        if (target instanceof Described described) {
            return described.description();
        }
        String type = target.getClass().getName();
        return property + " of " + type.substring(type.lastIndexOf('.') + 1) + "@"
                + Integer.toHexString(System.identityHashCode(target));
    }
}
