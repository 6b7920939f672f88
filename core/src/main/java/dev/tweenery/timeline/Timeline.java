package dev.tweenery.timeline;

import dev.tweenery.check.Require;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Move;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.motion.move.VectorMove;
import dev.tweenery.timeline.score.Arranger;
import dev.tweenery.timeline.score.Score;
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
public sealed interface Timeline permits Score {
    /** Begins a move of a numeric property. */
    static <T> DoubleMove<Timeline> animate(T target, DoubleProperty<? super T> property) {
        return NumberMove.of(Score.STEPS, target, property);
    }

    /** Begins a move of a property of several components. */
    static <T, V> Move<V, Timeline> animate(T target, Property<? super T, V> property) {
        return VectorMove.of(Score.STEPS, target, property);
    }

    /** Begins a move of a value. */
    static DoubleMove<Timeline> animate(AnimatedDouble value) {
        return NumberMove.like(value.animate()).givenTo(Score.STEPS);
    }

    /** Runs an action when playing passes this point forwards. Seeking, scrubbing and playing backwards do not. */
    static Timeline call(Runnable action) {
        return Score.ofCue(Objects.requireNonNull(action, "action"));
    }

    /** Does nothing for a time. */
    static Timeline pause(Duration duration) {
        return Score.ofPause(Require.nanos("duration", duration));
    }

    /** Names this point, for {@link At#label} and {@link #timeOf}. Of two with one name, the later in the list counts. */
    static Timeline label(String name) {
        return Score.ofLabel(name);
    }

    /** Plays each part when all before it have ended, unless it says {@linkplain #at otherwise}. */
    static Timeline sequence(Timeline... parts) {
        return sequence(Arrays.asList(parts));
    }

    /** Plays each part when all before it have ended, unless it says {@linkplain #at otherwise}. */
    static Timeline sequence(List<Timeline> parts) {
        return Arranger.arrange(parts, index -> At.END);
    }

    /** Starts all parts together, except those that say {@linkplain #at otherwise}. */
    static Timeline parallel(Timeline... parts) {
        return parallel(Arrays.asList(parts));
    }

    /** Starts all parts together, except those that say {@linkplain #at otherwise}. */
    static Timeline parallel(List<Timeline> parts) {
        return Arranger.arrange(parts, index -> At.START);
    }

    /** Plays a part for each item, one a little after the other. */
    static <T> Timeline stagger(List<T> items, Stagger stagger, Function<? super T, Timeline> part) {
        List<Timeline> parts = items.stream().map(part).collect(Collectors.toList());
        return Arranger.arrange(parts, index -> At.START.plus(stagger.delayOf(index, parts.size())));
    }

    /** This timeline, with a position of its own in the sequence or parallel that it is given to. */
    Timeline at(At position);

    /** This timeline, played a number of times in all. Each pass starts from the same values. */
    Timeline repeat(int passes);

    /** This timeline, played until something stops it. */
    Timeline repeatForever();

    /** This repeating timeline, with every second pass played backwards. */
    Timeline alternate();

    /** This timeline, played even under reduced motion. So is any timeline that has an essential part. */
    Timeline essential();

    /** How long it takes, or empty if it is endless. A spring counts until it would rest, had it started at rest. */
    Optional<Duration> duration();

    /** When a label comes. */
    Duration timeOf(String label);
}
