package dev.tweenery.inspector.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One animation, from its start line until the frame in which it ends. */
final class Playing {
    final String name;

    /** The node that it moves, or 0. */
    final int node;

    final List<String> at;
    final long startTime;

    /** Its lane and its bar there, once it has been in a frame that the report shows; otherwise -1. */
    int lane = -1;

    int bar = -1;

    double @Nullable [] value;
    double @Nullable [] velocity;

    @Nullable
    String reason;

    boolean endless;
    boolean hidden;

    /** When it was last hidden, as a frame, in the frames' time and in real time. */
    int hiddenFrame;

    long hiddenTime;
    long hiddenWall;

    Playing(String name, int node, List<String> at, long startTime) {
        this.name = name;
        this.node = node;
        this.at = at;
        this.startTime = startTime;
    }

    /** The same for all animations of one thing. */
    String subject() {
        return node + " " + name;
    }
}
