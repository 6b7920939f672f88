package dev.tweenery.engine;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members of a scope: those that it holds, and those that it only knows of, because something else holds them. */
final class Members {
    private static final Member[] NONE = {};
    private static final int[] NO_GAPS = {};

    private @Nullable Member[] held = NONE;
    private int used;

    /** The empty places. Filling one with the last member would cost more than all else that ending a run does. */
    private int[] gaps = NO_GAPS;

    private int gapCount;
    private List<WeakReference<Member>> known = Collections.emptyList();
    private int pruneAt;
    private int forgotten;

    boolean isEmpty() {
        return used == gapCount && known.isEmpty();
    }

    void hold(Member member) {
        if (used == held.length && gapCount == 0) {
            held = Arrays.copyOf(held, used + (used >> 1) + 2);
            gaps = new int[held.length];
        }
        member.index = gapCount > 0 ? gaps[--gapCount] : used++;
        held[member.index] = member;
    }

    void release(Member member) {
        held[member.index] = null;
        gaps[gapCount++] = member.index;
        member.index = Member.NOT_HELD;
    }

    /** Gives back the room of a burst. */
    void trim() {
        if (held.length > 64 && used - gapCount < held.length / 8) {
            @Nullable Member[] old = held;
            held = NONE;
            used = 0;
            gapCount = 0;
            for (Member member : old) {
                if (member != null) {
                    hold(member);
                }
            }
        }
    }

    void know(Member member) {
        if (known.size() >= pruneAt) {
            prune();
        }
        if (known.isEmpty()) {
            known = new ArrayList<>(2);
        }
        known.add(new WeakReference<>(member));
    }

    /** Notes that one of those that it knows has ended. They go in bulk, so that closing n costs n. */
    void forget() {
        if (2 * ++forgotten >= known.size()) {
            prune();
        }
    }

    /** Forgets those that have ended, and those that have come to be held here. */
    void prune() {
        // In place, since a host may ask in any frame whether a scope is busy.
        int kept = 0;
        for (int i = 0; i < known.size(); i++) {
            WeakReference<Member> reference = known.get(i);
            Member member = reference.get();
            if (member instanceof Lifetime lifetime ? !lifetime.isOver() : member != null && isLent(member)) {
                known.set(kept++, reference);
            }
        }
        if (kept == 0) {
            known = Collections.emptyList();
        } else if (kept < known.size()) {
            known.subList(kept, known.size()).clear();
        }
        pruneAt = 2 * kept + 4;
        forgotten = 0;
    }

    /** A copy of those that belong here, so that the caller may end them. */
    List<Member> own() {
        List<Member> own = new ArrayList<>(used - gapCount);
        for (Member member : held) {
            if (member != null) {
                own.add(member);
            }
        }
        for (WeakReference<Member> reference : known) {
            if (reference.get() instanceof Lifetime lifetime && lifetime.index == Member.NOT_HELD) {
                own.add(lifetime);
            }
        }
        return own;
    }

    /** A copy of those that another scope holds for this one. */
    List<Member> lent() {
        List<Member> lent = new ArrayList<>(0);
        for (WeakReference<Member> reference : known) {
            Member member = reference.get();
            if (member != null && isLent(member)) {
                lent.add(member);
            }
        }
        return lent;
    }

    private boolean isLent(Member member) {
        return member.index != Member.NOT_HELD && member.scope.members != this;
    }
}
