package dev.tweenery.reference;

import static dev.tweenery.reference.ControllerScene.micros;
import static dev.tweenery.reference.ReferenceData.bool;
import static dev.tweenery.reference.ReferenceData.number;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.Repeat;
import dev.tweenery.curve.Curve;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.physics.Spring;
import java.time.Duration;

/** The steps of a controller case that start a run. Each calls the overload that a user would. */
final class ControllerStarts {
    private ControllerStarts() {}

    static TickerFuture start(String action, JsonNode step, AnimationController controller) {
        boolean from = step.hasNonNull("from");
        return switch (action) {
            case "forward" -> from ? controller.forward(number(step.get("from"))) : controller.forward();
            case "reverse" -> from ? controller.reverse(number(step.get("from"))) : controller.reverse();
            case "toggle" -> from ? controller.toggle(number(step.get("from"))) : controller.toggle();
            case "animateTo" -> animate(step, controller, true);
            case "animateBack" -> animate(step, controller, false);
            case "repeat" -> controller.repeat(repeat(step));
            case "fling" -> fling(step, controller);
            case "animateWith" -> controller.animateWith(ReferenceSimulations.parse(step.path("simulation")));
            case "animateBackWith" -> controller.animateBackWith(ReferenceSimulations.parse(step.path("simulation")));
            default -> throw new AssertionError("unknown step " + step);
        };
    }

    private static TickerFuture animate(JsonNode step, AnimationController controller, boolean forward) {
        double target = number(step.get("target"));
        Curve curve = step.has("curve") ? ReferenceCurves.parse(step.get("curve")) : null;
        Duration duration = step.hasNonNull("durationMicros") ? micros(step.get("durationMicros")) : null;
        if (duration == null && curve == null) {
            return forward ? controller.animateTo(target) : controller.animateBack(target);
        } else if (duration == null) {
            return forward ? controller.animateTo(target, curve) : controller.animateBack(target, curve);
        } else if (curve == null) {
            return forward ? controller.animateTo(target, duration) : controller.animateBack(target, duration);
        }
        return forward
                ? controller.animateTo(target, duration, curve)
                : controller.animateBack(target, duration, curve);
    }

    private static Repeat repeat(JsonNode step) {
        Repeat repeat = Repeat.forever();
        if (step.hasNonNull("count")) {
            assertThat(step.get("count").isInt()).as("count is whole").isTrue();
            repeat = Repeat.times(step.get("count").intValue());
        }
        if (step.has("reverse") && bool(step.get("reverse"))) {
            repeat = repeat.alternate();
        }
        if (step.hasNonNull("min")) {
            repeat = repeat.min(number(step.get("min")));
        }
        if (step.hasNonNull("max")) {
            repeat = repeat.max(number(step.get("max")));
        }
        return step.hasNonNull("periodMicros") ? repeat.period(micros(step.get("periodMicros"))) : repeat;
    }

    private static TickerFuture fling(JsonNode step, AnimationController controller) {
        double velocity = number(step, "velocity", 1);
        Spring spring = step.hasNonNull("spring") ? ReferenceSimulations.spring(step.get("spring")) : null;
        if (step.hasNonNull("behavior")) {
            return controller.fling(
                    velocity,
                    spring != null ? spring : AnimationController.FLING_SPRING,
                    ControllerScene.behavior(step.get("behavior")));
        } else if (spring != null) {
            return controller.fling(velocity, spring);
        }
        return step.has("velocity") ? controller.fling(velocity) : controller.fling();
    }
}
