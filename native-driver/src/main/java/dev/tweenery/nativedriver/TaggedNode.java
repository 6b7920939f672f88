package dev.tweenery.nativedriver;

import dev.tweenery.check.Require;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.node.ValueVertex;
import dev.tweenery.graph.node.Watcher;
import dev.tweenery.nativedriver.protocol.NodeConfig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script's node: its vertex, and what the protocol keeps beside that. */
final class TaggedNode {
    final int tag;
    final Vertex vertex;

    NodeConfig config;
    /** What a colour node's platform colour came to. */
    @Nullable
    Integer argb;
    /** The edges into an interpolation, which all come from its input. */
    int inputEdges;
    /** A value's animations, in ascending id. */
    List<Driver> drivers = List.of();
    /** Whether several animations step it, so that none of them may write to it by itself. */
    boolean shared;

    private @Nullable Watcher listener;

    TaggedNode(int tag, NodeConfig config, Vertex vertex) {
        this.tag = tag;
        this.config = config;
        this.vertex = vertex;
    }

    ValueVertex value() {
        return (ValueVertex) vertex;
    }

    /** Nearly every value has one animation at a time, and needs no list that can grow. */
    void add(Driver driver) {
        if (drivers.isEmpty()) {
            drivers = List.of(driver);
            return;
        }
        if (drivers.size() == 1) {
            drivers = new ArrayList<>(drivers);
        }
        drivers.add(-Collections.binarySearch(drivers, driver, Driver.BY_ID) - 1, driver);
    }

    void remove(Driver driver) {
        if (drivers.size() == 1) {
            drivers = List.of();
        } else {
            drivers.remove(Collections.binarySearch(drivers, driver, Driver.BY_ID));
        }
    }

    /** Refuses a value that would overflow with this one's offset. */
    double requireRoomFor(double value) {
        Require.finite("value plus offset", value + value().offset());
        return value;
    }

    void startListening(Replies replies) {
        if (listener == null) {
            listener = new Watcher(vertex.plan(), () -> report(replies), vertex);
            vertex.plan().wiring().attach(listener);
        }
    }

    void stopListening() {
        if (listener != null) {
            vertex.plan().wiring().detach(listener);
            listener = null;
        }
    }

    private void report(Replies replies) {
        if (listener == null) {
            return;
        }
        if (vertex instanceof ValueVertex value) {
            replies.valueUpdated(tag, value.base(), value.offset());
        } else {
            replies.valueUpdated(tag, vertex.current(), 0);
        }
    }
}
