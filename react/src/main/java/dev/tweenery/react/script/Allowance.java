package dev.tweenery.react.script;

import dev.tweenery.react.engine.Stopped;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how much of Java's heap is held for a script, and stops the script before the application runs short. The
 * script's own heap is no measure of that: one string of its own can be the text of every view.
 */
final class Allowance {
    /** What a script may have held. Turns that wait to be mounted may take a quarter as much again. */
    static final long BYTES = Runtime.getRuntime().maxMemory() / 4;

    private static final int VALUE_BYTES = 64;
    private static final int VIEW_BYTES = 1500;
    private static final int NODE_BYTES = 300;

    /** A prop that is smaller is taken to be among a view's own bytes. */
    private static final int LARGE_BYTES = 1000;

    /** Text is laid out, which takes several times the room of its characters. */
    private static final int KEPT_FACTOR = 4;

    private static final class View {
        final int parent;
        final Set<Integer> children = new HashSet<>(0);
        final Map<String, Long> largeProps = new HashMap<>(0);

        View(int parent) {
            this.parent = parent;
        }
    }

    private final Map<Integer, View> views = new HashMap<>();
    private final Map<Object, Long> nodes = new HashMap<>();
    private long kept;
    private long inTurn;

    /** Counts data that waits in the present turn. */
    void queue(@Nullable Object data) {
        inTurn += bytesOf(data);
        check();
    }

    /** Gives what the turn held. */
    long endTurn() {
        long bytes = inTurn;
        inTurn = 0;
        return bytes;
    }

    /** Counts what is held until the script ends, or with a negative number lets go of it. */
    void keep(long bytes) {
        kept += bytes;
        check();
    }

    void createView(int tag, int parent, Map<String, @Nullable Object> props) {
        if (views.putIfAbsent(tag, new View(parent)) == null && views.containsKey(parent)) {
            views.get(parent).children.add(tag);
        }
        keep(VIEW_BYTES);
        updateView(tag, props);
    }

    void updateView(int tag, Map<String, @Nullable Object> props) {
        View view = views.get(tag);
        if (view != null) {
            props.forEach((name, value) -> {
                long bytes = bytesOf(value);
                long large = bytes < LARGE_BYTES ? 0 : KEPT_FACTOR * bytes;
                Long before = large == 0 ? view.largeProps.remove(name) : view.largeProps.put(name, large);
                keep(before == null ? large : large - before);
            });
        }
    }

    void removeView(int tag) {
        for (Deque<Integer> left = new ArrayDeque<>(List.of(tag)); !left.isEmpty(); ) {
            int next = left.pop();
            View view = views.remove(next);
            if (view != null) {
                kept -= VIEW_BYTES;
                view.largeProps.values().forEach(bytes -> kept -= bytes);
                left.addAll(view.children);
                View parent = views.get(view.parent);
                if (parent != null) {
                    parent.children.remove(next);
                }
            }
        }
    }

    /** Follows the native driver's nodes. Its own limits bound the rest of what it holds. */
    void animate(String method, List<@Nullable Object> arguments) {
        boolean creates = method.equals("createAnimatedNode");
        if ((creates || method.equals("dropAnimatedNode"))
                && !arguments.isEmpty()
                && arguments.get(0) instanceof Double tag) {
            long bytes = creates ? NODE_BYTES + bytesOf(arguments) / KEPT_FACTOR : 0;
            Long before = creates ? nodes.put(tag, bytes) : nodes.remove(tag);
            keep(before == null ? bytes : bytes - before);
        }
    }

    private void check() {
        if (kept + inTurn > BYTES) {
            throw new Stopped("the script's views and data passed their limit of " + (BYTES >> 20)
                    + " MB, a quarter of Java's heap, and it was stopped");
        }
    }

    private static long bytesOf(@Nullable Object data) {
        long bytes = VALUE_BYTES;
        if (data instanceof String text) {
            bytes += 2L * text.length();
        } else if (data instanceof List<?> items) {
            for (Object item : items) {
                bytes += bytesOf(item);
            }
        } else if (data instanceof Map<?, ?> entries) {
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                bytes += bytesOf(entry.getKey()) + bytesOf(entry.getValue());
            }
        }
        return bytes;
    }
}
