package dev.tweenery.timeline.schedule;

import dev.tweenery.check.Require;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.move.Goal;
import dev.tweenery.motion.move.Starter;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Timeline} is made of. A nested part is kept whole, so adding to a long timeline copies no moves. */
public final class Schedule extends Timeline {
    /** Makes the schedule of each move that it is given. */
    public static final Starter<Timeline> STEPS = new Starter<>() {
        @Override
        public Timeline start(Object target, Property<?, ?> property, MotionSpec spec, boolean jumps, Goal goal) {
            return ofStep(target, property, spec, jumps, goal);
        }

        @Override
        public MotionSpec specOf(Motion motion) {
            return MotionSpec.of(motion).withFixedDuration();
        }
    };

    private final List<Item.Placed> items;
    private final Labels labels;
    private final long length;

    /** When all that is finite has ended. */
    private final long settled;

    private final boolean essential;
    private final @Nullable At position;

    /** What {@link #repeat} and {@link #alternate} have said, and of what. */
    private final Timing repeats;

    private final Schedule once;
    private @Nullable Waits waits;

    Schedule(List<Item.Placed> items, Labels labels, long length, long settled, boolean essential) {
        this(items, labels, length, settled, essential, null, Timing.ONCE, null);
    }

    private Schedule(
            List<Item.Placed> items,
            Labels labels,
            long length,
            long settled,
            boolean essential,
            @Nullable At position,
            Timing repeats,
            @Nullable Schedule once) {
        this.items = items;
        this.labels = labels;
        this.length = length;
        this.settled = settled;
        this.essential = essential;
        this.position = position;
        this.repeats = repeats;
        this.once = once == null ? this : once;
    }

    static Schedule of(Timeline timeline) {
        return scheduleOf(timeline);
    }

    @Override
    protected Schedule schedule() {
        return this;
    }

    /** The schedule of one move. */
    public static Timeline ofStep(Object target, Property<?, ?> property, MotionSpec spec, boolean jumps, Goal goal) {
        long delay = spec.timing().delay();
        Timing timing = spec.timing().withDelay(0);
        long length = timing.total(spec.pace().nanos());
        Item step = new Item.Step(target, property, timing, length, jumps, goal);
        long end = Arranger.sum(delay, length);
        return new Schedule(
                delay == 0
                        ? List.of(new Item.Placed(0, step))
                        : List.of(new Item.Placed(0, new Item.Wait(delay)), new Item.Placed(delay, step)),
                Labels.NONE,
                end,
                end == Timing.FOREVER ? delay : end,
                timing.essential());
    }

    /** The schedule of one action. */
    public static Timeline ofCall(Runnable action) {
        return new Schedule(List.of(new Item.Placed(0, new Item.Call(action))), Labels.NONE, 0, 0, false);
    }

    /** The schedule of one pause. */
    public static Timeline ofPause(long nanos) {
        List<Item.Placed> wait = nanos == 0 ? List.of() : List.of(new Item.Placed(0, new Item.Wait(nanos)));
        return new Schedule(wait, Labels.NONE, nanos, nanos, false);
    }

    /** The schedule of one label. */
    public static Timeline ofLabel(String name) {
        return new Schedule(List.of(), Labels.of(name), 0, 0, false);
    }

    /** The items as they were arranged, groups included. */
    List<Item.Placed> entries() {
        return items;
    }

    /** The items in order of time, with the groups opened. They may nest too deep for recursion. */
    List<Item.Placed> items() {
        List<Item.Placed> flat = new ArrayList<>();
        Deque<Item.Placed> pending = new ArrayDeque<>(items);
        while (!pending.isEmpty()) {
            Item.Placed placed = pending.pop();
            if (placed.item() instanceof Item.Group group) {
                for (int i = group.items().size() - 1; i >= 0; i--) {
                    Item.Placed inner = group.items().get(i);
                    pending.push(new Item.Placed(placed.start() + inner.start(), inner.item()));
                }
            } else {
                flat.add(placed);
            }
        }
        // Stable, so that of two moves that start together the later in the list wins.
        flat.sort(Comparator.comparingLong(Item.Placed::start));
        return flat;
    }

    Labels labels() {
        return labels;
    }

    /** Made when reduced motion first needs it. Threads that race here make equal, immutable ones. */
    Waits waits() {
        Waits known = waits;
        if (known == null) {
            known = new Waits(this);
            waits = known;
        }
        return known;
    }

    long length() {
        return length;
    }

    long settled() {
        return settled;
    }

    boolean isEssential() {
        return essential;
    }

    @Nullable
    At position() {
        return position;
    }

    /** The loop that is the whole of this schedule, if it is one. */
    Item.@Nullable Loop asLoop() {
        return items.size() == 1
                        && items.get(0).start() == 0
                        && items.get(0).item() instanceof Item.Loop loop
                        && length > 0
                        && loop.length() == length
                ? loop
                : null;
    }

    @Override
    public Timeline at(At newPosition) {
        return new Schedule(
                items,
                labels,
                length,
                settled,
                essential,
                Objects.requireNonNull(newPosition, "position"),
                repeats,
                once);
    }

    @Override
    public Timeline repeat(int passes) {
        Require.positive("passes", passes);
        return repeated(repeats.withPasses(passes));
    }

    @Override
    public Timeline repeatForever() {
        return repeated(repeats.withPasses(Timing.FOREVER));
    }

    @Override
    public Timeline alternate() {
        return repeated(repeats.alternating());
    }

    private Schedule repeated(Timing timing) {
        if (timing.passes() == 1 || (once.length == 0 && once.items.isEmpty())) {
            return new Schedule(once.items, labels, once.length, once.settled, essential, position, timing, once);
        }
        if (once.length == Timing.FOREVER) {
            throw new IllegalStateException("cannot repeat a timeline that has an endless part");
        }
        if (once.length == 0 && timing.passes() == Timing.FOREVER) {
            throw new IllegalArgumentException("a timeline that repeats forever needs a duration, but it was zero");
        }
        Item.Loop loop = new Item.Loop(once, timing);
        long end = loop.length();
        List<Item.Placed> whole = List.of(new Item.Placed(0, loop));
        return new Schedule(whole, labels, end, end == Timing.FOREVER ? 0 : end, essential, position, timing, once);
    }

    @Override
    public Timeline essential() {
        return new Schedule(items, labels, length, settled, true, position, repeats, once);
    }

    @Override
    public Optional<Duration> duration() {
        return length == Timing.FOREVER ? Optional.empty() : Optional.of(Duration.ofNanos(length));
    }

    @Override
    public Duration timeOf(String label) {
        return Duration.ofNanos(labels.timeOf(label));
    }
}
