package dev.tweenery.nativedriver.trace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Grows and prunes a graph of every kind of node, in whole batches as a script does. */
final class RandomGraph {
    /** The prop that shows mixed colours, which Android truncates. */
    static final String MIXED_COLOR = "borderColor";

    private static final List<String> SIDES = List.of("extend", "clamp", "identity");

    /** The values that any call may be made on. */
    final List<Integer> values = new ArrayList<>();
    /** The numeric nodes that any other may read. */
    final List<Integer> numbers = new ArrayList<>();

    /** Until their first frame, Android reads NaN in a division, a colour or a text. */
    boolean needsFrame;

    private final Dice dice;
    private final AndroidReplay android;
    private final Map<Integer, List<Integer>> parents = new LinkedHashMap<>();
    private final Map<Integer, Integer> propsByView = new HashMap<>();
    private final Map<Integer, Map<String, ?>> unsent = new LinkedHashMap<>();
    private final List<Integer> arithmetic = new ArrayList<>();
    private final Set<List<Integer>> cut = new HashSet<>();
    private int lastTag;
    private int tracked;

    RandomGraph(Dice dice, AndroidReplay android) {
        this.dice = dice;
        this.android = android;
    }

    /** A value that other nodes may read, but that is not among {@link #values}. */
    int reservedValue() {
        int tag = node(Map.of("type", "value", "value", dice.number(), "offset", dice.oneIn(4) ? dice.number() : 0));
        numbers.add(tag);
        send();
        return tag;
    }

    void addValue() {
        values.add(reservedValue());
    }

    void addNumber() {
        int a = number();
        int b = number();
        int tag = switch (dice.below(9)) {
            case 0 -> arithmetic("addition", a, b);
            case 1 -> arithmetic("subtraction", a, b);
            case 2 -> arithmetic("multiplication", a, dice.oneIn(3) ? a : bounded(b, -2, 2));
            // Android leaves offsets out of a division, and has no answer for a divisor of zero.
            case 3 -> arithmetic("division", interpolation(a, this::output, null), bounded(b, 0.5, 4));
            case 4 -> {
                // Shifted, since a remainder jumps at zero, where the last bit of a spring would decide.
                int input = interpolation(a, List.of(0.0, 1.0), List.of(0.123, 1.123), () -> "extend", null);
                yield node(Map.of("type", "modulus", "input", input, "modulus", dice.between(-30, 30)), input);
            }
            case 5, 6 -> {
                double min = dice.oneIn(2) ? 0 : dice.number();
                yield node(Map.of("type", "diffclamp", "input", a, "min", min, "max", min + dice.below(40)), a);
            }
            default -> interpolation(a, this::output, null);
        };
        numbers.add(tag);
        send();
    }

    void track(int leader, int follower, int id, Map<String, ?> animation) {
        tracked = follower;
        int to = dice.oneIn(2) ? leader : interpolation(leader, this::output, null);
        node(
                Map.of(
                        "type",
                        "tracking",
                        "animationId",
                        id,
                        "animationConfig",
                        animation,
                        "toValue",
                        to,
                        "value",
                        follower),
                to);
        send();
    }

    /** Gives a view new props, before it takes away any old ones. */
    void render(int view) {
        Map<String, Integer> style = new TreeMap<>(Map.of("opacity", number()));
        Map<String, Integer> props = new TreeMap<>();
        switch (dice.below(6)) {
            case 0 -> style.put("transform", transform());
            case 1 -> style.put("backgroundColor", color());
            case 2 -> style.put(MIXED_COLOR, mixedColor());
            case 3 ->
                props.put("d", interpolation(number(), () -> "M" + dice.number() + " " + dice.number() + "z", null));
            case 4 -> props.put("shape", object());
            default -> props.put("progress", number());
        }
        needsFrame |= props.containsKey("d") || style.containsKey("backgroundColor") || style.containsKey(MIXED_COLOR);
        props.put("style", node(Map.of("type", "style", "style", style), style.values()));
        int tag = node(Map.of("type", "props", "props", props), props.values());
        send();
        android.call("connectAnimatedNodeToView", tag, view);
        if (propsByView.containsKey(view)) {
            android.call("restoreDefaultValues", propsByView.get(view));
            unmount(view);
        }
        propsByView.put(view, tag);
    }

    void unmount(int view) {
        Integer props = propsByView.remove(view);
        if (props != null) {
            android.call("disconnectAnimatedNodeFromView", props, view);
            if (!dice.oneIn(5)) {
                drop(props);
            }
        }
    }

    /** Drops a number, unless it is read or is the last of its kind. */
    void prune(int tag) {
        if (!isRead(tag)
                && (values.contains(tag) ? values.size() > 1 : !parents.get(tag).isEmpty())) {
            android.call("stopListeningToAnimatedNodeValue", tag);
            List.of(values, numbers, arithmetic).forEach(tags -> tags.remove((Integer) tag));
            drop(tag);
        }
    }

    /**
     * Takes one edge of a sum, product or the like away, or puts it back. The node goes on reading that input, which must
     * be a value: nothing would say which of two computed nodes updates first.
     */
    void toggleEdge() {
        if (!arithmetic.isEmpty()) {
            int child = dice.of(arithmetic);
            int parent = dice.of(parents.get(child));
            if (values.contains(parent)) {
                boolean cuts = cut.add(List.of(parent, child)) || !cut.remove(List.of(parent, child));
                android.call(cuts ? "disconnectAnimatedNodes" : "connectAnimatedNodes", parent, child);
            }
        }
    }

    private void drop(int tag) {
        List<Integer> above = parents.remove(tag);
        above.forEach(parent -> android.call("disconnectAnimatedNodes", parent, tag));
        android.call("dropAnimatedNode", tag);
        for (int parent : above) {
            if (parents.containsKey(parent) && !numbers.contains(parent) && !isRead(parent)) {
                drop(parent);
            }
        }
    }

    private boolean isRead(int tag) {
        return tag == tracked || parents.values().stream().anyMatch(tags -> tags.contains(tag));
    }

    private int number() {
        return dice.of(numbers);
    }

    /** Never a round stop of another range, where Android's last bit could decide the side of a jump. */
    private double output() {
        return dice.number() + 0.37;
    }

    private int arithmetic(String type, int a, int b) {
        int tag = node(Map.of("type", type, "input", List.of(a, b)), a, b);
        arithmetic.add(tag);
        return tag;
    }

    private int interpolation(int input, Supplier<?> output, String outputType) {
        List<Double> stops =
                dice.several(2 + dice.below(3), dice::number).stream().sorted().toList();
        return interpolation(input, stops, dice.several(stops.size(), output), () -> dice.of(SIDES), outputType);
    }

    private int bounded(int input, double low, double high) {
        return interpolation(input, List.of(-50.0, 50.0), List.of(low, high), () -> "clamp", null);
    }

    private int interpolation(
            int input, List<Double> stops, List<?> outputs, Supplier<String> side, String outputType) {
        Map<String, Object> config =
                new HashMap<>(Map.of("type", "interpolation", "inputRange", stops, "outputRange", outputs));
        config.put("extrapolateLeft", side.get());
        config.put("extrapolateRight", side.get());
        config.put("outputType", outputType);
        return node(config, input);
    }

    /** Android leaves offsets out of a colour, so its channels are computed. */
    private int color() {
        int red = bounded(number(), -40, 301);
        int green = bounded(number(), 0.2, 255);
        int alpha = bounded(number(), -0.1, 1.2);
        return node(Map.of("type", "color", "r", red, "g", green, "b", red, "a", alpha), red, green, red, alpha);
    }

    /** Outside the range, Android's channels spill into each other. */
    private int mixedColor() {
        List<Integer> colors = dice.several(3, () -> (int) (long) dice.between(0, 0x1p32));
        return interpolation(bounded(number(), 0, 1), List.of(0.0, 0.3, 1.0), colors, () -> dice.of(SIDES), "color");
    }

    private int transform() {
        int first = number();
        int second = number();
        List<?> steps = List.of(
                Map.of("type", "animated", "property", "translateX", "nodeTag", first),
                Map.of("type", "static", "property", "scale", "value", dice.number()),
                Map.of("type", "animated", "property", dice.of(List.of("rotate", "translateX")), "nodeTag", second));
        return node(Map.of("type", "transform", "transforms", steps), first, second);
    }

    private int object() {
        int first = number();
        int second = number();
        Map<String, ?> tree =
                Map.of("x", Map.of("nodeTag", first), "list", List.of(1.5, "text", true, Map.of("nodeTag", second)));
        return node(Map.of("type", "object", "value", tree), first, second);
    }

    private int node(Map<String, ?> config, Integer... inputs) {
        return node(config, List.of(inputs));
    }

    private int node(Map<String, ?> config, Collection<Integer> inputs) {
        parents.put(++lastTag, List.copyOf(inputs));
        unsent.put(lastTag, config);
        needsFrame |= config.get("type").equals("division");
        return lastTag;
    }

    /** Children may come first, and name tags that are created later. */
    private void send() {
        List<Integer> tags = new ArrayList<>(unsent.keySet());
        if (dice.oneIn(2)) {
            Collections.reverse(tags);
        }
        tags.forEach(tag -> android.call("createAnimatedNode", tag, unsent.remove(tag)));
        tags.forEach(tag -> parents.get(tag).forEach(parent -> android.call("connectAnimatedNodes", parent, tag)));
    }
}
