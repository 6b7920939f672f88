package dev.tweenery.inspector.capture;

import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.motion.EndReason;
import dev.tweenery.nativedriver.recording.DriverObserver;
import dev.tweenery.nativedriver.recording.ScriptAnimation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records one native driver's operations at the moment that each is carried out, so that a replay sees the same order. */
@SuppressWarnings("try")
final class DriverProbe implements DriverObserver {
    /** Past these the driver refuses a call anyway. */
    private static final int MAX_DEPTH = 48;

    private static final int MAX_PARTS = 2_000_000;

    private static final Set<String> WRITES = Set.of("setAnimatedNodeValue", "dispatchEvent");
    private static final Operation NONE = new Operation("", List.of(), null);

    private final ClockProbe probe;
    private final int id;
    private final Map<Integer, GraphProbe.Seen> byTag = new HashMap<>();
    private Operation current = NONE;
    private boolean midFrame;
    private boolean closing;

    DriverProbe(ClockProbe probe) {
        this.probe = probe;
        id = probe.session.drivers.incrementAndGet();
    }

    @Override
    public Runnable sent(String method, List<?> arguments, @Nullable Object origin) {
        if (probe.session.isStopped()) {
            return () -> {};
        }
        Operation operation = new Operation(method, copyAll(arguments, 0, new int[1]), origin);
        return () -> {
            try (OwnTime own = probe.engine.ownTime.begin()) {
                carryOut(operation);
            }
        };
    }

    @Override
    public void frameBegan() {
        current = NONE;
        midFrame = true;
    }

    void advanced(long time) {
        if (midFrame) {
            midFrame = false;
            write("frame", List.of(time));
        }
    }

    @Override
    public void created(int tag, Vertex vertex) {
        try (OwnTime own = probe.engine.ownTime.begin()) {
            if (!probe.session.isStopped()) {
                Map<?, ?> config = current.config(1);
                String debugId = config.get("debugID") instanceof String given ? given : null;
                byTag.put(tag, probe.engine.graph.created(vertex, String.valueOf(config.get("type")), tag, debugId));
            }
        }
    }

    @Override
    public void dropped(Vertex vertex) {
        try (OwnTime own = probe.engine.ownTime.begin()) {
            GraphProbe.Seen node = probe.engine.graph.nodeOf(vertex);
            byTag.remove(node.tag);
            probe.engine.graph.dropped(node);
        }
    }

    @Override
    public void started(ScriptAnimation animation) {
        try (OwnTime own = probe.engine.ownTime.begin()) {
            if (!probe.session.isStopped()) {
                probe.animations.started(animation, current.config(2), current.site());
            }
            current = NONE;
        }
    }

    @Override
    public void ended(ScriptAnimation animation, boolean finished) {
        try (OwnTime own = probe.engine.ownTime.begin()) {
            EndReason reason = finished ? EndReason.FINISHED : closing ? EndReason.DISPOSED : EndReason.CANCELLED;
            boolean set = reason == EndReason.CANCELLED && WRITES.contains(current.method);
            probe.animations.end(animation, reason, Json.object("by", set ? "write" : null));
        }
    }

    @Override
    public void closing() {
        closing = true;
        midFrame = false;
        write("close", List.of());
        probe.drivers.remove(this);
    }

    private void carryOut(Operation operation) {
        if (closing) {
            return;
        }
        current = operation;
        write(operation.method, operation.arguments);
        if (operation.method.equals("connectAnimatedNodeToView")
                && operation.argument(0) instanceof Double tag
                && operation.argument(1) instanceof Double view) {
            GraphProbe.Seen props = byTag.get(tag.intValue());
            if (props != null) {
                props.view = view.intValue();
            }
        }
    }

    private void write(String method, List<?> arguments) {
        if (probe.session.keepsOperations) {
            probe.session.write(
                    Json.object("op", method, "args", arguments, "driver", id, "midFrame", midFrame ? true : null));
        }
    }

    private static List<@Nullable Object> copyAll(List<?> items, int depth, int[] parts) {
        List<@Nullable Object> copy = new ArrayList<>();
        for (Iterator<?> rest = items.iterator(); rest.hasNext() && parts[0] <= MAX_PARTS; ) {
            copy.add(copy(rest.next(), depth + 1, parts));
        }
        return copy;
    }

    /** The sender may change its lists and maps once the call has returned. */
    private static @Nullable Object copy(@Nullable Object value, int depth, int[] parts) {
        if (depth > MAX_DEPTH || ++parts[0] > MAX_PARTS) {
            return "too large to record";
        }
        if (value instanceof List<?> list) {
            return copyAll(list, depth, parts);
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((name, item) -> copy.put(String.valueOf(name), copy(item, depth + 1, parts)));
            return copy;
        }
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        return value == null || value instanceof String || value instanceof Boolean
                ? value
                : value.getClass().getName();
    }

    private record Operation(
            String method, List<?> arguments, @Nullable Object origin) {
        @Nullable
        Object argument(int index) {
            return index < arguments.size() ? arguments.get(index) : null;
        }

        Map<?, ?> config(int index) {
            return argument(index) instanceof Map<?, ?> config ? config : Map.of();
        }

        List<String> site() {
            if (!method.equals("startAnimatingNode")) {
                return List.of("a tracking node");
            }
            if (origin == null) {
                return List.of();
            }
            return List.of(origin instanceof Long line ? "line " + line : origin.toString());
        }
    }
}
