package dev.tweenery.nativedriver.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One seeded case, played on Android as it is made. It keeps clear of the behaviour that docs/native-driver.md lists as
 * this driver's own, each time with a comment that says so.
 */
final class RandomScript {
    private static final int FRAMES = 40;
    private static final List<Integer> VIEWS = List.of(1001, 1002, 1003);
    private static final int LEADERS_VIEW = 1004;
    private static final int TRACKING_ID = 50;

    private final AndroidReplay android = new AndroidReplay();
    private final Dice dice;
    private final RandomGraph graph;
    private final Clock clock;
    private final Map<Integer, Started> started = new HashMap<>();
    private final List<List<Object>> mappings = new ArrayList<>();
    private int leader;
    private boolean leaderIsDirty;
    private boolean followerHasBegun;
    private long ticks;

    /** Android cuts time to milliseconds and reads the nearest entry of a table, so a case keeps to a grid. */
    private enum Clock {
        SIXTY_HERTZ,
        WHOLE_MILLISECONDS,
        BOTH
    }

    private record Started(int value, Map<String, Object> config) {}

    private RandomScript(long seed) {
        dice = new Dice(seed);
        graph = new RandomGraph(dice, android);
        clock = dice.of(List.of(Clock.values()));
    }

    static AndroidReplay play(long seed) {
        return new RandomScript(seed).play();
    }

    private AndroidReplay play() {
        graph.addValue();
        graph.addValue();
        for (int i = dice.below(8); i > 0; i--) {
            graph.addNumber();
        }
        graph.render(dice.of(VIEWS));
        mapEvent();
        int callsPerFrame = 2 + dice.below(10);
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int i = dice.below(callsPerFrame); i > 0; i--) {
                act();
            }
            frame();
        }
        return android;
    }

    private void frame() {
        // Android moves a spring by at most 64 ms a frame, and ends a decay on a frame that takes no time.
        ticks += switch (clock) {
            case SIXTY_HERTZ -> dice.oneIn(4) ? dice.below(9) : 1;
            case WHOLE_MILLISECONDS -> 1 + dice.below(64);
            case BOTH -> 50;
        };
        android.call("frame", 7_000_000_000L + Math.round(ticks * (clock == Clock.SIXTY_HERTZ ? 1e9 / 60 : 1e6)));
        graph.needsFrame = false;
        followerHasBegun = true;
        if (leaderIsDirty) {
            leaderIsDirty = false;
            aimFollower();
        }
    }

    private void act() {
        int value = dice.of(graph.values);
        int number = dice.of(graph.numbers);
        switch (dice.below(26)) {
            case 0 -> graph.addValue();
            case 1, 2 -> graph.addNumber();
            case 3, 4 -> graph.render(dice.of(VIEWS));
            case 5 -> graph.unmount(dice.of(VIEWS));
            case 6 -> graph.prune(number);
            case 7 -> graph.toggleEdge();
            case 8, 9, 10 -> start(value);
            case 11 ->
                android.call("stopAnimation", android.running.isEmpty() ? 1 : dice.of(List.copyOf(android.running)));
            case 12, 13 -> android.call("setAnimatedNodeValue", value, dice.number());
            case 14 -> android.call("setAnimatedNodeOffset", value, dice.number());
            case 15 -> android.call(dice.oneIn(2) ? "flattenAnimatedNodeOffset" : "extractAnimatedNodeOffset", value);
            case 16 -> android.call("getValue", graph.needsFrame ? value : number);
            case 17 -> android.call("startListeningToAnimatedNodeValue", number);
            case 18 -> android.call("stopListeningToAnimatedNodeValue", number);
            case 19 -> mapEvent();
            case 20 -> unmapEvent();
            case 21, 22, 23 -> {
                if (!graph.needsFrame) {
                    dispatch(dice.of(VIEWS), dice.of(List.of("topScroll", "topScroll", "topPan")));
                }
            }
            default -> lead(value);
        }
    }

    /** Ids come in any order, and now and then one that is running gets a new target. Android ignores most other changes. */
    private void start(int value) {
        int id = dice.below(TRACKING_ID) * 2 + 1;
        boolean again = android.running.contains(id);
        if (!again) {
            Map<String, Object> config = animation();
            // Android moves a decay of no iterations.
            config.put("iterations", !config.get("type").equals("decay") && dice.oneIn(12) ? 0 : 1);
            started.put(id, new Started(value, config));
        }
        Started animation = started.get(id);
        if (graph.values.contains(animation.value)) {
            // Android leaves a spring where it is if it begins within its thresholds, so one in flight is sent far.
            animation.config.put("toValue", again ? dice.between(1000, 9000) : dice.number());
            android.call("startAnimatingNode", id, animation.value, animation.config);
        }
    }

    private String animationType() {
        return switch (clock) {
            case SIXTY_HERTZ -> "frames";
            case WHOLE_MILLISECONDS -> dice.of(List.of("spring", "spring", "decay"));
            case BOTH -> dice.of(List.of("frames", "frames", "spring", "spring", "decay"));
        };
    }

    /** Nothing repeats, since Android adds a frame to each iteration. */
    private Map<String, Object> animation() {
        String type = animationType();
        Map<String, Object> config = new HashMap<>(Map.of("type", type, "iterations", 1));
        switch (type) {
            case "frames" -> {
                List<Double> table = new ArrayList<>(dice.several(1 + dice.below(20), () -> dice.between(-0.3, 1.3)));
                table.set(0, dice.oneIn(5) ? table.get(0) : 0);
                table.set(table.size() - 1, dice.oneIn(5) ? 0.999 : 1);
                config.put("frames", table);
            }
            case "spring" -> {
                config.put("stiffness", dice.between(20, 900));
                config.put("damping", dice.between(2, 70));
                config.put("mass", dice.between(0.3, 3));
                boolean thrown = dice.oneIn(2);
                config.put("initialVelocity", thrown ? dice.between(21, 500) * dice.sign() : 0);
                config.put("overshootClamping", dice.oneIn(3));
                config.put("restSpeedThreshold", dice.of(List.of(0.001, 2.0, 20.0)));
                config.put("restDisplacementThreshold", thrown ? dice.of(List.of(0.001, 0.1, 2.0)) : 1e-7);
            }
            default -> {
                // Android ends a decay by the size of a step, so these outlast the case.
                config.put("velocity", dice.between(0.5, 1) * dice.sign());
                config.put("deceleration", dice.between(0.9995, 0.9999));
            }
        }
        return config;
    }

    private void mapEvent() {
        int view = dice.of(VIEWS);
        String handler = dice.of(List.of("onScroll", "onScroll", "onPan"));
        int value = dice.of(graph.values);
        map(view, handler, value);
        mappings.add(List.of(view, handler, value));
    }

    private void map(int view, String handler, int value) {
        List<String> path =
                dice.of(List.of(List.of("offset", "x"), List.of("offset", "y"), List.of("touches", "1", "x")));
        android.call(
                "addAnimatedEventToView", view, handler, Map.of("nativeEventPath", path, "animatedValueTag", value));
    }

    private void unmapEvent() {
        if (!mappings.isEmpty()) {
            android.call(
                    "removeAnimatedEventFromView",
                    mappings.remove(dice.below(mappings.size())).toArray());
        }
    }

    private void dispatch(int view, String name) {
        Supplier<?> point = () -> Map.of("x", dice.number(), "y", dice.number());
        android.call("dispatchEvent", view, name, Map.of("offset", point.get(), "touches", dice.several(2, point)));
    }

    /** Android starts a running follower's clock again, so the leader moves only while the follower has not begun. */
    private void lead(int follower) {
        if (leader == 0) {
            leader = graph.reservedValue();
            graph.track(leader, follower, TRACKING_ID, animation());
            map(LEADERS_VIEW, "onScroll", leader);
            leaderIsDirty = true;
        } else if (!android.running.contains(TRACKING_ID) && dice.oneIn(2)) {
            android.call("setAnimatedNodeValue", leader, dice.number());
            leaderIsDirty = true;
        } else if (!leaderIsDirty
                && !graph.needsFrame
                && !(android.running.contains(TRACKING_ID) && followerHasBegun)) {
            dispatch(LEADERS_VIEW, "topScroll");
            aimFollower();
        }
    }

    private void aimFollower() {
        android.running.add(TRACKING_ID);
        followerHasBegun = false;
    }
}
