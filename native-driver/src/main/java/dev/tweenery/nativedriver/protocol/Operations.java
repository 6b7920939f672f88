package dev.tweenery.nativedriver.protocol;

import java.util.List;

/** What decoded calls act on. A method that throws {@link IllegalArgumentException} has changed nothing. */
public interface Operations {
    /** Creates a node. */
    void create(int tag, NodeConfig config);

    /** Gives a colour node other channels, or another platform colour. */
    void update(int tag, NodeConfig.Color config);

    /** Answers with a node's number. */
    void read(int tag);

    /** Starts or stops the reports of a node's number. */
    void listen(int tag, boolean listening);

    /** Adds an edge. */
    void connect(int parent, int child);

    /** Removes one edge. */
    void disconnect(int parent, int child);

    /** Starts an animation, or reconfigures the one that runs under the id. */
    void start(int id, int tag, DriverConfig config, double target);

    /** Stops an animation. */
    void stop(int id);

    /** Stops a value's animations and sets it. */
    void setValue(int tag, double value);

    /** Sets a value's offset. */
    void setOffset(int tag, double offset);

    /** Moves the sum of value and offset into one of the two. */
    void moveSum(int tag, boolean intoOffset);

    /** Has a props node write to a view. */
    void connectView(int tag, int viewTag);

    /** Has a props node stop writing to a view. */
    void disconnectView(int tag, int viewTag);

    /** Tells the host that a props node no longer speaks for its view. */
    void restoreDefaults(int tag);

    /** Only checks that there is such a props node. */
    void requireProps(int tag);

    /** Forgets a node. */
    void drop(int tag);

    /** Maps a number in a view's events onto a value. */
    void addEvent(int viewTag, String name, List<String> path, int tag);

    /** Takes one such mapping away. */
    void removeEvent(int viewTag, String name, int tag);
}
