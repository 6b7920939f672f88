package dev.tweenery.nativedriver.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of the module that act on the graph, with their opcodes and the names of their arguments. */
@SuppressWarnings("ImmutableEnumChecker") // The list is made by List.of.
enum Method {
    CREATE(1, "createAnimatedNode", "tag", "config"),
    UPDATE(2, "updateAnimatedNodeConfig", "tag", "config"),
    GET_VALUE(3, "getValue", "tag"),
    START_LISTENING(4, "startListeningToAnimatedNodeValue", "tag"),
    STOP_LISTENING(5, "stopListeningToAnimatedNodeValue", "tag"),
    CONNECT(6, "connectAnimatedNodes", "parent", "child"),
    DISCONNECT(7, "disconnectAnimatedNodes", "parent", "child"),
    START(8, "startAnimatingNode", "id", "tag", "config"),
    STOP(9, "stopAnimation", "id"),
    SET_VALUE(10, "setAnimatedNodeValue", "tag", "value"),
    SET_OFFSET(11, "setAnimatedNodeOffset", "tag", "offset"),
    FLATTEN_OFFSET(12, "flattenAnimatedNodeOffset", "tag"),
    EXTRACT_OFFSET(13, "extractAnimatedNodeOffset", "tag"),
    CONNECT_VIEW(14, "connectAnimatedNodeToView", "tag", "viewTag"),
    DISCONNECT_VIEW(15, "disconnectAnimatedNodeFromView", "tag", "viewTag"),
    RESTORE_DEFAULTS(16, "restoreDefaultValues", "tag"),
    DROP(17, "dropAnimatedNode", "tag"),
    ADD_EVENT(18, "addAnimatedEventToView", "viewTag", "name", "mapping"),
    REMOVE_EVENT(19, "removeAnimatedEventFromView", "viewTag", "name", "tag"),
    ADD_LISTENER(20, "addListener", "name"),
    REMOVE_LISTENERS(21, "removeListeners", "count"),
    /** It has no opcode. */
    CONNECT_SHADOW_NODE(0, "connectAnimatedNodeToShadowNodeFamily", "tag", "shadowNode");

    static final int LAST_OPCODE = 21;

    private static final List<Method> ALL = List.of(values());

    final String title;
    final List<String> parameters;
    private final int opcode;

    Method(int opcode, String title, String... parameters) {
        this.opcode = opcode;
        this.title = title;
        this.parameters = List.of(parameters);
    }

    static @Nullable Method named(String title) {
        for (Method method : ALL) {
            if (method.title.equals(title)) {
                return method;
            }
        }
        return null;
    }

    static Method of(Argument opcode) {
        long code = opcode.whole(1, LAST_OPCODE);
        return ALL.stream().filter(method -> method.opcode == code).findFirst().orElseThrow();
    }
}
