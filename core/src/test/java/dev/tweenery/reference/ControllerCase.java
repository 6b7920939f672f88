package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.EPSILON;
import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.assertClose;
import static dev.tweenery.reference.ReferenceData.bool;
import static dev.tweenery.reference.ReferenceData.list;
import static dev.tweenery.reference.ReferenceData.number;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.animation.Animation;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.frame.Ticker;
import dev.tweenery.reference.ControllerScene.Actor;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Plays one controller case, and compares everything after each step, as far as the case's quirks allow. */
final class ControllerCase {
    private final JsonNode entry;
    private final Set<String> quirks;
    private final double eps;
    private final ControllerScene scene = new ControllerScene();
    private final ControllerScript script;

    ControllerCase(JsonNode entry) {
        allowFields(entry, "id", "about", "objects", "listeners", "initial", "steps", "quirks", "epsilon");
        ControllerScript.validate(entry.get("steps"));
        this.entry = entry;
        quirks = ReferenceData.quirks(
                entry, "repeat-velocity", "repeat-count-end", "initial-status", "nested-status", "nan-clamp");
        eps = number(entry, "epsilon", EPSILON);
        list(entry.get("objects")).forEach(scene::create);
        script = new ControllerScript(scene, entry.path("listeners"));
    }

    void check() {
        compare(entry.path("initial"), "at first");
        int index = 0;
        for (JsonNode step : list(entry.get("steps"))) {
            String where = "step " + index++ + " (" + step.get("do").asText() + ")";
            script.play(step);
            if (script.setNaN && quirks.contains("nan-clamp")) {
                assertThat(script.threw || !scene.stage.errors.isEmpty())
                        .as("%s refuses NaN", where)
                        .isTrue();
                return;
            }
            if (script.countedRepeatEnded && quirks.contains("repeat-count-end")) {
                // The value and the status differ from here on, but this must be the frame on which Flutter ends too.
                assertThat(texts(step.path("expect"), "completed"))
                        .as("%s completed", where)
                        .containsExactlyInAnyOrderElementsOf(script.completed);
                return;
            }
            compare(step.path("expect"), where);
        }
    }

    private void compare(JsonNode expect, String where) {
        allowFields(expect, "state", "pendingTicks", "completed", "canceled", "log", "throws", "reportedErrors");
        assertThat(script.threw).as("%s throws", where).isEqualTo(expect.has("throws") && bool(expect.get("throws")));
        assertThat(scene.stage.errors).as("%s reportedErrors", where).hasSize(count(expect, "reportedErrors"));
        assertThat(scene.stage.scheduler.pendingFrameCallbacks())
                .as("%s pendingTicks", where)
                .isEqualTo(count(expect, "pendingTicks"));
        assertThat(sorted(script.completed)).as("%s completed", where).isEqualTo(texts(expect, "completed"));
        assertThat(sorted(script.canceled)).as("%s canceled", where).isEqualTo(texts(expect, "canceled"));
        assertThat(events(script.log)).as("%s log", where).isEqualTo(events(texts(expect, "log")));

        JsonNode states = expect.path("state");
        allowFields(states, scene.actors.keySet().toArray(String[]::new));
        scene.actors.forEach((name, actor) -> {
            if (actor.subject instanceof Ticker ticker) {
                compareTicker(states.path(name), actor, ticker, where + " " + name);
            } else {
                compareAnimation(states.path(name), actor, where + " " + name);
            }
        });
    }

    private static void compareTicker(JsonNode state, Actor actor, Ticker ticker, String what) {
        allowFields(state, "isActive", "isTicking", "ticks");
        assertThat(ticker.isActive()).as("%s.isActive", what).isEqualTo(bool(state.path("isActive")));
        assertThat(ticker.isTicking()).as("%s.isTicking", what).isEqualTo(bool(state.path("isTicking")));
        assertThat(actor.tickNanos)
                .as("%s.ticks", what)
                .isEqualTo(items(state, "ticks")
                        .map(tick -> ControllerScene.micros(tick).toNanos())
                        .toList());
    }

    private void compareAnimation(JsonNode state, Actor actor, String what) {
        boolean isController = actor.subject instanceof AnimationController;
        allowFields(
                state,
                "value",
                "status",
                "isAnimating",
                "valueCalls",
                "statusEvents",
                isController ? "velocity" : "switches");
        Animation<?> animation = actor.as(Animation.class);
        ReferenceTweens.assertValue(state.path("value"), animation.value(), eps, what + ".value");
        assertThat(ControllerScene.text(animation.status()))
                .as("%s.status", what)
                .isEqualTo(state.path("status").asText());
        assertThat(animation.isAnimating()).as("%s.isAnimating", what).isEqualTo(bool(state.path("isAnimating")));
        assertThat(actor.valueCalls).as("%s.valueCalls", what).isEqualTo(count(state, "valueCalls"));
        assertThat(actor.switches).as("%s.switches", what).isEqualTo(count(state, "switches"));
        if (!quirks.contains("initial-status")) {
            assertThat(events(actor.statusEvents))
                    .as("%s.statusEvents", what)
                    .isEqualTo(events(texts(state, "statusEvents")));
        }
        if (animation instanceof AnimationController controller) {
            assertClose(speed(number(state.get("velocity"))), speed(controller.velocity()), eps, what + ".velocity");
        }
    }

    private double speed(double velocity) {
        return quirks.contains("repeat-velocity") ? Math.abs(velocity) : velocity;
    }

    private List<String> events(List<String> events) {
        return quirks.contains("nested-status") ? sorted(events) : events;
    }

    private static List<String> sorted(List<String> names) {
        return names.stream().sorted().toList();
    }

    private static List<String> texts(JsonNode node, String field) {
        return items(node, field).map(JsonNode::asText).toList();
    }

    private static Stream<JsonNode> items(JsonNode node, String field) {
        return node.has(field) ? list(node.get(field)).stream() : Stream.empty();
    }

    private static int count(JsonNode node, String field) {
        assertThat(!node.has(field) || node.get(field).isInt())
                .as("%s is a count", field)
                .isTrue();
        return node.path(field).intValue();
    }
}
