package dev.tweenery.engine;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The members of a scope: those that it holds, and those that it only knows of, because something else holds them. */
final class Members {
    private static final Member[] NONE = {};

    private @Nullable Member[] held = NONE;
    private int size;
    private List<WeakReference<Member>> known = Collections.emptyList();
    private int pruneAt;

    boolean isEmpty() {
        return size == 0 && known.isEmpty();
    }

    void hold(Member member) {
        if (size == held.length) {
            held = Arrays.copyOf(held, size + (size >> 1) + 2);
        }
        member.index = size;
        held[size++] = member;
    }

    void release(Member member) {
        Member last = Objects.requireNonNull(held[--size]);
        if (last != member) {
            last.index = member.index;
            held[last.index] = last;
        }
        held[size] = null;
        member.index = Member.NOT_HELD;
        if (size == 0 && held.length > 64) {
            held = NONE;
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
    }

    /** A copy of those that belong here, so that the caller may end them. */
    List<Member> own() {
        List<Member> own = new ArrayList<>(Arrays.asList(held).subList(0, size));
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
