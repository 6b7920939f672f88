package dev.tweenery.nativedriver;

import static java.time.Duration.ofMillis;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A driver on a manual clock, with a host whose views are maps, and a record of all that flows back. */
class Rig implements AnimatedHost<Rig.View>, AnimatedListener {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    final ManualFrameSource frames = new ManualFrameSource();
    final Animator animator = new Animator(frames);
    final NativeDriver driver = new NativeDriver(animator, this, this);
    final NativeAnimatedModule module = driver.module();

    final Map<Integer, View> views = new HashMap<>();
    final Map<Object, Integer> palette = new HashMap<>();
    final List<String> faults = new ArrayList<>();
    final List<Throwable> errors = new ArrayList<>();
    final List<End> ends = new ArrayList<>();
    final Map<Integer, Double> values = new HashMap<>();
    final List<Integer> userDriven = new ArrayList<>();

    Rig() {
        animator.scheduler().setErrorHandler(errors::add);
    }

    /** An object as JavaScript would write it. */
    @SuppressWarnings("unchecked")
    static Map<String, Object> js(String object) {
        return (Map<String, Object>) parse(object);
    }

    static Object parse(String text) {
        try {
            return JSON.readValue(text, Object.class);
        } catch (JsonProcessingException error) {
            throw new AssertionError(error);
        }
    }

    /** A table that moves evenly for a number of 60 Hz frames. */
    static Map<String, Object> linear(int frames, double target, int iterations) {
        List<Double> table = IntStream.rangeClosed(0, frames)
                .mapToObj(i -> (double) i / frames)
                .toList();
        return Map.of("type", "frames", "frames", table, "toValue", target, "iterations", iterations);
    }

    void value(int tag, double value) {
        module.createAnimatedNode(tag, Map.of("type", "value", "value", value, "offset", 0));
    }

    void node(int tag, String config, int... parents) {
        module.createAnimatedNode(tag, js(config));
        for (int parent : parents) {
            module.connectAnimatedNodes(parent, tag);
        }
    }

    /** Mounts a view that shows a node as its prop "x". It has the node's tag, and its props node the negative. */
    View show(int tag) {
        node(-tag, "{type: 'props', props: {x: " + tag + "}}", tag);
        module.connectAnimatedNodeToView(-tag, tag);
        return mount(tag);
    }

    View mount(int tag) {
        View view = new View();
        views.put(tag, view);
        return view;
    }

    /** Commits, and runs a frame at a time in milliseconds. */
    void frameAt(double millis) {
        driver.commit();
        frames.stepTo(Math.round(millis * 1e6));
    }

    /** Commits, and runs a frame 10 ms after the last. */
    void frame() {
        driver.commit();
        frames.step(ofMillis(10));
    }

    @Override
    public @Nullable View findView(int tag) {
        return views.get(tag);
    }

    @Override
    public void set(View view, String name, Object value) {
        view.props.put(name, value);
    }

    @Override
    public void restoreDefaults(View view) {
        view.props.clear();
    }

    @Override
    public OptionalInt resolveColor(Map<?, ?> color) {
        Integer argb = palette.get(color.get("name"));
        return argb == null ? OptionalInt.empty() : OptionalInt.of(argb);
    }

    @Override
    public void fault(Fault fault) {
        faults.add(fault.toString());
    }

    @Override
    public void animationEnded(int id, boolean finished, double value, double offset) {
        ends.add(new End(id, finished, value));
    }

    @Override
    public void valueUpdated(int tag, double value, double offset) {
        values.put(tag, value + offset);
    }

    @Override
    public void valueRead(int tag, double value) {
        values.put(tag, value);
    }

    @Override
    public void userDrivenAnimationEnded(List<Integer> tags) {
        userDriven.addAll(tags);
    }

    record End(int id, boolean finished, double value) {}

    static final class View {
        final Map<String, Object> props = new HashMap<>();

        double x() {
            return (Double) props.get("x");
        }
    }
}
