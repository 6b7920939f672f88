package dev.tweenery.motion.course;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import java.time.Duration;

/**
 * What a {@link Motion} is made of.
 *
 * @param pace how one pass moves
 * @param timing when the passes are played
 */
public record Recipe(Pace pace, Timing timing) implements Motion {
    /** The motion of a snap. */
    public static final Recipe INSTANT = of(new Timed(0, Curves.LINEAR));

    /** One pass, with no delay. */
    public static Recipe of(Pace pace) {
        return new Recipe(pace, Timing.ONCE);
    }

    @Override
    public Motion delayed(Duration delay) {
        return new Recipe(pace, timing.withDelay(Require.nanos("delay", delay)));
    }

    @Override
    public Motion repeat(int passes) {
        Require.positive("passes", passes);
        return new Recipe(pace, timing.withPasses(passes));
    }

    @Override
    public Motion repeatForever() {
        if (pace instanceof Timed timed && timed.nanos() == 0) {
            throw new IllegalArgumentException("a motion that repeats forever needs a duration, but it was zero");
        }
        return new Recipe(pace, timing.withPasses(Timing.FOREVER));
    }

    @Override
    public Motion alternate() {
        return new Recipe(pace, timing.alternating());
    }

    @Override
    public Motion essential() {
        return new Recipe(pace, timing.asEssential());
    }
}
