package dev.tweenery.benchmarks.workload;

import java.util.Locale;

/** The rows of the suite. Every run loops, so that a workload stays the same however many frames are measured. */
public enum Workload {
    /** One number on each plain object, on a quadratic in-out curve. */
    POLYNOMIAL(Kind.TWEENS),
    /** The same, on CSS's {@code ease}. */
    BEZIER(Kind.TWEENS),
    /** {@link #POLYNOMIAL}, on one spring. */
    SPRING(Kind.SPRINGS),
    /** Eight curves in random order, with different starts and durations. */
    MIX(Kind.TWEENS),
    /** {@link #MIX}, through four interleaved properties. */
    MIX_SETTERS(Kind.TWEENS),
    /** Runs that last two frames. Half of the objects start one in each frame, and the cost is per run. */
    CHURN(Kind.CHURN),
    /** Chains of value, interpolation, transform, style and props nodes, each with a {@code frames} driver. */
    GRAPH(Kind.GRAPH),
    /** {@link #GRAPH}, with one run stopped and another started in each frame. */
    GRAPH_CHURN(Kind.GRAPH),
    /** {@link #GRAPH}, with one chain in a hundred running. The cost is per running chain. */
    GRAPH_SPARSE(Kind.GRAPH),
    /** {@link #BEZIER}, with different starts, so that no two runs are at one point of the curve. */
    BEZIER_STAGGERED(Kind.TWEENS),
    /** {@link #SPRING}, with no two springs alike. */
    SPRING_DISTINCT(Kind.SPRINGS),
    /** Springs that are given a new target before every frame. */
    SPRING_RETARGET(Kind.RETARGET),
    /** One timeline of staggered children, playing. */
    TIMELINE_PLAY(Kind.TIMELINE),
    /** The same timeline, moved to a far-off time in every frame. */
    TIMELINE_SEEK(Kind.SEEK),
    /** {@link #GRAPH}, with the same hundred chains running however many there are. */
    GRAPH_IDLE(Kind.GRAPH),
    /** {@link #GRAPH}, with several tables and properties. It is there to be rehearsed. */
    GRAPH_MIX(Kind.GRAPH);

    /** Workloads of one kind differ only in their tracks, so a contender has one scene for each kind. */
    public enum Kind {
        TWEENS(300),
        SPRINGS(50),
        RETARGET(50),
        CHURN(20),
        GRAPH(150),
        TIMELINE(300),
        SEEK(300);

        private final int openingMillis;

        Kind(int openingMillis) {
            this.openingMillis = openingMillis;
        }

        /** The interval of the opening frames: long enough for all runs to begin, and too short for any to loop. */
        long openingNanos() {
            return openingMillis * 1_000_000L;
        }
    }

    private final Kind kind;

    Workload(Kind kind) {
        this.kind = kind;
    }

    /** Which scene plays it. */
    public Kind kind() {
        return kind;
    }

    /** How many animations share the cost of one frame. */
    public int units(int size) {
        return switch (this) {
            case CHURN -> size / 2;
            case GRAPH_SPARSE -> (size + Script.SPARSE_STRIDE - 1) / Script.SPARSE_STRIDE;
            case GRAPH_IDLE -> Math.min(size, Script.IDLE_RUNNERS);
            default -> size;
        };
    }

    /** The name in reports and on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
