package dev.tweenery.reference;

import static dev.tweenery.reference.ControllerScene.micros;
import static dev.tweenery.reference.ControllerScene.text;
import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.bool;
import static dev.tweenery.reference.ReferenceData.list;
import static dev.tweenery.reference.ReferenceData.number;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.animation.Animation;
import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.animation.CurvedAnimation;
import dev.tweenery.animation.ProxyAnimation;
import dev.tweenery.animation.TrainHoppingAnimation;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.reference.ControllerScene.Actor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs the steps and the scripted listeners of one controller case. */
final class ControllerScript {
    // What happened in the present step.
    final List<String> log = new ArrayList<>();
    final List<String> completed = new ArrayList<>();
    final List<String> canceled = new ArrayList<>();
    boolean threw;
    boolean countedRepeatEnded;
    boolean setNaN;

    private final ControllerScene scene;
    private final FrameScheduler scheduler;
    private final Map<String, Scripted> listeners = new HashMap<>();

    ControllerScript(ControllerScene scene, JsonNode scripted) {
        this.scene = scene;
        scheduler = scene.stage.scheduler;
        scripted.properties()
                .forEach(entry -> listeners.put(entry.getKey(), new Scripted(entry.getKey(), entry.getValue())));
    }

    /** Runs a top-level step. Only a deliberate refusal counts as throwing; anything else fails the case. */
    void play(JsonNode step) {
        scene.beginStep();
        log.clear();
        completed.clear();
        canceled.clear();
        threw = false;
        try {
            run(step);
        } catch (IllegalArgumentException | IllegalStateException refusal) {
            threw = true;
        }
        for (Throwable error : scene.stage.errors) {
            if (!(error instanceof IllegalArgumentException || error instanceof IllegalStateException)) {
                throw new AssertionError("a callback failed: " + error, error);
            }
        }
    }

    /** Checks the names in steps, including those that never get to run. */
    static void validate(JsonNode steps) {
        for (JsonNode step : list(steps)) {
            allowFields(step, ("do on expect " + arguments(step)).split(" "));
            Stream.of("then", "transient", "persistent", "postFrame")
                    .filter(step::has)
                    .forEach(nested -> validate(step.get(nested)));
        }
    }

    private static String arguments(JsonNode step) {
        return switch (step.path("do").asText()) {
            case "forward", "reverse", "toggle" -> "future then from";
            case "animateTo", "animateBack" -> "future then target durationMicros curve";
            case "repeat" -> "future then min max reverse periodMicros count";
            case "fling" -> "future then velocity spring behavior";
            case "animateWith", "animateBackWith" -> "future then simulation";
            case "start" -> "future then";
            case "stop" -> "canceled";
            case "reset", "resync", "dispose", "throw" -> "";
            case "setValue", "setTimeDilation", "setDisableAnimations" -> "value";
            case "setDuration", "setReverseDuration" -> "durationMicros";
            case "setMuted" -> "muted";
            case "setParent" -> "parent";
            case "addListener", "removeListener" -> "listener";
            case "frame" -> "micros transient persistent postFrame";
            default -> throw new AssertionError("unknown step " + step);
        };
    }

    private void runAll(JsonNode steps) {
        steps.forEach(this::run);
    }

    private void run(JsonNode step) {
        String action = step.get("do").asText();
        switch (action) {
            case "frame" -> frame(step);
            case "throw" -> throw new IllegalStateException("thrown by the script");
            case "setTimeDilation" -> scheduler.setTimeDilation(number(step.get("value")));
            case "setDisableAnimations" -> scheduler.setReducedMotion(bool(step.path("value")));
            case "addListener", "removeListener" -> {
                String name = step.path("listener").asText();
                assertThat(listeners).containsKey(name);
                listeners.get(name).attach(action.equals("addListener"));
            }
            default -> runOn(scene.actor(step.path("on").asText("c")), action, step);
        }
    }

    private void runOn(Actor actor, String action, JsonNode step) {
        setNaN |= Stream.of("value", "from")
                .anyMatch(field -> step.path(field).asText().equals("NaN"));
        switch (action) {
            case "start" -> track(step, actor.as(Ticker.class).start());
            case "stop" -> stop(actor, step);
            case "dispose" -> dispose(actor);
            case "reset" -> controller(actor).reset();
            case "resync" -> controller(actor).resync(scene.vsyncFor(actor));
            case "setValue" -> controller(actor).setValue(number(step.get("value")));
            case "setDuration" -> controller(actor).setDuration(duration(step));
            case "setReverseDuration" -> controller(actor).setReverseDuration(duration(step));
            case "setMuted" -> actor.ticker.setMuted(bool(step.path("muted")));
            case "setParent" ->
                actor.as(ProxyAnimation.class)
                        .setParent(step.hasNonNull("parent") ? scene.animation(step.get("parent")) : null);
            default -> track(step, ControllerStarts.start(action, step, controller(actor)));
        }
    }

    private void frame(JsonNode step) {
        if (step.has("transient")) {
            scheduler.scheduleFrameCallback(nanos -> runAll(step.get("transient")));
        }
        scheduler.addPostFrameCallback(nanos -> runAll(step.path("postFrame")));
        Subscription persistent = scheduler.addPersistentFrameCallback(nanos -> runAll(step.path("persistent")));
        scene.stage.frames.step(micros(step.path("micros")));
        persistent.close();
    }

    private void track(JsonNode step, TickerFuture future) {
        if (step.has("future")) {
            String name = step.get("future").asText();
            future.whenComplete(() -> completed.add(name)).whenCancelled(() -> canceled.add(name));
        }
        if (step.hasNonNull("count")) {
            future.whenComplete(() -> countedRepeatEnded |= scheduler.phase() == FramePhase.NOTIFY);
        }
        future.whenComplete(() -> runAll(step.path("then")));
    }

    private static void stop(Actor actor, JsonNode step) {
        if (actor.subject instanceof Ticker ticker) {
            if (step.has("canceled")) {
                ticker.stop(bool(step.get("canceled")));
            } else {
                ticker.stop();
            }
        } else if (step.has("canceled")) {
            controller(actor).stop(bool(step.get("canceled")));
        } else {
            controller(actor).stop();
        }
    }

    private static void dispose(Actor actor) {
        if (actor.subject instanceof Ticker ticker) {
            ticker.dispose();
        } else if (actor.subject instanceof CurvedAnimation curved) {
            curved.dispose();
        } else if (actor.subject instanceof TrainHoppingAnimation hopper) {
            hopper.dispose();
        } else {
            controller(actor).dispose();
        }
    }

    private static AnimationController controller(Actor actor) {
        return actor.as(AnimationController.class);
    }

    private static Duration duration(JsonNode step) {
        return step.hasNonNull("durationMicros") ? micros(step.get("durationMicros")) : null;
    }

    private final class Scripted implements Runnable, Consumer<AnimationStatus> {
        private final String name;
        private final JsonNode node;
        private final Animation<?> animation;
        private int runs;

        Scripted(String name, JsonNode node) {
            allowFields(node, "kind", "on", "steps", "whenStatus", "whenValueAtLeast", "times");
            assertThat(node.path("kind").asText()).isIn("value", "status");
            if (node.has("steps")) {
                validate(node.get("steps"));
            }
            this.name = name;
            this.node = node;
            animation = scene.actor(node.path("on").asText("c")).as(Animation.class);
        }

        void attach(boolean add) {
            boolean value = node.get("kind").asText().equals("value");
            if (value && add) {
                animation.addListener(this);
            } else if (value) {
                animation.removeListener(this);
            } else if (add) {
                animation.addStatusListener(this);
            } else {
                animation.removeStatusListener(this);
            }
        }

        @Override
        public void run() {
            accept(animation.status());
        }

        @Override
        public void accept(AnimationStatus status) {
            log.add(name + ":" + text(status));
            boolean due = node.path("whenStatus").asText(text(status)).equals(text(status))
                    && (!node.has("whenValueAtLeast")
                            || ((Number) animation.value()).doubleValue() >= number(node.get("whenValueAtLeast")))
                    && runs < number(node, "times", Double.POSITIVE_INFINITY);
            if (due) {
                runs++;
                runAll(node.path("steps"));
            }
        }
    }
}
