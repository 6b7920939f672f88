package dev.tweenery.nativedriver.trace;

import com.facebook.react.animated.NativeAnimatedNodesManager;
import com.facebook.react.bridge.JavaOnlyMap;
import com.facebook.react.bridge.ReadableArray;
import com.facebook.react.bridge.ReadableMap;
import com.facebook.react.bridge.WritableMap;
import com.facebook.react.uimanager.events.Event;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tweenery.android.AndroidHost;
import dev.tweenery.android.Bridge;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes calls on React Native's Android driver, and keeps them as a trace beside the frames that they gave. */
final class AndroidReplay {
    final List<JsonNode> frames = new ArrayList<>();
    final StringBuilder trace = new StringBuilder();
    /** The ids that have been started and not yet reported as ended. */
    final Set<Integer> running = new LinkedHashSet<>();

    private final NativeAnimatedNodesManager manager = AndroidHost.manager(this::update, this::hear);
    private ObjectNode frame = emptyFrame();

    void call(String op, Object... args) {
        trace.append(Replay.JSON.<JsonNode>valueToTree(Map.of("op", op, "args", args)))
                .append('\n');
        if (op.equals("frame")) {
            manager.runUpdates((Long) args[0]);
            frames.add(frame);
            frame = emptyFrame();
            return;
        }
        int first = (Integer) args[0];
        switch (op) {
            case "dispatchEvent" -> manager.onEventDispatch(new HostEvent(first, (String) args[1], map(args[2])));
            case "createAnimatedNode" -> manager.createAnimatedNode(first, map(args[1]));
            case "updateAnimatedNodeConfig" -> manager.updateAnimatedNodeConfig(first, map(args[1]));
            case "getValue" -> manager.getValue(first, null);
            case "startListeningToAnimatedNodeValue" ->
                manager.startListeningToAnimatedNodeValue(first, (value, offset) -> report(first, value + offset));
            case "stopListeningToAnimatedNodeValue" -> manager.stopListeningToAnimatedNodeValue(first);
            case "connectAnimatedNodes" -> manager.connectAnimatedNodes(first, (Integer) args[1]);
            case "disconnectAnimatedNodes" -> manager.disconnectAnimatedNodes(first, (Integer) args[1]);
            case "startAnimatingNode" -> {
                running.add(first);
                manager.startAnimatingNode(first, (Integer) args[1], map(args[2]), null);
            }
            case "stopAnimation" -> manager.stopAnimation(first);
            case "setAnimatedNodeValue" -> manager.setAnimatedNodeValue(first, (Double) args[1]);
            case "setAnimatedNodeOffset" -> manager.setAnimatedNodeOffset(first, (Double) args[1]);
            case "flattenAnimatedNodeOffset" -> manager.flattenAnimatedNodeOffset(first);
            case "extractAnimatedNodeOffset" -> manager.extractAnimatedNodeOffset(first);
            case "connectAnimatedNodeToView" -> manager.connectAnimatedNodeToView(first, (Integer) args[1]);
            case "disconnectAnimatedNodeFromView" -> manager.disconnectAnimatedNodeFromView(first, (Integer) args[1]);
            case "restoreDefaultValues" -> manager.restoreDefaultValues(first);
            case "dropAnimatedNode" -> manager.dropAnimatedNode(first);
            case "addAnimatedEventToView" -> manager.addAnimatedEventToView(first, (String) args[1], map(args[2]));
            case "removeAnimatedEventFromView" ->
                manager.removeAnimatedEventFromView(first, (String) args[1], (Integer) args[2]);
            default -> throw new IllegalArgumentException(op);
        }
    }

    private void update(int tag, ReadableMap props) {
        frame.withObjectProperty("views")
                .withObjectProperty(String.valueOf(tag))
                .setAll((ObjectNode) json(props));
    }

    private void hear(String event, Object payload) {
        JsonNode heard = json(payload);
        if (event.equals("onNativeAnimatedModuleGetValue")) {
            report(heard.get("tag").asInt(), heard.get("value").asDouble());
            return;
        }
        for (JsonNode end : heard) {
            int id = ((ObjectNode) end).remove("animationId").asInt();
            running.remove(id);
            frame.withArrayProperty("ended").add(((ObjectNode) end).put("id", id));
        }
    }

    private void report(int tag, double value) {
        frame.withObjectProperty("values").put(String.valueOf(tag), value);
    }

    private static ObjectNode emptyFrame() {
        return Replay.JSON.valueToTree(Map.of("views", Map.of(), "ended", List.of(), "values", Map.of()));
    }

    private static JavaOnlyMap map(Object map) {
        return Bridge.map((Map<?, ?>) map);
    }

    private static JsonNode json(Object value) {
        if (value instanceof ReadableMap map) {
            ObjectNode object = Replay.JSON.createObjectNode();
            map.toHashMap().forEach((name, entry) -> object.set(name, json(entry)));
            return object;
        }
        if (value instanceof ReadableArray list) {
            ArrayNode array = Replay.JSON.createArrayNode();
            list.toArrayList().forEach(item -> array.add(json(item)));
            return array;
        }
        return Replay.JSON.valueToTree(value);
    }

    private static final class HostEvent extends Event<HostEvent> {
        private final String name;
        private final WritableMap payload;

        HostEvent(int viewTag, String name, WritableMap payload) {
            init(1, viewTag, 0);
            this.name = name;
            this.payload = payload;
        }

        @Override
        public String getEventName() {
            return name;
        }

        @Override
        protected WritableMap getEventData() {
            return payload;
        }
    }
}
