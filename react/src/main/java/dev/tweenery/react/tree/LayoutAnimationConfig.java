package dev.tweenery.react.tree;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code LayoutAnimation.configureNext} was given. A part that is null shows at once. */
record LayoutAnimationConfig(
        Duration duration,
        @Nullable Part create,
        @Nullable Part update,
        @Nullable Part delete) {

    private static final List<String> TYPES =
            List.of("spring", "linear", "easeInEaseOut", "easeIn", "easeOut", "keyboard");
    private static final List<String> PROPERTIES = List.of("opacity", "scaleX", "scaleY", "scaleXY");
    private static final List<Effect> EFFECTS =
            List.of(Effect.FADE, Effect.scale(0, 1), Effect.scale(1, 0), Effect.scale(0));

    /** How one kind of change plays, and when it is over. */
    record Part(Motion motion, Effect effect, Duration end) {}

    /** It throws {@link IllegalArgumentException} with the field's name and its rule. */
    static LayoutAnimationConfig decode(Map<?, ?> config) {
        Duration duration = field(config, "duration", null, LayoutAnimationConfig::millis);
        return new LayoutAnimationConfig(
                duration, part(config, "create"), part(config, "update"), part(config, "delete"));
    }

    /** How long it takes until every part is over. */
    Duration length() {
        return Stream.of(create, update, delete)
                .filter(Objects::nonNull)
                .map(Part::end)
                .max(Duration::compareTo)
                .orElse(duration);
    }

    private static @Nullable Part part(Map<?, ?> config, String name) {
        if (config.get(name) == null) {
            return null;
        }
        return field(config, name, null, value -> {
            Map<?, ?> part = Decoder.map(value);
            // This is what create(300) makes, for which React Native moves views evenly.
            boolean bare = part.values().stream().allMatch(Objects::isNull);
            Duration duration = field(part, "duration", config.get("duration"), LayoutAnimationConfig::millis);
            Duration delay = field(part, "delay", 0.0, LayoutAnimationConfig::millis);
            Effect effect = bare || name.equals("update")
                    ? Effect.NONE
                    : EFFECTS.get(field(part, "property", null, property -> choice(PROPERTIES, property)));
            Motion motion = Motion.timed(duration, bare ? Curves.LINEAR : curve(part));
            return new Part(motion.delayed(delay), effect, delay.plus(duration));
        });
    }

    private static Curve curve(Map<?, ?> part) {
        return switch (TYPES.get(field(part, "type", null, type -> choice(TYPES, type)))) {
            case "spring" -> new Wobble(field(part, "springDamping", 0.5, LayoutAnimationConfig::damping));
            case "easeInEaseOut" -> new HalfCosine();
            case "easeIn" -> Curves.powerIn(2);
            case "easeOut" -> Curves.powerOut(2);
            default -> Curves.LINEAR;
        };
    }

    private static <T> T field(
            Map<?, ?> map, String name, @Nullable Object fallback, Function<@Nullable Object, T> decoder) {
        try {
            return decoder.apply(map.get(name) == null ? fallback : map.get(name));
        } catch (IllegalArgumentException refusal) {
            String rule = String.valueOf(refusal.getMessage());
            throw new IllegalArgumentException(name + (rule.startsWith("must ") ? " " : ".") + rule, refusal);
        }
    }

    private static int choice(List<String> choices, @Nullable Object value) {
        return Decoder.choice(choices, Objects.requireNonNullElse(value, "undefined"));
    }

    private static Duration millis(@Nullable Object value) {
        return Duration.ofNanos(Math.round(Math.max(0, Decoder.number(value)) * 1e6));
    }

    private static double damping(@Nullable Object value) {
        if (Decoder.number(value) < 1e-6) {
            throw Decoder.refusal("positive", value);
        }
        return Decoder.number(value);
    }

    private record HalfCosine() implements Curve {
        @Override
        public double transform(double t) {
            return (1 - Math.cos(Math.PI * t)) / 2;
        }
    }

    /** React Native's spring here is no simulation, but a fading wave whose period is the damping. */
    private record Wobble(double period) implements Curve {
        @Override
        public double transform(double t) {
            return t >= 1 ? 1 : 1 - Math.pow(2, -10 * t) * Math.cos(2 * Math.PI * t / period);
        }
    }
}
