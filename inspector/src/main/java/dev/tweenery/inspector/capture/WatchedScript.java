package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Run;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.nativedriver.recording.ScriptAnimation;
import java.util.List;
import java.util.Map;

/** An animation of the native driver, with its config unless a tracking node has started it. */
record WatchedScript(ScriptAnimation animation, Map<?, ?> config, Origin scratch) implements Watched {
    @Override
    public Object target() {
        return animation.value();
    }

    @Override
    public Map<String, Object> describe() {
        double offset = animation.value() instanceof AnimatedDouble value ? value.offset() : 0;
        Map<String, Object> fields = Json.object("kind", config.isEmpty() ? "follower" : "script");
        fields.putAll(Json.object("label", config.get("debugID") instanceof String given ? given : null));
        fields.put("from", List.of(animation.value().current()));
        fields.putAll(Json.object("to", config.get("toValue") instanceof Double to ? List.of(to + offset) : null));
        fields.putAll(Json.object("motion", Motions.ofScript(config)));
        return fields;
    }

    @Override
    public Sample sample() {
        Run run = animation.run();
        boolean moving = run != null && run.endReason().isEmpty();
        if (run != null && moving) {
            run.handOver(scratch);
        }
        return new Sample(animation.value().current(), moving ? scratch.velocity(0) : 0);
    }

    @Override
    public double[] restingValue() {
        return new double[] {animation.value().current()};
    }

    @Override
    public boolean isEndless() {
        return animation.isEndless();
    }
}
