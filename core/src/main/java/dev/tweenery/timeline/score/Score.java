package dev.tweenery.timeline.score;

import dev.tweenery.check.Require;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.course.Recipe;
import dev.tweenery.motion.course.Timing;
import dev.tweenery.motion.move.Goal;
import dev.tweenery.motion.move.Starter;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Timeline} is made of. A nested part is kept whole, so adding to a long timeline copies no moves. */
public final class Score implements Timeline {
    /** Makes the score of each move that it is given. */
    public static final Starter<Timeline> STEPS = new Starter<>() {
        @Override
        public Timeline start(Object target, Property<?, ?> property, Recipe recipe, boolean jumps, Goal goal) {
            return ofStep(target, property, recipe, jumps, goal);
        }

        @Override
        public Recipe recipeOf(Motion motion) {
            return Recipe.of(motion).withFixedDuration();
        }
    };

    private final List<Item.Placed> items;
    private final Map<String, Long> labels;
    private final long length;

    /** When all that is finite has ended. */
    private final long settled;

    private final boolean essential;
    private final @Nullable At position;

    Score(
            List<Item.Placed> items,
            Map<String, Long> labels,
            long length,
            long settled,
            boolean essential,
            @Nullable At position) {
        this.items = items;
        this.labels = labels;
        this.length = length;
        this.settled = settled;
        this.essential = essential;
        this.position = position;
    }

    /** The score of one move. */
    public static Timeline ofStep(Object target, Property<?, ?> property, Recipe recipe, boolean jumps, Goal goal) {
        long delay = recipe.timing().delay();
        Timing timing = recipe.timing().withDelay(0);
        long length = timing.total(recipe.pace().nanos());
        Item step = new Item.Step(target, property, timing, length, jumps, goal);
        long end = Arranger.sum(delay, length);
        return new Score(
                List.of(new Item.Placed(delay, step)),
                Map.of(),
                end,
                end == Timing.FOREVER ? delay : end,
                timing.essential(),
                null);
    }

    /** The score of one action. */
    public static Timeline ofCue(Runnable action) {
        return new Score(List.of(new Item.Placed(0, new Item.Cue(action))), Map.of(), 0, 0, false, null);
    }

    /** An empty score of some length. */
    public static Timeline ofPause(long nanos) {
        return new Score(List.of(), Map.of(), nanos, nanos, false, null);
    }

    /** The score of one label. */
    public static Timeline ofLabel(String name) {
        return new Score(List.of(), Map.of(name, 0L), 0, 0, false, null);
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

    Map<String, Long> labels() {
        return labels;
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

    /** The loop that is the whole of this score, if it is one. */
    Item.@Nullable Loop asLoop() {
        return items.size() == 1
                        && items.get(0).start() == 0
                        && items.get(0).item() instanceof Item.Loop loop
                        && loop.length() == length
                ? loop
                : null;
    }

    @Override
    public Timeline at(At newPosition) {
        return new Score(items, labels, length, settled, essential, Objects.requireNonNull(newPosition, "position"));
    }

    @Override
    public Timeline repeat(int passes) {
        Require.positive("passes", passes);
        return loop(this, Timing.ONCE.withPasses(passes));
    }

    @Override
    public Timeline repeatForever() {
        return loop(this, Timing.ONCE.withPasses(Timing.FOREVER));
    }

    @Override
    public Timeline alternate() {
        Item.Loop loop = asLoop();
        if (loop == null) {
            throw new IllegalStateException("only a repeating timeline can alternate; call repeat first");
        }
        return loop(loop.body(), loop.timing().alternating());
    }

    private Score loop(Score body, Timing timing) {
        if (body.length == 0 || body.length == Timing.FOREVER) {
            throw new IllegalStateException(
                    "cannot repeat a timeline that " + (body.length == 0 ? "takes no time" : "is endless"));
        }
        Item.Loop loop = new Item.Loop(body, timing);
        long end = loop.length();
        return new Score(
                List.of(new Item.Placed(0, loop)), labels, end, end == Timing.FOREVER ? 0 : end, essential, position);
    }

    @Override
    public Timeline essential() {
        return new Score(items, labels, length, settled, true, position);
    }

    @Override
    public Optional<Duration> duration() {
        return length == Timing.FOREVER ? Optional.empty() : Optional.of(Duration.ofNanos(length));
    }

    @Override
    public Duration timeOf(String label) {
        return Duration.ofNanos(Arranger.find(labels, label));
    }
}
