package dev.tweenery.react;

import dev.tweenery.Animator;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.component.Prop;
import dev.tweenery.react.view.ViewLayer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a builder held when its root was started, so that changing the builder changes no running root. */
record Settings(
        Animator animator,
        ScriptSource source,
        ViewLayer layer,
        Map<String, HostComponent<?>> components,
        Map<String, NumberNode> values,
        Map<String, Function<List<@Nullable Object>, @Nullable Object>> functions,
        Map<String, Consumer<List<@Nullable Object>>> events,
        String initialUrl,
        EventChannel channel,
        boolean virtual,
        boolean rightToLeft,
        Duration timeLimit,
        long heapLimit,
        Consumer<ScriptError> errors,
        BiConsumer<LogLevel, String> console) {

    Settings(RootBuilder builder, ViewLayer layer) {
        this(
                builder.animator,
                builder.source,
                layer,
                new LinkedHashMap<>(builder.components),
                new LinkedHashMap<>(builder.values),
                new LinkedHashMap<>(builder.functions),
                new LinkedHashMap<>(builder.events),
                builder.initialUrl,
                builder.channel == null ? new EventChannel() : builder.channel,
                builder.virtual,
                builder.rightToLeft,
                builder.timeLimit,
                builder.heapLimit,
                builder.errors,
                builder.console);
    }

    /** The script's {@code setup} object. */
    Map<String, ?> facts(Map<String, Double> window) {
        Map<String, Map<String, String>> kinds = new LinkedHashMap<>();
        components.forEach((name, component) -> {
            Map<String, String> props = new LinkedHashMap<>();
            component.props().forEach((prop, type) -> props.put(prop, kindOf(type)));
            kinds.put(name, props);
        });
        Map<String, Double> numbers = new LinkedHashMap<>();
        values.forEach((name, value) -> numbers.put(name, value.get()));
        return Map.of(
                "virtual", virtual,
                "rightToLeft", rightToLeft,
                "window", window,
                "initialUrl", initialUrl,
                "components", kinds,
                "values", numbers,
                "functions", List.copyOf(functions.keySet()),
                "events", List.copyOf(events.keySet()));
    }

    /** The script converts colours and keeps handlers. All other values reach Java as they are. */
    private static String kindOf(Prop<?> prop) {
        return prop instanceof Prop.OfColor ? "color" : prop instanceof Prop.OfEvent ? "event" : "data";
    }
}
