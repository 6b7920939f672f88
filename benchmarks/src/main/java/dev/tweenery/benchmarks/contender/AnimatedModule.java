package dev.tweenery.benchmarks.contender;

import java.util.Map;

/** The calls of React Native's Animated protocol that the workloads make. A view's tag is the index of its track. */
interface AnimatedModule {
    /** Says which chain the calls that follow are about. */
    default void select(int chain) {}

    void create(int tag, Map<String, ?> config);

    void connect(int parent, int child);

    void connectToView(int props, int view);

    void start(int id, int tag, Map<String, ?> config);

    void stop(int id);

    void setValue(int tag, double value);

    /** Has the calls so far take effect. */
    default void flush() {}

    void frame(long nanos);
}
