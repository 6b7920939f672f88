package dev.tweenery.engine;

import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.SpringSteps;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one owner on each property of an object, also across properties that overlap. */
public final class Owners {
    private final OwnerTable table = new OwnerTable();
    private final Overlaps overlaps = new Overlaps();
    private final Origin origin = new Origin();
    private final boolean outlivesClocks;

    private long taken;
    private long cleared;

    Owners(boolean outlivesClocks) {
        this.outlivesClocks = outlivesClocks;
    }

    /** Gives a property to an owner, interrupting the last. Follow with {@link Engine#deliverIfIdle}. */
    public void take(Owner owner) {
        Owner previous = ownerOf(owner.target, owner.property);
        if (previous != owner) {
            takeFrom(previous, owner);
        }
    }

    /** Tells a recorder that the evictions until the next {@link #take} is done are an owner's doing. */
    public void announce(Owner owner) {
        if (owner.scope.engine.observer != null) {
            owner.scope.engine.observer.taking(owner);
        }
    }

    /** Takes a property back from an owner, if that has it. */
    public void release(Owner owner) {
        table.remove(owner);
    }

    /** Ends whatever writes a property, or a part or a whole of it. Follow with {@link Engine#deliverIfIdle}. */
    public void clear(Object target, Property<?, ?> property, EndReason reason) {
        cleared++;
        Owner owner = ownerOf(target, property);
        if (owner != null) {
            owner.evict(reason);
        }
        evictRivals(target, property, reason);
    }

    /** Whatever writes a property, or else a part or a whole of it. */
    public @Nullable Owner writerOf(Object target, Property<?, ?> property) {
        Owner owner = ownerOf(target, property);
        return owner != null ? owner : rival(target, property);
    }

    /** Whether an owner has let go of a property, or of one that overlaps it, in the frame that is running. */
    public boolean wasJustReleased(Object target, Property<?, ?> property) {
        List<String> rivals = overlaps.rivalsOf(property);
        boolean released = table.wasJustReleased(target, property.name());
        for (int i = 0; !released && i < rivals.size(); i++) {
            released = table.wasJustReleased(target, rivals.get(i));
        }
        return released;
    }

    /** Whether an owner would take its property from something that was moving in a clock's last frame. */
    public boolean wouldContinue(Owner owner, Clock clock) {
        Owner previous = writerOf(owner.target, owner.property);
        return previous != null && previous.isLiveOn(clock);
    }

    /** The position, velocity and resting value of a property, in an origin that is good until the next call. */
    public Origin originOf(Object target, Property<?, ?> property) {
        Owner owner = ownerOf(target, property);
        Owner other = owner != null ? null : rival(target, property);
        Clock clock = other == null ? null : other.scope.clock();
        read(owner, target, property);
        if (other != null) {
            inheritFromRivals(target, property);
        }
        if (other != null && clock != null && other.isLiveOn(clock)) {
            origin.markMovedByAnother();
        }
        return origin;
    }

    /** The solvers that the engine's springs share. */
    public SpringSteps springSteps() {
        return origin.steps();
    }

    /** A count that rises whenever anything takes a property. */
    public long takeCount() {
        return taken;
    }

    /** A count that also rises whenever a property is cleared of its owner, as a value is before it is set. */
    public long changeCount() {
        return taken + cleared;
    }

    @Nullable
    Owner ownerOf(Object target, Property<?, ?> property) {
        return table.find(target, property.name());
    }

    @SuppressWarnings("unchecked") // The typed API pairs each property with a target of its type.
    Origin read(@Nullable Owner owner, Object target, Property<?, ?> property) {
        if (owner != null && Objects.equals(owner.property.converter(), property.converter())) {
            owner.handOver(origin);
            if (owner.isAhead()) {
                origin.standAtPresent(target, (Property<Object, ?>) property);
            }
        } else {
            origin.readFrom(target, (Property<Object, ?>) property);
        }
        return origin;
    }

    /** Adds to the origin that has just been read what the owners of the property's parts, or of its whole, were doing. */
    void inheritFromRivals(Object target, Property<?, ?> property) {
        for (String name : overlaps.rivalsOf(property)) {
            Owner rival = table.find(target, name);
            if (rival != null) {
                Parts.inherit(origin, property, rival);
            }
        }
    }

    void takeFrom(@Nullable Owner previous, Owner owner) {
        announce(owner);
        if (previous != null) {
            previous.evict(EndReason.INTERRUPTED);
        }
        evictRivals(owner.target, owner.property, EndReason.INTERRUPTED);
        taken++;
        owner.scope.engine.probes().wake(owner.target);
        // An observer that heard of those ends may have started a run of its own.
        Owner intruder = table.add(owner, outlivesClocks || owner.isPassive());
        if (intruder != null) {
            intruder.evict(EndReason.INTERRUPTED);
        }
    }

    void forEach(Consumer<Owner> action) {
        table.forEach(action);
    }

    void nextFrame() {
        table.nextFrame();
    }

    void trim(boolean idle) {
        table.trim(idle);
    }

    private void evictRivals(Object target, Property<?, ?> property, EndReason reason) {
        for (Owner rival = rival(target, property); rival != null; rival = rival(target, property)) {
            rival.evict(reason);
        }
    }

    @Nullable
    Owner rival(Object target, Property<?, ?> property) {
        List<String> rivals = overlaps.rivalsOf(property);
        Owner owner = null;
        for (int i = 0; owner == null && i < rivals.size(); i++) {
            owner = table.find(target, rivals.get(i));
        }
        return owner;
    }
}
