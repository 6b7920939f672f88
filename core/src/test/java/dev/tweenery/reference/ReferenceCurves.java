package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.list;
import static dev.tweenery.reference.ReferenceData.number;
import static dev.tweenery.reference.ReferenceData.numbers;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.curve.CatmullRom;
import dev.tweenery.curve.Cubic;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.curve.ElasticIn;
import dev.tweenery.curve.ElasticInOut;
import dev.tweenery.curve.ElasticOut;
import dev.tweenery.curve.Interval;
import dev.tweenery.curve.SawTooth;
import dev.tweenery.curve.Split;
import dev.tweenery.curve.ThreePointCubic;
import dev.tweenery.curve.Threshold;
import dev.tweenery.geometry.Point;
import java.util.Locale;
import java.util.stream.Stream;

/** Builds the curves that the reference data describes. Omitted arguments take Flutter's defaults. */
final class ReferenceCurves {
    private static final double DEFAULT_PERIOD = 0.4;

    private ReferenceCurves() {}

    static Curve parse(JsonNode node) {
        if (node.isTextual()) {
            return named(node.asText());
        }
        String type = node.path("type").asText();
        return switch (type) {
            case "cubic" -> {
                allowFields(node, "type", "a", "b", "c", "d");
                yield new Cubic(
                        number(node.get("a")), number(node.get("b")), number(node.get("c")), number(node.get("d")));
            }
            case "threePointCubic" -> {
                allowFields(node, "type", "a1", "b1", "midpoint", "a2", "b2");
                yield new ThreePointCubic(
                        point(node.get("a1")),
                        point(node.get("b1")),
                        point(node.get("midpoint")),
                        point(node.get("a2")),
                        point(node.get("b2")));
            }
            case "interval" -> {
                allowFields(node, "type", "begin", "end", "curve");
                yield new Interval(
                        number(node.get("begin")), number(node.get("end")), optional(node, "curve", Curves.LINEAR));
            }
            case "threshold" -> {
                allowFields(node, "type", "threshold");
                yield new Threshold(number(node.get("threshold")));
            }
            case "sawTooth" -> {
                allowFields(node, "type", "count");
                assertThat(node.path("count").isInt()).as("count is whole").isTrue();
                yield new SawTooth(node.get("count").intValue());
            }
            case "split" -> {
                allowFields(node, "type", "split", "beginCurve", "endCurve");
                Split plain = new Split(number(node.get("split")));
                yield new Split(
                        plain.split(),
                        optional(node, "beginCurve", plain.beginCurve()),
                        optional(node, "endCurve", plain.endCurve()));
            }
            case "flipped" -> {
                allowFields(node, "type", "curve");
                yield parse(node.path("curve")).flipped();
            }
            case "elasticIn" -> new ElasticIn(period(node));
            case "elasticOut" -> new ElasticOut(period(node));
            case "elasticInOut" -> new ElasticInOut(period(node));
            case "catmullRom" -> {
                allowFields(node, "type", "points", "tension");
                yield new CatmullRom(
                        list(node.get("points")).stream()
                                .map(ReferenceCurves::point)
                                .toList(),
                        number(node, "tension", 0));
            }
            case "linear", "decelerate", "bounceIn", "bounceOut", "bounceInOut" -> {
                allowFields(node, "type");
                yield named(type);
            }
            default -> throw new AssertionError("unknown curve " + node);
        };
    }

    private static Curve named(String name) {
        String constant = name.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT);
        if (Stream.of(Curves.class.getFields())
                .noneMatch(field -> field.getName().equals(constant))) {
            throw new AssertionError("unknown curve " + name);
        }
        try {
            return (Curve) Curves.class.getField(constant).get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(constant, e);
        }
    }

    private static Curve optional(JsonNode node, String field, Curve otherwise) {
        return node.has(field) ? parse(node.get(field)) : otherwise;
    }

    private static double period(JsonNode node) {
        allowFields(node, "type", "period");
        return number(node, "period", DEFAULT_PERIOD);
    }

    private static Point point(JsonNode node) {
        double[] xy = numbers(node);
        assertThat(xy).as("a point").hasSize(2);
        return new Point(xy[0], xy[1]);
    }
}
