package dev.tweenery.motion.run;

import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps one claim on each property of an object, across properties that overlap and engines that share a window. */
public final class Claims {
    /** Looks for a claim among those of one engine. */
    public interface Search {
        /** The claim that it finds, if any. */
        @Nullable
        Claim in(Claims claims, Object target, Property<?, ?> property);
    }

    /** The engines whose runs take over from each other. */
    public interface Neighbours {
        /** The first claim that a search finds in any of them. */
        @Nullable
        Claim find(Search search, Object target, Property<?, ?> property);
    }

    final ClaimTable table = new ClaimTable();

    private final Overlaps overlaps = new Overlaps();
    private @Nullable Neighbours neighbours;
    private long taken;
    private long cleared;

    Claims() {}

    /** Says where else to look for the holder of a property, so as to take over from it. */
    public void shareWith(Neighbours others) {
        neighbours = others;
    }

    /** Gives a property to a claim, interrupting its holder. Follow with {@link Engine#deliverIfIdle}. */
    public void take(Claim claim) {
        Claim previous = holder(claim.target, claim.property);
        if (previous != claim) {
            takeFrom(previous, claim);
        }
    }

    /** Takes a property back from a claim, if that holds it. */
    public void release(Claim claim) {
        table.remove(claim);
    }

    /** Whether a claim would take its property from something that was moving in the last frame. */
    public boolean wouldContinue(Claim claim) {
        Claim previous = holder(claim.target, claim.property);
        return previous != null && previous.isLive();
    }

    /** Whether no property is held. */
    public boolean isEmpty() {
        return table.isEmpty();
    }

    /** A count that rises whenever anything takes hold of a property. */
    public long takeCount() {
        return taken;
    }

    /** A count that also rises whenever a property is cleared of its runs, as a value is before it is set. */
    public long changeCount() {
        return taken + cleared;
    }

    @Nullable
    Claim holder(Object target, Property<?, ?> property) {
        Claim own = table.find(target, property);
        return own != null || neighbours == null ? own : neighbours.find(Claims::ownHolder, target, property);
    }

    void takeFrom(@Nullable Claim previous, Claim claim) {
        if (previous != null) {
            previous.evict(EndReason.INTERRUPTED);
        }
        evictRivals(claim.target, claim.property, EndReason.INTERRUPTED);
        taken++;
        // An observer that heard of those ends may have started a run of its own.
        Claim intruder = table.add(claim);
        if (intruder != null) {
            intruder.evict(EndReason.INTERRUPTED);
        }
    }

    /** Ends whatever writes a property, or a part or a whole of it. */
    void clear(Object target, Property<?, ?> property, EndReason reason) {
        cleared++;
        Claim claim = holder(target, property);
        if (claim != null) {
            claim.evict(reason);
        }
        evictRivals(target, property, reason);
    }

    private void evictRivals(Object target, Property<?, ?> property, EndReason reason) {
        for (Claim rival = rival(target, property); rival != null; rival = rival(target, property)) {
            rival.evict(reason);
        }
    }

    private @Nullable Claim rival(Object target, Property<?, ?> property) {
        Claim own = ownRival(target, property);
        return own != null || neighbours == null ? own : neighbours.find(Claims::ownRival, target, property);
    }

    private @Nullable Claim ownHolder(Object target, Property<?, ?> property) {
        return table.find(target, property);
    }

    private @Nullable Claim ownRival(Object target, Property<?, ?> property) {
        List<Property<?, ?>> rivals = overlaps.rivalsOf(property);
        Claim claim = null;
        for (int i = 0; claim == null && i < rivals.size(); i++) {
            claim = table.find(target, rivals.get(i));
        }
        return claim;
    }
}
