package dev.tweenery.nativedriver.protocol;

import dev.tweenery.check.Require;
import dev.tweenery.curve.PiecewiseLinear;
import dev.tweenery.graph.Extrapolation;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.node.Arithmetic;
import dev.tweenery.graph.node.ObjectVertex;
import dev.tweenery.graph.node.TransformVertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the config of one node. Fields that it does not know are ignored, as the protocol asks. */
final class NodeDecoder {
    /** What one part of a tree weighs, in numbers. */
    private static final int PART_SIZE = 8;

    private static final int MAX_SIZE = 1_000_000;

    private final Argument config;
    private int size;

    NodeDecoder(Argument config) {
        this.config = config;
    }

    NodeConfig decode(int tag, DriverDecoder drivers) {
        Argument type = config.field("type");
        return switch (type.text()) {
            case "value" ->
                new NodeConfig.Value(
                        config.field("value").number(), config.field("offset").number(0));
            case "interpolation" -> interpolation();
            case "addition" -> combination(Arithmetic.ADD);
            case "subtraction" -> combination(Arithmetic.SUBTRACT);
            case "multiplication" -> combination(Arithmetic.MULTIPLY);
            case "division" -> combination(Arithmetic.DIVIDE);
            case "modulus" ->
                new NodeConfig.Modulus(
                        List.of(tag("input")), config.field("modulus").number());
            case "diffclamp" ->
                new NodeConfig.DiffClamp(
                        List.of(tag("input")),
                        config.field("min").bound(),
                        config.field("max").bound());
            case "color" -> color();
            case "transform" -> transform();
            case "style" -> entries(Kind.STYLE, config.field("style"));
            case "props" -> entries(Kind.PROPS, config.field("props"));
            case "object" -> tree();
            case "tracking" ->
                new NodeConfig.Tracking(
                        tag,
                        tag("animationId"),
                        drivers.decode(config.field("animationConfig")),
                        tag("toValue"),
                        tag("value"));
            default -> throw new IllegalArgumentException("unknown node type " + Require.quote(type.text()));
        };
    }

    NodeConfig.Color color() {
        Argument nativeColor = config.field("nativeColor");
        Map<?, ?> platformColor = nativeColor.isAbsent() ? null : platformColor(nativeColor);
        return new NodeConfig.Color(List.of(tag("r"), tag("g"), tag("b"), tag("a")), platformColor, size);
    }

    private NodeConfig interpolation() {
        InputRange range = InputRange.of(config.field("inputRange").numbers(Argument::bound))
                .outside(extrapolation("extrapolateLeft"), extrapolation("extrapolateRight"));
        Argument stops = config.field("easingStops");
        if (!stops.isAbsent() && stops.list().size() > 1) {
            range = range.eased(PiecewiseLinear.of(
                    stops.numbers(stop -> stop.step("0").number()),
                    stops.numbers(stop -> stop.step("1").number())));
            grow(3 * stops.list().size());
        }
        Argument outputs = config.field("outputRange");
        if (outputs.list().size() != range.size()) {
            throw outputs.refusal("as long as inputRange (" + range.size() + ")");
        }
        Kind kind = outputKind(outputs.step("0"));
        grow(range.size() * (kind == Kind.NUMBER ? 4 : 2 * PART_SIZE));
        List<Object> read = outputs.each(output -> output(kind, output));
        return new NodeConfig.Interpolation(kind, range, read, size);
    }

    private Kind outputKind(Argument first) {
        Argument type = config.field("outputType");
        if (type.isAbsent()) {
            return first.is(String.class) ? Kind.TEXT : Kind.NUMBER;
        }
        return switch (type.text()) {
            case "color", "platform_color" -> Kind.COLOR;
            default -> throw type.refusal("null, \"color\" or \"platform_color\"");
        };
    }

    private Object output(Kind kind, Argument output) {
        if (kind == Kind.NUMBER) {
            return output.bound();
        }
        if (kind == Kind.TEXT) {
            return text(output);
        }
        // Android sends colours signed, and other platforms unsigned.
        return output.is(Map.class) ? platformColor(output) : (int) output.whole(Integer.MIN_VALUE, 0xFFFFFFFFL);
    }

    private Extrapolation extrapolation(String name) {
        Argument side = config.field(name);
        return switch (side.isAbsent() ? "extend" : side.text()) {
            case "extend" -> Extrapolation.EXTEND;
            case "clamp" -> Extrapolation.CLAMP;
            case "identity" -> Extrapolation.IDENTITY;
            default -> throw side.refusal("\"extend\", \"clamp\" or \"identity\"");
        };
    }

    private NodeConfig combination(Arithmetic operation) {
        Argument input = config.field("input");
        if (input.list().isEmpty()) {
            throw input.refusal("a list of one tag or more");
        }
        return new NodeConfig.Combination(operation, input.each(Argument::tag));
    }

    private NodeConfig transform() {
        List<TransformVertex.Part> parts = new ArrayList<>();
        List<Integer> inputs = new ArrayList<>();
        for (Argument step : config.field("transforms").items()) {
            boolean animated = switch (step.field("type").text()) {
                case "animated" -> true;
                case "static" -> false;
                default -> throw step.field("type").refusal("\"animated\" or \"static\"");
            };
            Object fixed = animated ? null : step.field("value").copy(this::weigh);
            parts.add(new TransformVertex.Part(text(step.field("property")), fixed));
            inputs.add(animated ? step.field("nodeTag").tag() : NodeConfig.NO_TAG);
        }
        return new NodeConfig.Transform(List.copyOf(parts), List.copyOf(inputs), size);
    }

    private NodeConfig entries(Kind kind, Argument entries) {
        List<String> names = entries.names();
        List<Integer> inputs = new ArrayList<>();
        for (String name : names) {
            grow(1 + name.length() / PART_SIZE);
            inputs.add(entries.field(name).tag());
        }
        return new NodeConfig.Entries(kind, names, List.copyOf(inputs), size);
    }

    private NodeConfig tree() {
        Argument value = config.field("value");
        if (!value.is(Map.class) && !value.is(List.class)) {
            throw value.refusal("a list or an object");
        }
        List<Integer> inputs = new ArrayList<>();
        Object template = value.copy(part -> {
            if (part.is(Map.class) && part.field("nodeTag").is(Number.class)) {
                grow(PART_SIZE);
                inputs.add(part.field("nodeTag").tag());
                return new ObjectVertex.Leaf(inputs.size() - 1);
            }
            return weigh(part);
        });
        return new NodeConfig.Tree(Objects.requireNonNull(template), List.copyOf(inputs), size);
    }

    private Map<?, ?> platformColor(Argument color) {
        if (color.copy(this::weigh) instanceof Map<?, ?> copy) {
            return copy;
        }
        throw color.refusal("an object");
    }

    /** Counts a part of a tree, and leaves it as it is. */
    private @Nullable Object weigh(Argument part) {
        grow(PART_SIZE + (part.is(String.class) ? part.text().length() / PART_SIZE : 0));
        return null;
    }

    private String text(Argument text) {
        grow(text.text().length() / 2);
        return text.text();
    }

    private int tag(String name) {
        return config.field(name).tag();
    }

    private void grow(int more) {
        size += more;
        if (size > MAX_SIZE) {
            throw new IllegalArgumentException("a config may hold at most the size of " + MAX_SIZE + " numbers");
        }
    }
}
