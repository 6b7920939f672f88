package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.bool;
import static dev.tweenery.reference.ReferenceData.number;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.physics.BouncingScrollSimulation;
import dev.tweenery.physics.BoundedFrictionSimulation;
import dev.tweenery.physics.ClampedSimulation;
import dev.tweenery.physics.ClampingScrollSimulation;
import dev.tweenery.physics.FrictionSimulation;
import dev.tweenery.physics.GravitySimulation;
import dev.tweenery.physics.ScrollSpringSimulation;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import dev.tweenery.physics.Tolerance;
import java.time.Duration;
import java.util.stream.Stream;

/** Builds the simulations and springs that the reference data describes. Omitted arguments take Flutter's defaults. */
final class ReferenceSimulations {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private ReferenceSimulations() {}

    static Simulation parse(JsonNode node) {
        Tolerance tolerance = tolerance(node);
        return switch (node.path("type").asText()) {
            case "spring" -> {
                allow(node, "spring", "start", "end", "velocity", "snapToEnd");
                yield new SpringSimulation(
                        spring(node.path("spring")),
                        number(node.get("start")),
                        number(node.get("end")),
                        number(node.get("velocity")),
                        tolerance,
                        node.has("snapToEnd") && bool(node.get("snapToEnd")));
            }
            case "scrollSpring" -> {
                allow(node, "spring", "start", "end", "velocity");
                yield new ScrollSpringSimulation(
                        spring(node.path("spring")),
                        number(node.get("start")),
                        number(node.get("end")),
                        number(node.get("velocity")),
                        tolerance);
            }
            case "friction" -> {
                allow(node, "drag", "position", "velocity", "constantDeceleration");
                yield new FrictionSimulation(
                        number(node.get("drag")),
                        number(node.get("position")),
                        number(node.get("velocity")),
                        tolerance,
                        number(node, "constantDeceleration", 0));
            }
            case "frictionThrough" -> {
                allow(node, "startPosition", "endPosition", "startVelocity", "endVelocity");
                double start = number(node.get("startPosition"));
                double end = number(node.get("endPosition"));
                double startVelocity = number(node.get("startVelocity"));
                double endVelocity = number(node.get("endVelocity"));
                yield node.has("tolerance")
                        ? FrictionSimulation.through(start, end, startVelocity, endVelocity, tolerance)
                        : FrictionSimulation.through(start, end, startVelocity, endVelocity);
            }
            case "boundedFriction" -> {
                allow(node, "drag", "position", "velocity", "minX", "maxX");
                yield new BoundedFrictionSimulation(
                        number(node.get("drag")),
                        number(node.get("position")),
                        number(node.get("velocity")),
                        number(node.get("minX")),
                        number(node.get("maxX")),
                        tolerance);
            }
            case "gravity" -> {
                allow(node, "acceleration", "distance", "endDistance", "velocity");
                yield new GravitySimulation(
                        number(node.get("acceleration")),
                        number(node.get("distance")),
                        number(node.get("endDistance")),
                        number(node.get("velocity")));
            }
            case "clamped" -> {
                allow(node, "simulation", "xMin", "xMax", "dxMin", "dxMax");
                yield new ClampedSimulation(
                        parse(node.path("simulation")),
                        number(node, "xMin", -INFINITY),
                        number(node, "xMax", INFINITY),
                        number(node, "dxMin", -INFINITY),
                        number(node, "dxMax", INFINITY));
            }
            case "bouncingScroll" -> {
                allow(
                        node,
                        "position",
                        "velocity",
                        "leadingExtent",
                        "trailingExtent",
                        "spring",
                        "constantDeceleration");
                yield new BouncingScrollSimulation(
                        number(node.get("position")),
                        number(node.get("velocity")),
                        number(node.get("leadingExtent")),
                        number(node.get("trailingExtent")),
                        spring(node.path("spring")),
                        tolerance,
                        number(node, "constantDeceleration", 0));
            }
            case "clampingScroll" -> {
                allow(node, "position", "velocity", "friction");
                yield new ClampingScrollSimulation(
                        number(node.get("position")),
                        number(node.get("velocity")),
                        number(node, "friction", ClampingScrollSimulation.DEFAULT_FRICTION));
            }
            default -> throw new AssertionError("unknown simulation " + node);
        };
    }

    static Spring spring(JsonNode node) {
        if (!node.has("mass")) {
            allowFields(node, "durationMillis", "bounce");
            Duration duration = Duration.ofNanos(Math.round(number(node, "durationMillis", 500) * 1e6));
            return Spring.withDurationAndBounce(duration, number(node, "bounce", 0));
        }
        double mass = number(node.get("mass"));
        double stiffness = number(node.get("stiffness"));
        allowFields(node, "mass", "stiffness", node.has("damping") ? "damping" : "ratio");
        return node.has("damping")
                ? new Spring(mass, stiffness, number(node.get("damping")))
                : Spring.withDampingRatio(mass, stiffness, number(node, "ratio", 1));
    }

    private static Tolerance tolerance(JsonNode simulation) {
        Tolerance usual = Tolerance.DEFAULT;
        if (!simulation.has("tolerance")) {
            return usual;
        }
        JsonNode node = simulation.get("tolerance");
        allowFields(node, "distance", "velocity");
        return new Tolerance(number(node, "distance", usual.distance()), number(node, "velocity", usual.velocity()));
    }

    /** Every Flutter simulation has a tolerance, even those that make no use of it. */
    private static void allow(JsonNode node, String... arguments) {
        allowFields(
                node,
                Stream.concat(Stream.of("type", "tolerance"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
