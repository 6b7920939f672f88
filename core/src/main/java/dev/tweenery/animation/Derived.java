package dev.tweenery.animation;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** An animation that reads others, and can say which, so that a proxy can refuse to close a cycle. */
abstract class Derived {
    abstract List<DoubleAnimation> sources();

    /** Whether reading an animation would read the target. */
    static boolean reaches(DoubleAnimation start, DoubleAnimation target) {
        Set<DoubleAnimation> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<DoubleAnimation> open = new ArrayDeque<>();
        open.add(start);
        while (!open.isEmpty()) {
            DoubleAnimation next = open.remove();
            if (seen.add(next) && next instanceof Derived derived) {
                open.addAll(derived.sources());
            }
        }
        return seen.contains(target);
    }
}
