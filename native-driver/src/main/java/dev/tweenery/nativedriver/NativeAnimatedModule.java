package dev.tweenery.nativedriver;

import dev.tweenery.nativedriver.protocol.CallDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The script's side of a {@link NativeDriver}: React Native's module of this name. Any thread may call it. Configs are
 * maps, lists, numbers, texts and booleans, and are copied before the call returns.
 *
 * <p>A call waits in a queue until the host has {@linkplain NativeDriver#commit(long) committed} its batch. Answers and
 * refusals go to the driver's {@link AnimatedListener}, which takes the place of callbacks.
 *
 * <p>When the queue is full, a call that completes a batch waits for room. It throws {@link IllegalStateException}, and
 * that whole batch is lost, if it is made on the frame thread or if no room is made for ten seconds.
 */
public final class NativeAnimatedModule {
    private final OperationQueue queue;
    private final CallDecoder decoder;

    NativeAnimatedModule(OperationQueue queue, CallDecoder decoder) {
        this.queue = queue;
        this.decoder = decoder;
    }

    /**
     * Names all the batches that have been finished so far. A script's thread takes a mark at the end of its turn and
     * sends it along with that turn's view changes, so that their commit releases no batch of a later turn.
     */
    public long mark() {
        return queue.mark();
    }

    /**
     * Calls any method of the protocol by name, as a bridge from a script does.
     *
     * @param origin comes back in any {@link Fault} of this call, to say where it was made
     */
    public void call(String method, List<?> arguments, @Nullable Object origin) {
        switch (method) {
            case "startOperationBatch" -> queue.startBatch(origin);
            case "finishOperationBatch" -> queue.finishBatch(origin);
            case CallDecoder.FLAT -> {
                queue.startBatch(origin);
                try {
                    decoder.decodeFlat(arguments, origin, queue::add);
                } finally {
                    queue.finishBatch(origin);
                }
            }
            default -> queue.add(decoder.decode(method, arguments, origin));
        }
    }

    /** Gathers this thread's calls into one batch, which runs whole within one frame. Batches may nest. */
    public void startOperationBatch() {
        queue.startBatch(null);
    }

    /** Ends this thread's batch. */
    public void finishOperationBatch() {
        queue.finishBatch(null);
    }

    /** Sends one batch as a flat list of opcodes, each followed by its arguments. */
    public void queueAndExecuteBatchedOperations(List<?> operations) {
        send(CallDecoder.FLAT, operations);
    }

    /** Creates a node. Its config may name tags that are created later. */
    public void createAnimatedNode(int tag, Map<String, ?> config) {
        send("createAnimatedNode", tag, config);
    }

    /** Gives a colour node other channels, or another platform colour. */
    public void updateAnimatedNodeConfig(int tag, Map<String, ?> config) {
        send("updateAnimatedNodeConfig", tag, config);
    }

    /** Asks for a node's number, which goes to {@link AnimatedListener#valueRead}. */
    public void getValue(int tag) {
        send("getValue", tag);
    }

    /** Has every update of a numeric node go to {@link AnimatedListener#valueUpdated}. An interpolation of colours reports its ARGB, and one of texts nothing. */
    public void startListeningToAnimatedNodeValue(int tag) {
        send("startListeningToAnimatedNodeValue", tag);
    }

    /** Stops the reports of a node's updates. */
    public void stopListeningToAnimatedNodeValue(int tag) {
        send("stopListeningToAnimatedNodeValue", tag);
    }

    /** Has the child update whenever the parent does. The same edge may be added twice. */
    public void connectAnimatedNodes(int parentTag, int childTag) {
        send("connectAnimatedNodes", parentTag, childTag);
    }

    /** Removes one edge. */
    public void disconnectAnimatedNodes(int parentTag, int childTag) {
        send("disconnectAnimatedNodes", parentTag, childTag);
    }

    /** Starts an animation of a value, or reconfigures the one that runs under this id. Others on the value go on. */
    public void startAnimatingNode(int id, int tag, Map<String, ?> config) {
        send("startAnimatingNode", id, tag, config);
    }

    /** Ends an animation as unfinished. An id that is not running is ignored. */
    public void stopAnimation(int id) {
        send("stopAnimation", id);
    }

    /** Stops a value's animations, and sets it. */
    public void setAnimatedNodeValue(int tag, double value) {
        send("setAnimatedNodeValue", tag, value);
    }

    /** Sets what is added to a value. Its animations go on. */
    public void setAnimatedNodeOffset(int tag, double offset) {
        send("setAnimatedNodeOffset", tag, offset);
    }

    /** Moves the offset into the value. */
    public void flattenAnimatedNodeOffset(int tag) {
        send("flattenAnimatedNodeOffset", tag);
    }

    /** Moves the value into the offset. */
    public void extractAnimatedNodeOffset(int tag) {
        send("extractAnimatedNodeOffset", tag);
    }

    /** Has a props node write to a view, from whenever that is mounted. */
    public void connectAnimatedNodeToView(int propsTag, int viewTag) {
        send("connectAnimatedNodeToView", propsTag, viewTag);
    }

    /** Has a props node stop writing to a view, which keeps its last values. */
    public void disconnectAnimatedNodeFromView(int propsTag, int viewTag) {
        send("disconnectAnimatedNodeFromView", propsTag, viewTag);
    }

    /** Calls {@link AnimatedHost#restoreDefaults} for the view of a props node. */
    public void restoreDefaultValues(int propsTag) {
        send("restoreDefaultValues", propsTag);
    }

    /** Forgets a node. Whatever reads it goes on seeing its last value, and its endless animations are stopped. */
    public void dropAnimatedNode(int tag) {
        send("dropAnimatedNode", tag);
    }

    /** Maps the number at {@code nativeEventPath} in a view's events onto the value {@code animatedValueTag}. */
    public void addAnimatedEventToView(int viewTag, String name, Map<String, ?> mapping) {
        send("addAnimatedEventToView", viewTag, name, mapping);
    }

    /** Takes one mapping of an event away. */
    public void removeAnimatedEventFromView(int viewTag, String name, int valueTag) {
        send("removeAnimatedEventFromView", viewTag, name, valueTag);
    }

    private void send(String method, Object... arguments) {
        call(method, Arrays.asList(arguments), null);
    }
}
