package dev.tweenery.nativedriver;

import dev.tweenery.nativedriver.protocol.Argument;
import dev.tweenery.nativedriver.protocol.CallDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which numbers in a view's events set which values. */
final class Events {
    static final String SCROLL_ENDED = "topScrollEnded";

    static final String VALUE = "value";

    private static final int MAX_MAPPINGS = 100_000;
    /** Each event and each removal looks through those of its view. */
    private static final int MAX_OF_ONE_VIEW = 1000;

    private final Map<Integer, List<Mapping>> byView = new HashMap<>();
    private final Quota quota = new Quota("event mappings", MAX_MAPPINGS);

    void add(int viewTag, String handler, List<String> path, TaggedNode node) {
        Mapping mapping = new Mapping(eventName(handler), path, node);
        Quota.requireAtMost(
                MAX_OF_ONE_VIEW, byView.getOrDefault(viewTag, List.of()).size() + 1, "event mappings of one view");
        quota.add(1, mapping.size());
        byView.computeIfAbsent(viewTag, unused -> new ArrayList<>(2)).add(mapping);
    }

    /** A script may drop the value first, so a mapping that is not there is no fault. */
    void remove(int viewTag, String handler, int tag) {
        String name = eventName(handler);
        List<Mapping> mappings = byView.getOrDefault(viewTag, List.of());
        for (int i = 0; i < mappings.size(); i++) {
            if (mappings.get(i).node.tag == tag && mappings.get(i).name.equals(name)) {
                quota.add(-1, -mappings.remove(i).size());
                if (mappings.isEmpty()) {
                    byView.remove(viewTag);
                }
                return;
            }
        }
    }

    /** Adds the mappings that an event sets to a list. */
    void findMatching(int viewTag, String name, List<Mapping> into) {
        List<Mapping> mappings = byView.getOrDefault(viewTag, List.of());
        for (int i = 0; i < mappings.size(); i++) {
            String mapped = mappings.get(i).name;
            if (mapped.equals(name) || (mapped.equals("topScroll") && name.equals(SCROLL_ENDED))) {
                into.add(mappings.get(i));
            }
        }
    }

    void clear() {
        byView.clear();
    }

    private static String eventName(String handler) {
        return handler.startsWith("on") ? "top" + handler.substring(2) : handler;
    }

    record Mapping(String name, List<String> path, TaggedNode node) {
        /** With no payload, it is {@code {value: number}}. */
        double read(@Nullable Map<?, ?> payload, double number) {
            if (payload == null) {
                boolean fits = path.size() == 1 && path.get(0).equals(VALUE) && Double.isFinite(number);
                return fits ? node.requireRoomFor(number) : read(Map.of(VALUE, number), number);
            }
            Argument part = Argument.of("payload", payload);
            for (String step : path) {
                part = part.step(step);
            }
            return node.requireRoomFor(part.number());
        }

        int size() {
            return CallDecoder.sizeOf(name, path);
        }
    }
}
