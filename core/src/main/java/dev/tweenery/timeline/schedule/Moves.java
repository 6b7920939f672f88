package dev.tweenery.timeline.schedule;

import dev.tweenery.engine.Overlaps;
import dev.tweenery.motion.Property;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The steps and loops of a schedule that move one property of one object, in order of time. */
final class Moves {
    final Object target;
    final Property<?, ?> property;
    final List<Entry> entries = new ArrayList<>(1);

    private Moves(Object target, Property<?, ?> property) {
        this.target = target;
        this.property = property;
    }

    /** Splits a schedule by property. */
    static List<Moves> of(Schedule schedule) {
        Map<Key, Moves> all = split(schedule);
        Overlaps overlaps = new Overlaps();
        for (Moves moves : all.values()) {
            for (String rival : overlaps.rivalsOf(moves.property)) {
                if (all.containsKey(new Key(moves.target, rival))) {
                    throw new IllegalArgumentException("a timeline cannot move both " + moves.property + " and " + rival
                            + " of one object, since they overlap; use one of them throughout");
                }
            }
        }
        return new ArrayList<>(all.values());
    }

    private static Map<Key, Moves> split(Schedule schedule) {
        Map<Key, Moves> all = new LinkedHashMap<>();
        for (Item.Placed placed : schedule.items()) {
            if (placed.item() instanceof Item.Step step) {
                add(all, step.target(), step.property(), new Single(placed.start(), step));
            } else if (placed.item() instanceof Item.Loop loop) {
                for (Moves body : split(loop.body()).values()) {
                    add(all, body.target, body.property, new Repeated(placed.start(), loop, body));
                }
            }
        }
        return all;
    }

    private static void add(Map<Key, Moves> all, Object target, Property<?, ?> property, Entry entry) {
        Moves moves = all.computeIfAbsent(new Key(target, property.name()), unused -> new Moves(target, property));
        if (!moves.property.converter().equals(property.converter())) {
            throw new IllegalArgumentException("a timeline must use one converter for " + property + " of an object");
        }
        moves.entries.add(entry);
    }

    /** A step or a loop, and its start. */
    sealed interface Entry {
        long start();
    }

    record Single(long start, Item.Step step) implements Entry {}

    record Repeated(long start, Item.Loop loop, Moves body) implements Entry {}

    /** An object, by identity, and the name of its property. */
    private record Key(Object target, String name) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.target == target && key.name.equals(name);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(target) + name.hashCode();
        }
    }
}
