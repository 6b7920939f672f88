package dev.tweenery.nativedriver.protocol;

import dev.tweenery.check.Require;
import dev.tweenery.physics.Spring;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the configs of animations, on any thread. */
final class DriverDecoder {
    private static final double DEFAULT_THRESHOLD = 0.001;
    private static final int LONGEST_SHARED_TABLE = 4096;

    /**
     * A script sends the same table again with every start, so recent ones are shared. They are immutable, and a race
     * between threads costs only a copy.
     */
    private final @Nullable FrameTable[] recent = new FrameTable[64];

    DriverConfig decode(Argument config) {
        Argument count = config.field("iterations");
        int iterations = count.isAbsent() ? 1 : (int) count.whole(DriverConfig.ENDLESS, Integer.MAX_VALUE);
        String type = config.field("type").text();
        return switch (type) {
            case "frames" -> frames(config.field("frames"), iterations);
            case "spring" -> spring(config, iterations);
            case "decay" -> decay(config, iterations);
            default -> throw new IllegalArgumentException("unknown animation type " + Require.quote(type));
        };
    }

    private DriverConfig frames(Argument frames, int iterations) {
        List<?> sent = frames.list();
        if (sent.isEmpty()) {
            throw frames.refusal("a list of one number or more");
        }
        // The length and one entry tell most tables apart, so a known one is read only once, and not copied.
        int sample = sent.get(sent.size() / 3) instanceof Number number ? Double.hashCode(number.doubleValue()) : 0;
        int index = Math.floorMod(((sample + sent.size()) * 0x9E3779B9) >> 16, recent.length);
        FrameTable known = recent[index];
        if (known != null && frames.isListOf(known.entries)) {
            return new DriverConfig.Frames(known, iterations, 0);
        }
        FrameTable table = new FrameTable(frames.numbers(Argument::number));
        if (sent.size() <= LONGEST_SHARED_TABLE) {
            recent[index] = table;
        }
        return new DriverConfig.Frames(table, iterations, 2 * sent.size());
    }

    private static DriverConfig spring(Argument config, int iterations) {
        Spring spring = new Spring(
                config.field("mass").number(),
                config.field("stiffness").number(),
                config.field("damping").number());
        return new DriverConfig.Sprung(
                // Every React Native driver damps such a spring critically, and apps were tuned on that.
                spring.dampingRatio() > 1 ? Spring.withDampingRatio(spring.mass(), spring.stiffness(), 1) : spring,
                config.field("initialVelocity").number(0),
                config.field("overshootClamping").flag(),
                threshold(config, "restSpeedThreshold"),
                threshold(config, "restDisplacementThreshold"),
                iterations);
    }

    private static double threshold(Argument config, String name) {
        return Require.notNegative(name, config.field(name).number(DEFAULT_THRESHOLD));
    }

    private static DriverConfig decay(Argument config, int iterations) {
        Argument deceleration = config.field("deceleration");
        if (deceleration.number() < 0 || deceleration.number() >= 1) {
            throw deceleration.refusal("at least 0 and below 1");
        }
        // Both are sent per millisecond.
        double velocity = Require.finite(
                "the velocity per second", 1000 * config.field("velocity").number());
        return new DriverConfig.Coasting(velocity, 1000 * (1 - deceleration.number()), iterations);
    }
}
