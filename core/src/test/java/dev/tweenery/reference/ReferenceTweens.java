package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.assertClose;
import static dev.tweenery.reference.ReferenceData.list;
import static dev.tweenery.reference.ReferenceData.number;
import static dev.tweenery.reference.ReferenceData.numbers;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.animation.Animatable;
import dev.tweenery.animation.DoubleAnimatable;
import dev.tweenery.animation.Tween;
import dev.tweenery.animation.TweenSequence;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Matrix4;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;

/** Builds the tweens that the reference data describes, and compares their values with it. */
final class ReferenceTweens {
    /** A null end where the engine takes a primitive or a non-null type, so that the call cannot even be written. */
    static final class NullEnd extends IllegalArgumentException {}

    private ReferenceTweens() {}

    /** A tween of numbers comes back as a {@link DoubleAnimatable}. */
    static Animatable<?> parse(JsonNode node) {
        return switch (node.path("type").asText()) {
            case "constant" -> {
                allowFields(node, "type", "value");
                JsonNode value = node.path("value");
                yield value.isNull() ? Tween.<Object>constant(null) : Tween.constant(number(value));
            }
            case "curve" -> {
                allowFields(node, "type", "curve");
                yield Tween.of(0, 1).curved(ReferenceCurves.parse(node.path("curve")));
            }
            case "reverse" -> {
                allowFields(node, "type", "tween");
                yield parse(node.path("tween")).reversed();
            }
            case "chain" -> {
                allowFields(node, "type", "tween", "parent");
                yield parse(node.path("tween")).chain(numeric(parse(node.path("parent"))));
            }
            case "sequence" -> sequence(node);
            case "flippedSequence" -> numeric(sequence(node)).flipped();
            default -> between(node);
        };
    }

    static void assertValue(JsonNode expected, Object actual, double eps, String what) {
        if (expected.isNull() || actual == null) {
            assertThat(actual == null).as("%s is null", what).isEqualTo(expected.isNull());
        } else if (actual instanceof Number scalar) {
            assertClose(number(expected), scalar.doubleValue(), actual instanceof Integer ? 0 : eps, what);
        } else {
            double[] wanted = numbers(expected);
            double[] components = components(actual);
            assertThat(components).as(what).hasSameSizeAs(wanted);
            for (int i = 0; i < wanted.length; i++) {
                assertClose(wanted[i], components[i], eps, what + "[" + i + "]");
            }
        }
    }

    static int argb(JsonNode node) {
        assertThat(node.asText()).as("a colour").matches("#\\p{XDigit}{8}");
        return Integer.parseUnsignedInt(node.asText().substring(1), 16);
    }

    private static Animatable<?> between(JsonNode node) {
        allowFields(node, "type", "begin", "end");
        String type = node.path("type").asText();
        assertThat(type)
                .as("a known tween")
                .isIn("double", "int", "step", "color", "offset", "size", "rect", "matrix4");
        JsonNode begin = node.path("begin");
        JsonNode end = node.path("end");
        if (!node.hasNonNull("begin") || !node.hasNonNull("end")) {
            return switch (type) {
                case "color" -> Tween.ofOptionalColors(color(begin), color(end), ColorSpace.STRAIGHT_SRGB);
                case "size" -> Tween.ofOptionalSizes(size(begin), size(end));
                case "rect" -> Tween.ofOptionalRects(rect(begin), rect(end));
                default -> throw new NullEnd();
            };
        }
        return switch (type) {
            case "double" -> Tween.of(number(begin), number(end));
            case "int" -> Tween.ofInt(whole(begin), whole(end));
            case "step" -> Tween.ofStep(whole(begin), whole(end));
            case "color" -> Tween.of(color(begin), color(end), ColorSpace.STRAIGHT_SRGB);
            case "offset" -> Tween.of(point(begin), point(end));
            case "size" -> Tween.of(size(begin), size(end));
            case "rect" -> Tween.of(rect(begin), rect(end));
            default -> Tween.of(Matrix4.of(tuple(begin, 16)), Matrix4.of(tuple(end, 16)));
        };
    }

    private static Animatable<?> sequence(JsonNode node) {
        allowFields(node, "type", "items");
        var general = TweenSequence.builder();
        var doubles = TweenSequence.doubles();
        boolean allNumeric = true;
        for (JsonNode item : list(node.get("items"))) {
            allowFields(item, "tween", "weight");
            Animatable<?> part = parse(item.path("tween"));
            double weight = number(item.get("weight"));
            general.then(weight, part::transform);
            if (part instanceof DoubleAnimatable numeric) {
                doubles.then(weight, numeric);
            } else {
                allNumeric = false;
            }
        }
        return allNumeric ? doubles.build() : general.build();
    }

    private static DoubleAnimatable numeric(Animatable<?> tween) {
        assertThat(tween).as("a tween of numbers").isInstanceOf(DoubleAnimatable.class);
        return (DoubleAnimatable) tween;
    }

    private static double[] components(Object value) {
        if (value instanceof Rgba color) {
            return new double[] {color.alpha(), color.red(), color.green(), color.blue()};
        } else if (value instanceof Point point) {
            return new double[] {point.x(), point.y()};
        } else if (value instanceof Size size) {
            return new double[] {size.width(), size.height()};
        } else if (value instanceof Rect rect) {
            return new double[] {rect.left(), rect.top(), rect.right(), rect.bottom()};
        }
        return ((Matrix4) value).toArray();
    }

    private static int whole(JsonNode node) {
        assertThat(node.isInt()).as("%s is a whole number", node).isTrue();
        return node.intValue();
    }

    private static Rgba color(JsonNode node) {
        return isAbsent(node) ? null : Rgba.ofArgb(argb(node));
    }

    private static Point point(JsonNode node) {
        double[] xy = tuple(node, 2);
        return new Point(xy[0], xy[1]);
    }

    private static Size size(JsonNode node) {
        if (isAbsent(node)) {
            return null;
        }
        double[] sides = tuple(node, 2);
        return new Size(sides[0], sides[1]);
    }

    private static Rect rect(JsonNode node) {
        if (isAbsent(node)) {
            return null;
        }
        double[] edges = tuple(node, 4);
        return new Rect(edges[0], edges[1], edges[2], edges[3]);
    }

    private static double[] tuple(JsonNode node, int length) {
        double[] numbers = numbers(node);
        assertThat(numbers).hasSize(length);
        return numbers;
    }

    private static boolean isAbsent(JsonNode node) {
        return node.isNull() || node.isMissingNode();
    }
}
