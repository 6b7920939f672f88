package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.bool;
import static dev.tweenery.reference.ReferenceData.number;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.animation.Animation;
import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.animation.CompoundAnimation;
import dev.tweenery.animation.CurvedAnimation;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.animation.ProxyAnimation;
import dev.tweenery.animation.ReverseAnimation;
import dev.tweenery.animation.TrainHoppingAnimation;
import dev.tweenery.controller.AnimationBehavior;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.ControllerBuilder;
import dev.tweenery.curve.Curve;
import dev.tweenery.frame.Stage;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerProvider;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The named objects of one controller case, on a fresh scheduler, each with a record of what it has announced. */
final class ControllerScene {
    /** One object. The counts and lists cover the present step. */
    static final class Actor {
        Object subject;
        Ticker ticker;
        int valueCalls;
        int switches;
        final List<String> statusEvents = new ArrayList<>();
        final List<Long> tickNanos = new ArrayList<>();

        <T> T as(Class<T> type) {
            assertThat(subject).as("the object of this step").isInstanceOf(type);
            return type.cast(subject);
        }
    }

    final Stage stage = new Stage();
    final Map<String, Actor> actors = new LinkedHashMap<>();

    void create(JsonNode node) {
        Actor actor = new Actor();
        actor.subject = build(node, actor);
        assertThat(actors.put(node.path("name").asText(), actor))
                .as("another object of this name")
                .isNull();
        if (actor.subject instanceof Animation<?> animation) {
            animation.addListener(() -> actor.valueCalls++);
            animation.addStatusListener(status -> actor.statusEvents.add(text(status)));
        }
    }

    Actor actor(String name) {
        assertThat(actors).containsKey(name);
        return actors.get(name);
    }

    DoubleAnimation animation(JsonNode name) {
        return actor(name.asText()).as(DoubleAnimation.class);
    }

    /** Gives new, unmuted tickers, and remembers the latest so that a step can mute it. */
    TickerProvider vsyncFor(Actor actor) {
        return onTick -> {
            actor.ticker = stage.vsync.createTicker(onTick);
            return actor.ticker;
        };
    }

    void beginStep() {
        stage.errors.clear();
        for (Actor actor : actors.values()) {
            actor.valueCalls = 0;
            actor.switches = 0;
            actor.statusEvents.clear();
            actor.tickNanos.clear();
        }
    }

    static String text(AnimationStatus status) {
        return status.name().toLowerCase(Locale.ROOT);
    }

    static Duration micros(JsonNode node) {
        assertThat(node.isIntegralNumber()).as("%s is whole microseconds", node).isTrue();
        return Duration.of(node.longValue(), ChronoUnit.MICROS);
    }

    static AnimationBehavior behavior(JsonNode node) {
        assertThat(node.asText()).isIn("normal", "preserve");
        return AnimationBehavior.valueOf(node.asText().toUpperCase(Locale.ROOT));
    }

    private Object build(JsonNode node, Actor actor) {
        String type = node.path("type").asText();
        return switch (type) {
            case "controller" -> controller(node, actor);
            case "ticker" -> {
                allowFields(node, "name", "type");
                yield vsyncFor(actor).createTicker(actor.tickNanos::add);
            }
            case "curved" -> {
                allowFields(node, "name", "type", "parent", "curve", "reverseCurve");
                DoubleAnimation parent = animation(node.path("parent"));
                Curve curve = ReferenceCurves.parse(node.path("curve"));
                yield node.hasNonNull("reverseCurve")
                        ? new CurvedAnimation(parent, curve, ReferenceCurves.parse(node.get("reverseCurve")))
                        : new CurvedAnimation(parent, curve);
            }
            case "drive" -> {
                allowFields(node, "name", "type", "parent", "tween");
                yield ReferenceTweens.parse(node.path("tween")).animate(animation(node.path("parent")));
            }
            case "reverse" -> {
                allowFields(node, "name", "type", "parent");
                yield new ReverseAnimation(animation(node.path("parent")));
            }
            case "proxy" -> {
                allowFields(node, "name", "type", "parent");
                yield node.hasNonNull("parent")
                        ? new ProxyAnimation(animation(node.get("parent")))
                        : new ProxyAnimation();
            }
            case "trainHopping", "mean", "max", "min" -> pair(type, node, actor);
            default -> throw new AssertionError("unknown object " + node);
        };
    }

    private DoubleAnimation pair(String type, JsonNode node, Actor actor) {
        allowFields(node, "name", "type", "first", "next");
        DoubleAnimation first = animation(node.path("first"));
        // With no next train there is nothing to hop to, which is the same as having hopped already.
        boolean alone = type.equals("trainHopping") && !node.hasNonNull("next");
        DoubleAnimation next = alone ? first : animation(node.path("next"));
        return switch (type) {
            case "mean" -> CompoundAnimation.mean(first, next);
            case "max" -> CompoundAnimation.max(first, next);
            case "min" -> CompoundAnimation.min(first, next);
            default -> new TrainHoppingAnimation(first, next, () -> actor.switches++);
        };
    }

    private AnimationController controller(JsonNode node, Actor actor) {
        allowFields(
                node,
                "name type durationMicros reverseDurationMicros value lowerBound upperBound unbounded behavior"
                        .split(" "));
        ControllerBuilder builder = AnimationController.builder(vsyncFor(actor));
        if (node.has("unbounded") && bool(node.get("unbounded"))) {
            builder.unbounded();
        } else if (node.has("lowerBound") || node.has("upperBound")) {
            builder.bounds(number(node, "lowerBound", 0), number(node, "upperBound", 1))
                    .behavior(AnimationBehavior.NORMAL);
        }
        if (node.hasNonNull("durationMicros")) {
            builder.duration(micros(node.get("durationMicros")));
        }
        if (node.hasNonNull("reverseDurationMicros")) {
            builder.reverseDuration(micros(node.get("reverseDurationMicros")));
        }
        if (node.hasNonNull("value")) {
            builder.value(number(node.get("value")));
        }
        if (node.hasNonNull("behavior")) {
            builder.behavior(behavior(node.get("behavior")));
        }
        return builder.build();
    }
}
