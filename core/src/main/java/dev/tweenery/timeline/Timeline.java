package dev.tweenery.timeline;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.DoubleStep;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.Step;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.motion.move.VectorMove;
import dev.tweenery.timeline.schedule.Arranger;
import dev.tweenery.timeline.schedule.Schedule;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * An immutable arrangement of moves. It does nothing until an animator plays it, and may be nested and used any number
 * of times.
 *
 * <p>Where two moves of one property overlap, the later takes over from the earlier, as runs do. Before its first move
 * a property shows that move's start.
 */
@CheckReturnValue
public abstract sealed class Timeline permits Schedule {
    /** Creates a timeline. */
    protected Timeline() {}

    /** Begins a move of a numeric property. */
    public static <T> DoubleStep<Timeline> animate(T target, DoubleProperty<? super T> property) {
        return NumberMove.of(Schedule.STEPS, target, property);
    }

    /** Begins a move of a property of several components. */
    public static <T, V> Step<V, Timeline> animate(T target, Property<? super T, V> property) {
        return VectorMove.of(Schedule.STEPS, target, property);
    }

    /** Begins a move of a value. */
    public static DoubleStep<Timeline> animate(AnimatedDouble value) {
        return NumberMove.like(value.animate()).givenTo(Schedule.STEPS);
    }

    /** Runs an action when playing passes this point forwards. Seeking, scrubbing and playing backwards do not. */
    public static Timeline call(Runnable action) {
        return Schedule.ofCall(Objects.requireNonNull(action, "action"));
    }

    /** Does nothing for a time. */
    public static Timeline pause(Duration duration) {
        return Schedule.ofPause(Require.nanos("duration", duration));
    }

    /** Names this point, for {@link At#label} and {@link #timeOf}. Of two with one name, the later in the list counts. */
    public static Timeline label(String name) {
        return Schedule.ofLabel(name);
    }

    /** Plays each part when all before it have ended, unless it says {@linkplain #at otherwise}. */
    public static Timeline sequence(Timeline... parts) {
        return sequence(Arrays.asList(parts));
    }

    /** Plays each part when all before it have ended, unless it says {@linkplain #at otherwise}. */
    public static Timeline sequence(List<Timeline> parts) {
        return Arranger.arrange(parts, index -> At.END);
    }

    /** Starts all parts together, except those that say {@linkplain #at otherwise}. */
    public static Timeline parallel(Timeline... parts) {
        return parallel(Arrays.asList(parts));
    }

    /** Starts all parts together, except those that say {@linkplain #at otherwise}. */
    public static Timeline parallel(List<Timeline> parts) {
        return Arranger.arrange(parts, index -> At.START);
    }

    /** Plays a part for each item, one a little after the other. */
    public static <T> Timeline stagger(List<T> items, Stagger stagger, Function<? super T, Timeline> part) {
        List<Timeline> parts = items.stream().map(part).collect(Collectors.toList());
        return Arranger.arrange(parts, index -> At.START.plus(stagger.delayOf(index, parts.size())));
    }

    /** This timeline, with a position of its own in the sequence or parallel that it is given to. */
    public abstract Timeline at(At position);

    /** This timeline, played a number of times in all. Each pass starts from the same values. A later count replaces it. */
    public abstract Timeline repeat(int passes);

    /** This timeline, played until something stops it. */
    public abstract Timeline repeatForever();

    /** This timeline, with every second pass played backwards. It may come before {@link #repeat} or after. */
    public abstract Timeline alternate();

    /** This timeline, played even under reduced motion. So is any timeline that has an essential part. */
    public abstract Timeline essential();

    /** How long it takes, or empty if it is endless. A spring counts until it would rest, had it started at rest. */
    public abstract Optional<Duration> duration();

    /** When a label comes. */
    public abstract Duration timeOf(String label);

    /** What the timeline is made of. */
    protected abstract Schedule schedule();

    /** What any timeline is made of, for the one subclass to hand on. */
    protected static Schedule scheduleOf(Timeline timeline) {
        return timeline.schedule();
    }
}
