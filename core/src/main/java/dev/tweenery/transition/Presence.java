package dev.tweenery.transition;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.trajectory.MotionSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lets children enter and leave a view. One that leaves stays until its exit has played, and can come back half-way.
 *
 * <p>If the animator is closed, every change completes at once, so no child is left behind or half shown. It belongs to
 * the animator's thread.
 *
 * @param <K> the type of child; children are told apart by {@code equals}
 */
public final class Presence<K> {
    /**
     * The view that holds the children. Its methods may call back into the presence.
     *
     * @param <K> the type of child
     */
    public interface Host<K> {
        /** Puts a child into the view. {@link #show} follows at once. */
        void add(K child);

        /** Applies a child's look, in each frame in which that changes. */
        void show(K child, Look look);

        /** Takes a child out of the view, and undoes what {@link #show} did to it. This is called once for each exit. */
        void remove(K child);

        /** Whether anybody can see a child. If not, its exit completes at once. */
        default boolean isSeen(K child) {
            return true;
        }

        /** Hears that a child's entrance is over. The host may now {@linkplain Presence#release release} it. */
        default void entered(K child) {}
    }

    private final DoubleFunction<AnimatedDouble> values;
    private final Host<K> host;
    private final Map<K, Member> members = new LinkedHashMap<>();

    /** Creates a presence with no children. Pass {@code animator::value} for the values. */
    public Presence(DoubleFunction<AnimatedDouble> values, Host<K> host) {
        this.values = Objects.requireNonNull(values, "values");
        this.host = Objects.requireNonNull(host, "host");
    }

    /** Takes charge of a child that is in the view already. One that it knows is left as it is. */
    public void adopt(K child) {
        if (!members.containsKey(child)) {
            members.put(child, new Member(child, Effect.NONE, 1));
        }
    }

    /** Adds a child, which comes in from an effect. One that is leaving turns back, and one that is present stays. */
    public void enter(K child, Effect from, Motion motion) {
        Objects.requireNonNull(from, "from");
        MotionSpec.ofTransition(motion);
        Member known = members.get(child);
        if (known == null) {
            arrive(new Member(child, from, 0), motion);
        } else if (known.leaving) {
            known.go(false, motion);
        }
    }

    /**
     * Sends a child out to an effect, and then removes it. One that is not yet half-way in goes back the way it came.
     * One that is leaving or unknown is left alone.
     */
    public void exit(K child, Effect to, Motion motion) {
        Objects.requireNonNull(to, "to");
        MotionSpec.ofTransition(motion);
        Member member = members.get(child);
        if (member == null || member.leaving) {
            return;
        }
        if (host.isSeen(child)) {
            member.look.leaveTo(to);
            member.go(true, motion);
        } else {
            remove(child);
        }
    }

    /** Makes one child the only one: it {@linkplain #enter enters} while all the others {@linkplain #exit exit}. */
    public void switchTo(K child, Effect from, Effect othersTo, Motion motion) {
        Objects.requireNonNull(othersTo, "othersTo");
        List<K> others = children();
        others.remove(child);
        enter(child, from, motion);
        others.forEach(other -> exit(other, othersTo, motion));
    }

    /** Removes a child at once, with no exit or with the rest of its exit cut short. An unknown one is left alone. */
    public void remove(K child) {
        Member member = members.get(child);
        if (member != null) {
            member.forget();
            host.remove(child);
        }
    }

    /** Forgets a child, and leaves it in the view as it is. */
    public void release(K child) {
        Member member = members.get(child);
        if (member != null) {
            member.forget();
        }
    }

    /** Whether a child is playing its exit. A host might keep input from it. */
    public boolean isLeaving(K child) {
        Member member = members.get(child);
        return member != null && member.leaving;
    }

    /** A copy of the children in the view, in order of arrival, with those that are leaving. */
    public List<K> children() {
        return new ArrayList<>(members.keySet());
    }

    private void arrive(Member member, Motion motion) {
        members.put(member.child, member);
        try {
            host.add(member.child);
        } catch (RuntimeException | Error refusal) {
            member.forget();
            throw refusal;
        }
        if (member.generation == 0) { // Otherwise the host has sent it away again.
            member.go(false, motion);
        }
    }

    private final class Member {
        private final K child;
        private final AnimatedDouble value;
        private final Look look;
        private @Nullable Subscription binding;
        private boolean leaving;

        /** Counts changes of mind, so that the end of a run that has been superseded does nothing. */
        private int generation;

        Member(K child, Effect effect, double presence) {
            this.child = Objects.requireNonNull(child, "child");
            value = values.apply(presence);
            look = new Look(effect, presence);
        }

        void go(boolean out, Motion motion) {
            int mine = ++generation;
            leaving = out;
            Playback run = value.animateTo(out ? 0 : 1, motion);
            if (binding == null) {
                // Binding writes at once. The host is kept out of that, so that it finds this member whole.
                binding = value.bind(this, (member, presence) -> member.showIfBound(presence));
            }
            run.onEnd(reason -> {
                if (mine == generation) {
                    complete();
                }
            });
            if (mine == generation) {
                showIfBound(value.get());
            }
        }

        private void showIfBound(double presence) {
            if (binding != null) {
                look.set(presence);
                host.show(child, look);
            }
        }

        private void complete() {
            if (leaving) {
                remove(child);
                return;
            }
            int mine = generation;
            if (look.presence() != 1 || value.get() != 1) {
                value.set(1);
                showIfBound(1); // A closed animator has no frame left to do it in.
            }
            if (mine == generation) {
                host.entered(child);
            }
        }

        void forget() {
            generation++;
            members.remove(child);
            if (binding != null) {
                binding.close();
                binding = null;
            }
            value.stop();
        }
    }
}
