package dev.tweenery.timeline.score;

import dev.tweenery.engine.Overlaps;
import dev.tweenery.engine.Scope;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.course.Course;
import dev.tweenery.motion.course.Origin;
import dev.tweenery.motion.course.Timing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that a score does to one property, as courses with known ends. At any time the last segment to have started is in
 * charge, which is why seeking and playing cannot disagree.
 */
final class Part {
    final Object target;
    final Property<?, ?> property;

    private final List<Segment> segments = new ArrayList<>(1);

    private Part(Object target, Property<?, ?> property) {
        this.target = target;
        this.property = property;
    }

    /** Splits a score by property, starting each from where the engine finds it. */
    static Collection<Part> of(Score score, Scope scope) {
        Map<Key, Part> parts = of(score, key -> scope.runs().originOf(key.target, key.property));
        Overlaps overlaps = new Overlaps();
        for (Key key : parts.keySet()) {
            for (String rival : overlaps.rivalsOf(key.property)) {
                if (parts.keySet()
                        .contains(new Key(key.target, DoubleProperty.of(rival, unused -> 0, (unused, x) -> {})))) {
                    throw new IllegalArgumentException("a timeline cannot move both " + key.property + " and " + rival
                            + " of one object, since they overlap; use one of them throughout");
                }
            }
        }
        return parts.values();
    }

    private static Map<Key, Part> of(Score score, Function<Key, Origin> start) {
        Map<Key, Part> parts = new LinkedHashMap<>();
        for (Item.Placed placed : score.items()) {
            long time = placed.start();
            Function<Key, Origin> startHere = key -> originAt(time, parts.get(key), start.apply(key));
            if (placed.item() instanceof Item.Step step) {
                Key key = new Key(step.target(), step.property());
                Origin origin = startHere.apply(key);
                if (step.jumps() || step.timing().passes() != 1) {
                    origin.stop();
                }
                add(parts, key, new Segment(time, step.length(), step.goal().course(origin), step.timing()));
            } else if (placed.item() instanceof Item.Loop loop) {
                of(loop.body(), startHere.andThen(Part::stopped)).forEach((key, body) -> {
                    if (!parts.containsKey(key)) {
                        // In charge only before the loop, whose own time zero is already past an opening snap.
                        Segment first = body.segment(0);
                        add(parts, key, new Segment(time, first.length(), first.course(), first.timing()));
                    }
                    Course course = new PartCourse(body, loop.body().length());
                    add(parts, key, new Segment(time, loop.length(), course, loop.timing()));
                });
            }
        }
        return parts;
    }

    private static void add(Map<Key, Part> parts, Key key, Segment segment) {
        Part part = parts.computeIfAbsent(key, unused -> new Part(key.target, key.property));
        if (!part.property.converter().equals(key.property.converter())) {
            throw new IllegalArgumentException(
                    "a timeline must use one converter for " + key.property + " of an object");
        }
        part.segments.add(segment);
    }

    private static Origin originAt(long time, @Nullable Part earlier, Origin origin) {
        if (earlier != null) {
            earlier.handOver(origin, time, 1);
        } else if (time > 0) {
            origin.stop();
        }
        return origin;
    }

    private static Origin stopped(Origin origin) {
        origin.stop();
        return origin;
    }

    /** The index of the segment in charge at a time, which before any has started is the first. */
    int indexAt(long time) {
        int low = 0;
        int high = segments.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (segments.get(middle).start() <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    Segment segment(int index) {
        return segments.get(index);
    }

    /** When the segment after this one takes over. */
    long handOverTime(int index) {
        return index + 1 < segments.size() ? segments.get(index + 1).start() : Timing.FOREVER;
    }

    void handOver(Origin origin, long time, double speed) {
        Segment segment = segment(indexAt(time));
        origin.continueFrom(segment.course(), segment.timing(), segment.ownTime(time), speed);
    }

    /** A course in its place. It is cut off at its length, which a spring that inherited a velocity may just exceed. */
    record Segment(long start, long length, Course course, Timing timing) {
        long ownTime(long time) {
            return time - start >= length ? Timing.FOREVER : time - start;
        }
    }

    /** An object, by identity, and the name of its property. */
    private static final class Key {
        final Object target;
        final Property<?, ?> property;

        Key(Object target, Property<?, ?> property) {
            this.target = target;
            this.property = property;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && key.target == target
                    && key.property.name().equals(property.name());
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(target) + property.name().hashCode();
        }
    }
}
